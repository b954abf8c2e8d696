import { render } from "preact";
import { App } from "./app.js";
import { followPlayHistory } from "./play/history.js";
import { isPlayLink } from "./storage/share-link.js";
import { startUp } from "./storage/startup.js";
import "./styles/index.css";
import { startAutoLayout } from "./tunnels/tidy.js";
import { guardDoubleClicks } from "./widgets/double-click.js";

async function startDesigner(): Promise<void> {
  await startUp();
  startAutoLayout();
  followPlayHistory();
  render(<App />, document.body);
}

const isGame = isPlayLink(location.hash);
// A page is either a game or the designer for as long as it lives.
addEventListener("hashchange", () => {
  if (isGame || isPlayLink(location.hash)) location.reload();
});
guardDoubleClicks();
if (isGame) import("./linked-game.js").then(({ showLinkedGame }) => showLinkedGame(location.hash));
else startDesigner();
