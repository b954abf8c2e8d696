import type { VNode } from "preact";
import { readContent } from "../state/design.js";
import { closeDialog, dialog, isPlaying } from "../state/screen.js";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";
import { isTyping } from "../widgets/keys.js";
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

function receiveFile(file: File): void {
  openUnlessPlaying(file.name, () => openFile(file));
}

function receiveText(text: string): void {
  if (text.trim() === "") return;
  // An accidental paste should not interrupt a game.
  if (isPlaying.value && !isShareLink(text) && !readContent(text).isMeantAsCave) return;
  openUnlessPlaying("the pasted cave", () => openPasted(text));
}

/** Listens for caves that are dropped on the page or pasted into it. */
export function listenForArrivals(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file || !isTyping(event)) event.preventDefault();
    if (file) receiveFile(file);
  });
  addEventListener("paste", (event) => {
    const pasted = event.clipboardData;
    if (isTyping(event) || !pasted) return;
    if (pasted.files[0]) receiveFile(pasted.files[0]);
    else receiveText(pasted.getData("text/plain"));
  });
}
