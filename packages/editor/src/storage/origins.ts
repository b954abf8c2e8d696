// The state machine of file, draft and tab, set in this browser tab.
import { history } from "../state/editor.js";
import { notify } from "../state/screen.js";
import { Disk } from "./disk.js";
import { Drafts } from "./drafts.js";
import { CommandServer } from "./server.js";
import { Tab } from "./tab.js";

function onFork(): void {
  notify({
    text: "Another tab has changed this draft. Its work is safe, and this tab now has a copy of its own. Both are under File, Drafts.",
    isError: true,
  });
}

const drafts = new Drafts(
  () => localStorage,
  () => sessionStorage,
);

/** This tab's work and drafts. */
export const tab = new Tab({ history, drafts, now: Date.now, onFork });

/** The file that `cave edit` serves, if there is one. */
export const disk = new Disk(tab, new CommandServer());

/** Where the present work came from. */
export const origin = tab.origin;

/** Whether the present work differs from what its file holds, or was last saved with. */
export const isUnsaved = disk.isUnsaved;
