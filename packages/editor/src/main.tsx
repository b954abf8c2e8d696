import { render } from "preact";
import { App } from "./app.js";
import { followPlayHistory } from "./play/history.js";
import { startUp } from "./storage/startup.js";
import "./styles/index.css";
import { startAutoLayout } from "./tunnels/tidy.js";
import { guardDoubleClicks } from "./widgets/double-click.js";

startUp().then(() => {
  startAutoLayout();
  followPlayHistory();
  guardDoubleClicks();
  render(<App />, document.body);
});
