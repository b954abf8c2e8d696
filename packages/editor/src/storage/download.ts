import { type Format, formatNames } from "@cave/engine/formats";
import type { Cave } from "@cave/engine/model";
import { cave } from "../state/editor.js";
import { origin } from "./origins.js";

/** The present work's file name with another ending. A new cave that has been given a name goes by that. */
export function nameEndingIn(ending: string): string {
  const stem = origin.value.fileName.replace(/\.[^.]*$/, "");
  const isStandIn = !origin.value.disk && /^(cave|world|shared|pasted)$/.test(stem);
  return ((isStandIn && cave.value.name?.trim()) || stem) + ending;
}

/** Hands the user a file. */
export function download(content: string | Uint8Array<ArrayBuffer> | Blob, name: string): void {
  const href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content], { type: "application/octet-stream" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The formats that the editor offers for a kind of cave. */
export function offeredFormats(kind: Cave["kind"]): Format[] {
  return formatNames(({ isOffered, write }) => isOffered && write?.[kind]);
}
