import type { Format } from "@cave/engine/files";
import type { Source } from "../state/source.js";

/** What is known about a piece of work apart from its cave. Undo does not change it. */
export interface Origin {
  readonly fileName: string;
  /** The format that Save writes. */
  readonly format: Format;
  /** A fingerprint of the text as it was last opened or saved. */
  readonly saved: string;
  /** The file that `cave edit` serves, and the version of it that this work began from. */
  readonly disk?: { readonly key: string; readonly version: string };
}

/** A draft as the browser stores it. Users keep these, so later releases must go on reading version 1. */
export interface Draft {
  readonly version: 1;
  readonly id: string;
  /** Changes with every write, which lets a tab notice that another has written since. */
  readonly revision: string;
  readonly time: number;
  readonly origin: Origin;
  readonly isUnsaved: boolean;
  /** Whether it is just as it was opened, so that nothing is lost if it goes. */
  readonly isUntouched: boolean;
  readonly summary: string;
  /** The cave in the JSON format. */
  readonly cave: string;
  readonly source?: Source;
  readonly file?: Source;
  readonly awaitsLayout?: boolean;
}

const PREFIX = "cave:draft:";
const TAB_KEY = "cave:tab-draft";
const UNTOUCHED_KEPT = 5;

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join("");
}

/** The id of the draft that a storage key holds, if it holds one. */
export function draftIdOf(key: string | null): string | undefined {
  return key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;
}

/** Storage that is blocked reads as empty. Writing to it is what gets announced. */
function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** A stored draft. One that is damaged or from a later release is left where it is, unread. */
export function readDraft(id: string): Draft | undefined {
  const draft = orNothing(() => JSON.parse(localStorage.getItem(PREFIX + id) ?? "null") as Draft | null);
  return draft?.version === 1 && typeof draft.cave === "string" && typeof draft.origin?.fileName === "string"
    ? draft
    : undefined;
}

/** All drafts, the newest first. */
export function listDrafts(): Draft[] {
  const ids = (orNothing(() => Object.keys(localStorage)) ?? []).flatMap((key) => draftIdOf(key) ?? []);
  return ids.flatMap((id) => readDraft(id) ?? []).sort((first, second) => second.time - first.time);
}

/** Stores a draft. Throws if the storage is full or blocked. */
export function writeDraft(draft: Draft): void {
  localStorage.setItem(PREFIX + draft.id, JSON.stringify(draft));
}

export function deleteDraft(id: string): void {
  orNothing(() => localStorage.removeItem(PREFIX + id));
}

/** Drops old drafts that were only looked at, so that they do not fill the storage. */
export function pruneDrafts(): void {
  for (const { id } of listDrafts()
    .filter((draft) => draft.isUntouched)
    .slice(UNTOUCHED_KEPT))
    deleteDraft(id);
}

/** Remembers which draft this tab shows, for a reload. */
export function setTabDraft(id: string): void {
  orNothing(() => sessionStorage.setItem(TAB_KEY, id));
}

export function tabDraft(): Draft | undefined {
  return readDraft(orNothing(() => sessionStorage.getItem(TAB_KEY)) ?? "");
}
