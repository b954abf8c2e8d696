import { origin } from "./origins.js";

/** The present work's file name with another ending. */
export function nameEndingIn(ending: string): string {
  return origin.value.fileName.replace(/\.[^.]*$/, "") + ending;
}

/** Hands the user a file. */
export function download(content: string | Blob, name: string): void {
  const href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content], { type: "application/octet-stream" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
