import type { VNode } from "preact";
import { thenToMap } from "../canvas/canvas.js";
import { history } from "../state/editor.js";
import { isFirstVisit, sideTab } from "../state/screen.js";
import { play } from "../state/test-play.js";
import { pickFile } from "../storage/open.js";
import { selection } from "../tunnels/selection.js";
import { Button } from "../widgets/button.js";
import { showHelp } from "../widgets/keys.js";
import { showNewCave } from "./file-menu.js";

function close(): void {
  isFirstVisit.value = false;
}

/** Whether the visitor has changed the example, opened another cave, or needs the side panel for something else. */
function hasBegun(): boolean {
  const { past, future } = history.value;
  const { rooms, tunnels } = selection.value;
  return past.length + future.length + rooms.length + tunnels.length > 0 || sideTab.value !== "none";
}

/** The ways to start, on a first visit. It stands beside the map, so that nobody has to answer it. */
export function Welcome(): VNode | null {
  if (!isFirstVisit.value || hasBegun()) return null;
  return (
    <section class="card first-visit" aria-label="Welcome">
      <div class="card-head">
        <h2>Welcome to Cave</h2>
        <Button icon="close" label="Close the welcome" onClick={thenToMap(close)} />
      </div>
      <p class="small">Check, draw and play Hunt the Wumpus caves. This one is an example.</p>
      <div class="pairs">
        <Button look="primary" onClick={pickFile}>
          Open your cave
        </Button>
        <Button look="outlined" onClick={showNewCave}>
          Make a new one
        </Button>
        <Button look="outlined" onClick={play}>
          Play this cave
        </Button>
        <Button look="outlined" onClick={() => showHelp("files")}>
          How it works
        </Button>
      </div>
      <p class="small">Teachers: choose File → Check a class.</p>
    </section>
  );
}
