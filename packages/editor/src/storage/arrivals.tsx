import type { VNode } from "preact";
import { type Arrival, checkClass, isCheckingClass } from "../state/class-check.js";
import { readContent } from "../state/design.js";
import { closeDialog, dialog, isPlaying } from "../state/screen.js";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";
import { isTyping } from "../widgets/focus.js";
import { openFile, openPasted } from "./open.js";
import { isShareLink } from "./share-link.js";

function LeaveGameDialog({ name, open }: { name: string; open: () => void }): VNode {
  const leave = (): void => {
    closeDialog();
    isPlaying.value = false;
    open();
  };
  return (
    <Dialog title="Leave this game?">
      <p>Opening {name} ends the game that you are playing.</p>
      <div class="row end">
        <Button look="outlined" onClick={closeDialog}>
          Keep playing
        </Button>
        <Button look="primary" onClick={leave}>
          Leave and open it
        </Button>
      </div>
    </Dialog>
  );
}

/** Runs `open`, but asks first if that would end a game. */
function openUnlessPlaying(name: string, open: () => void): void {
  if (isPlaying.value) dialog.value = <LeaveGameDialog name={name} open={open} />;
  else open();
}

/** The files and folders of a drop or a paste. The browser gives them out only during the event. */
function arrivalsIn(transfer: DataTransfer | null): Arrival[] {
  return [...(transfer?.items ?? [])].flatMap((item): Arrival | [] => {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return item.getAsFile() ?? [];
    const withHandle = item as { getAsFileSystemHandle?: () => Promise<FileSystemHandle | null> };
    return { entry, handle: withHandle.getAsFileSystemHandle?.().catch(() => null) };
  });
}

/** One file is opened. Several files, or a folder, are checked as a class. */
function receiveFiles(arrivals: readonly Arrival[]): void {
  const [first] = arrivals;
  if (arrivals.length === 1 && first instanceof File && !isCheckingClass.value)
    openUnlessPlaying(first.name, () => openFile(first));
  else openUnlessPlaying("a class's report", () => checkClass(arrivals));
}

function receiveText(text: string): void {
  if (text.trim() === "" || isCheckingClass.value) return;
  // An accidental paste should not interrupt a game.
  if (isPlaying.value && !isShareLink(text) && !readContent(text).isMeantAsCave) return;
  openUnlessPlaying("the pasted cave", () => openPasted(text));
}

/** Listens for caves that are dropped on the page or pasted into it. */
export function listenForArrivals(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const arrivals = arrivalsIn(event.dataTransfer);
    if (arrivals.length > 0 || !isTyping(event)) event.preventDefault();
    if (arrivals.length > 0) receiveFiles(arrivals);
  });
  addEventListener("paste", (event) => {
    const pasted = event.clipboardData;
    if (isTyping(event) || !pasted) return;
    if (pasted.files[0]) receiveFiles(arrivalsIn(pasted));
    else receiveText(pasted.getData("text/plain"));
  });
}
