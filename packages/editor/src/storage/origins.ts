// Connects `Drafts`, `Records`, `Tab` and `Disk` to this browser tab's storage and server.
import { history } from "../state/editor.js";
import { notify } from "../state/screen.js";
import { Disk } from "./disk.js";
import { Drafts } from "./drafts.js";
import { Records } from "./records.js";
import { CommandServer } from "./server.js";
import { Tab } from "./tab.js";

function onFork(): void {
  notify({
    text: "Another tab has changed this draft. Nothing is lost: this tab now has its own copy. Both are under File → Drafts.",
    isError: true,
  });
}

const drafts = new Drafts(
  () => localStorage,
  () => sessionStorage,
);

/** This tab's work and drafts. */
export const tab = new Tab({ history, drafts, records: new Records(() => localStorage), now: Date.now, onFork });

/** The files that Save can write. */
export const disk = new Disk(tab, new CommandServer());

/** Where the current work came from. */
export const origin = tab.origin;

/** Whether the current work differs from what its file holds, or was last saved with. */
export const isUnsaved = disk.isUnsaved;
