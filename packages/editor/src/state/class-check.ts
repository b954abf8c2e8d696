import { signal } from "@preact/signals";
import { closeDialog } from "./screen.js";

/** A folder that was dropped. Only some browsers give a handle, and those cannot use the entry in a page from disk. */
export interface DroppedFolder {
  readonly entry: FileSystemEntry;
  readonly handle?: Promise<FileSystemHandle | null>;
}

/** A file or a folder that was picked or dropped. */
export type Arrival = File | DroppedFolder;

/** Whether the screen shows "Check a class" in place of the cave. */
export const isCheckingClass = signal(false);

/** The hand-ins that are being checked. While there are some, the editor offers a way back to their report. */
export const classArrivals = signal<readonly Arrival[] | undefined>(undefined);

/** Shows "Check a class". With `arrivals` it starts on those, and without them it is as it was left. */
export function checkClass(arrivals = classArrivals.value): void {
  closeDialog();
  classArrivals.value = arrivals;
  isCheckingClass.value = true;
}
