import { render } from "preact";
import { App } from "./app.js";
import { startUp } from "./storage/startup.js";
import "./styles/index.css";
import { startAutoLayout } from "./tunnels/tidy.js";

startUp().then(() => {
  startAutoLayout();
  render(<App />, document.body);
});
