import { readContent } from "../state/design.js";
import { isPlaying } from "../state/screen.js";
import { isTyping } from "../widgets/keys.js";
import { openUnlessPlaying } from "./leave-game-dialog.js";
import { openFile, openPasted } from "./open.js";
import { resemblesCave } from "./resemblance.js";
import { isShareLink } from "./share-link.js";

function receiveFile(file: File): void {
  openUnlessPlaying(file.name, () => openFile(file));
}

function receiveText(text: string): void {
  if (text.trim() === "") return;
  // A stray paste is not worth stopping a game for.
  if (isPlaying.value && !isShareLink(text) && !resemblesCave(readContent(text))) return;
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
