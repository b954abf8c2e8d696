import { readFile } from "@cave/engine/formats";
import type { VNode } from "preact";
import { MAP_ID } from "../canvas/canvas.js";
import { isCheckingClass } from "../state/class-check.js";
import { closeDialog, dialog, focusSoon } from "../state/screen.js";
import { prepareToRead } from "../storage/dot-parser.js";
import { openContent } from "../storage/open.js";
import { isUnsaved, origin, tab } from "../storage/origins.js";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";

/** A student's cave. `ordinal` says which of the file's caves it is, if there are several. */
interface HandedInCave {
  readonly name: string;
  readonly content: string | Uint8Array;
  readonly ordinal?: number;
}

// The browser's Back button leads from a student's cave to the report, and not away from the page.
addEventListener("popstate", () => {
  isCheckingClass.value = history.state?.isClass === true;
});

/** Shows the editor, and keeps the report. */
export function leaveReport(): void {
  if (!history.state?.followsClass) {
    history.replaceState({ ...history.state, isClass: true }, "");
    history.pushState({ followsClass: true }, "");
  }
  isCheckingClass.value = false;
  focusSoon(MAP_ID);
}

async function open({ name, content, ordinal }: HandedInCave): Promise<void> {
  await prepareToRead(readFile(content).format);
  closeDialog();
  openContent(content, name, {}, true, ordinal);
  leaveReport();
}

function UnsavedDialog({ cave }: { cave: HandedInCave }): VNode {
  const goBack = (): void => {
    closeDialog();
    leaveReport();
  };
  return (
    <Dialog title="Leave your unsaved cave?">
      <p>
        Your changes to {origin.value.fileName} are not saved, and this browser cannot keep a draft of them. Save them
        before you open {cave.name}, or they may be lost.
      </p>
      <div class="row end">
        <Button look="outlined" onClick={() => open(cave)}>
          Open it anyway
        </Button>
        <Button look="primary" onClick={goBack}>
          Go to my cave
        </Button>
      </div>
    </Dialog>
  );
}

/** Opens a student's cave in the editor. Unsaved work stays in its draft, so it asks only if there can be none. */
export function showCave(cave: HandedInCave): void {
  if (!isCheckingClass.value) return;
  if (isUnsaved.value && tab.trouble.value) dialog.value = <UnsavedDialog cave={cave} />;
  else open(cave);
}
