import { isTyping } from "../widgets/keys.js";
import { openFile, openPasted } from "./open.js";

/** Listens for caves that are dropped on the page or pasted into it. */
export function listenForArrivals(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file || !isTyping(event)) event.preventDefault();
    if (file) openFile(file);
  });
  addEventListener("paste", (event) => {
    const pasted = event.clipboardData;
    if (isTyping(event) || !pasted) return;
    if (pasted.files[0]) openFile(pasted.files[0]);
    else openPasted(pasted.getData("text/plain"));
  });
}
