import { type Format, writeCave } from "@cave/engine/formats";
import type { Cave } from "@cave/engine/model";
import { isSameCave } from "../state/carry.js";
import { EMPTY_CAVE, readContent } from "../state/design.js";
import type { Source } from "../state/source.js";
import { changesFile, digest, type Origin, type StoredDraft, sourceFingerprint } from "./drafts.js";
import type { SavedRecord } from "./records.js";
import { designIn } from "./tab.js";

/** The version of a file that does not exist. */
export const MISSING = "absent";
/** How the key of a file starts if the user picked it in the browser. */
export const PICKED = "picked:";

/** A file that the editor can write. Without `bytes` it is empty, or does not exist yet. */
export interface DiskFile {
  readonly key: string;
  readonly name: string;
  readonly version: string;
  readonly bytes?: Uint8Array;
  /** The format that its content, or else its name, says it has. */
  readonly format: Format;
  /** The file's latest draft from any browser and any port, as the command keeps it. */
  readonly extras?: string;
  /** The record of its last Save, as the command keeps it. */
  readonly saved?: string;
  /** The record of the cave that it holds. */
  readonly record?: SavedRecord;
  /** The record of its last Save, if it has been given a different cave since. */
  readonly formerRecord?: SavedRecord;
}

/** A way to one file: `cave edit`, or a file that was picked. Each call throws with a reason that can be shown. */
export interface FileAccess {
  read(): Promise<DiskFile | undefined>;
  /** Writes the file, unless it is no longer at `version`. */
  write(source: Source, version: string): Promise<{ isSaved: boolean; version: string }>;
  /** Keeps the file's latest draft outside the browser. It never throws. */
  keepDraft?(text: string): Promise<void>;
  /** Keeps the file's record outside the browser. */
  keepRecord?(text: string): Promise<void>;
}

/** Whether work belongs to a file that `cave edit` serves, or once served. */
export function isOfCommand({ disk }: Partial<Pick<Origin, "disk">>): boolean {
  return disk !== undefined && !disk.key.startsWith(PICKED);
}

/** What a file's records are kept under. A picked file has a new key after each reload, so it goes by its name. */
export function recordKeyOf({ key, name }: DiskFile): string {
  return key.startsWith(PICKED) ? PICKED + name : key;
}

/** A fingerprint of what a file holds. */
export function textOf({ bytes }: DiskFile): string {
  return sourceFingerprint(bytes && readContent(bytes).source);
}

/** What an origin says of the file that its work began from. */
export function stateOf({ key, version, record }: DiskFile): Origin["disk"] {
  return { key, version, record: record && digest(record.cave) };
}

/** Whether work began from the file and the record that are there now. */
export function isUpToDate({ disk, savedCave }: Origin, { version, record }: DiskFile): boolean {
  return disk?.version === version && (!record || [disk.record, savedCave].includes(digest(record.cave)));
}

/** Whether a file holds a version of an earlier cave. One that cannot be read does, so that a slip loses nothing. */
export function holdsSameCave({ bytes }: DiskFile, earlier: { readonly cave: string }): boolean {
  if (!bytes) return false;
  const [now, before] = [readContent(bytes).cave, readContent(earlier.cave).cave];
  return before !== undefined && (!now || isSameCave(now, before));
}

/** Whether all of a draft's changes are outside the file's text, and so can be put on a newer version of it. */
export function canCarryOver(draft: StoredDraft, file: DiskFile): boolean {
  const design = designIn(draft, "") ?? { work: "", cave: EMPTY_CAVE };
  return !changesFile(design, draft.origin) && holdsSameCave(file, draft);
}

/** The format in which a cave from elsewhere goes into the served file: the file's own, if that can hold it. */
export function formatFor(cave: Cave, { format }: DiskFile): Format {
  return writeCave(cave, format).ok ? format : "json";
}
