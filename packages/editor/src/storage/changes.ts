import { type Format, toJson } from "@cave/engine/formats";
import type { Cave } from "@cave/engine/model";
import { Random } from "@cave/engine/model";
import { type Design, sourceIn } from "../state/design.js";
import type { Source } from "../state/source.js";
import type { Origin } from "./drafts.js";

function digest(text: string): string {
  return Random.from(text, "fingerprint").state.join();
}

/** A short stand-in for a file's bytes. */
export function printOfSource(source: Source | undefined): string {
  return digest(source?.base64 ?? source?.text ?? "");
}

/** A short stand-in for the file that a design would be saved as. */
export function printOfFile(design: Design, format: Format): string {
  return printOfSource(sourceIn(design, format) ?? sourceIn(design, "json"));
}

const prints = new WeakMap<Cave, string>();

/** A short stand-in for a whole cave. */
export function printOfCave(cave: Cave): string {
  if (!prints.has(cave)) prints.set(cave, digest(toJson(cave)));
  return prints.get(cave) as string;
}

/** What an origin says once a design has been saved in a format. */
export function savedAs(design: Design, format: Format): Pick<Origin, "format" | "saved" | "savedCave"> {
  return { format, saved: printOfFile(design, format), savedCave: printOfCave(design.cave) };
}

/** Whether there are changes that belong in the file itself. */
export function changesFile(design: Design, { format, saved }: Origin): boolean {
  const { source } = design;
  return (source?.isAhead === true && source.format !== format) || printOfFile(design, format) !== saved;
}

/** Whether anything has changed since the last opening or saving, be it only what the format cannot hold. */
export function hasChanges(design: Design, origin: Origin): boolean {
  return printOfCave(design.cave) !== origin.savedCave || changesFile(design, origin);
}
