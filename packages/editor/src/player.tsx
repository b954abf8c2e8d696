import { CAVE_ELEMENT } from "@cave/engine/formats";
import type { FirstDeal } from "@cave/engine/map";
import type { Cave } from "@cave/engine/model";
// The script of a one-file game: the Play screen alone, with its styles inside.
import { render, type VNode } from "preact";
import { PlayScreen } from "./play/play-screen.js";
import { dialog } from "./state/screen.js";
import styles from "./styles/index.css?inline";
import { guardDoubleClicks } from "./widgets/double-click.js";
import { ThemeStyles } from "./widgets/theme.js";

const element = document.getElementById(CAVE_ELEMENT) as HTMLElement;
const cave: Cave = JSON.parse(element.textContent ?? "");
const firstDeal: FirstDeal = { undo: false, ...JSON.parse(element.dataset.deal ?? "{}") };

function Player(): VNode {
  return (
    <>
      <style>{styles}</style>
      <ThemeStyles />
      <PlayScreen cave={cave} title={document.title} firstDeal={firstDeal} />
      {dialog.value}
    </>
  );
}

guardDoubleClicks();
render(<Player />, document.body.appendChild(document.createElement("div")));
