import type { Cave } from "@cave/engine/caves";
import { CAVE_ELEMENT } from "@cave/engine/maps";
// The script of a one-file game: the Play screen alone, with its styles inside.
import { render, type VNode } from "preact";
import { PlayScreen } from "./play/play-screen.js";
import { dialog } from "./state/screen.js";
import styles from "./styles/index.css?inline";
import { Looks } from "./widgets/theme.js";

const element = document.getElementById(CAVE_ELEMENT) as HTMLElement;
const cave: Cave = JSON.parse(element.textContent ?? "");

function Player(): VNode {
  return (
    <>
      <style>{styles}</style>
      <Looks />
      <PlayScreen cave={cave} title={document.title} firstSeed={element.dataset.seed} />
      {dialog.value}
    </>
  );
}

render(<Player />, document.body.appendChild(document.createElement("div")));
