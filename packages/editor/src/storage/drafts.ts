import { type Format, toJson } from "@cave/engine/formats";
import { type Cave, Random } from "@cave/engine/model";
import { type Design, sourceIn } from "../state/design.js";
import type { Source } from "../state/source.js";

/** What is known about a piece of work apart from its cave. Undo does not change it. */
export interface Origin {
  readonly fileName: string;
  /** The format that Save writes. */
  readonly format: Format;
  /** A fingerprint of the text as it was last opened or saved. */
  readonly saved: string;
  /** A fingerprint of the whole cave at that time, with all that the format cannot hold. */
  readonly savedCave?: string;
  /** Fingerprints of the latest downloads. Only earlier releases wrote these. */
  readonly downloads?: readonly string[];
  /** The file that Save writes, with the version of it and the fingerprint of its record that this work began from. */
  readonly disk?: { readonly key: string; readonly version: string; readonly record?: string };
}

/** A draft as the browser stores it. Users keep these, so later releases must go on reading version 1. */
export interface StoredDraft {
  readonly version: 1;
  readonly id: string;
  /** Changes with every write, which lets a tab notice that another has written since. */
  readonly revision: string;
  /** Changes with every step of undo, so that a tab that follows has the same steps. */
  readonly step?: string;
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

/** As much of the browser's `Storage` as drafts need. Any call may throw. */
export type Store = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

const PREFIX = "cave:draft:";
const TAB_KEY = "cave:tab-draft";
const UNTOUCHED_KEPT = 5;

/** An id that no other tab will choose. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join("");
}

/** The id of the draft that a storage key holds, if it holds one. */
export function draftIdOf(key: string | null): string | undefined {
  return key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;
}

/** Blocked storage reads as empty. The user is warned only when a write fails. */
export function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The draft in a stored text. One that is damaged or from a later release is left unread. */
export function parseDraft(text: string | null | undefined): StoredDraft | undefined {
  const draft = orNothing(() => JSON.parse(text ?? "null") as StoredDraft | null);
  return draft?.version === 1 && typeof draft.cave === "string" && typeof draft.origin?.fileName === "string"
    ? draft
    : undefined;
}

/** The drafts of one browser, as one of its tabs sees them. */
export class Drafts {
  private readonly shared: () => Store;
  private readonly own: () => Store;

  /** The stores of the browser and of the tab. They are functions because even accessing blocked storage throws. */
  constructor(shared: () => Store, own: () => Store) {
    this.shared = shared;
    this.own = own;
  }

  read(id: string): StoredDraft | undefined {
    return parseDraft(orNothing(() => this.shared().getItem(PREFIX + id)));
  }

  /** All drafts, the newest first. */
  list(): StoredDraft[] {
    const keys = orNothing(() => Array.from({ length: this.shared().length }, (_, at) => this.shared().key(at)));
    const ids = (keys ?? []).flatMap((key) => draftIdOf(key) ?? []);
    return ids.flatMap((id) => this.read(id) ?? []).sort((first, second) => second.time - first.time);
  }

  /** Stores a draft, and deletes unedited drafts if it needs the space. Returns the reason if it fails. */
  write(draft: StoredDraft): "is full" | "is blocked" | undefined {
    const text = JSON.stringify(draft);
    for (let spare: StoredDraft[] | undefined; ; ) {
      try {
        this.shared().setItem(PREFIX + draft.id, text);
        return undefined;
      } catch (error) {
        if ((error as Error).name !== "QuotaExceededError") return "is blocked";
      }
      spare ??= this.untouched().filter(({ id }) => id !== draft.id);
      const oldest = spare.pop();
      if (!oldest) return "is full";
      this.delete(oldest.id);
    }
  }

  delete(id: string): void {
    orNothing(() => this.shared().removeItem(PREFIX + id));
  }

  /** Drops old drafts that were only looked at, so that they do not crowd the list. */
  prune(): void {
    for (const { id } of this.untouched().slice(UNTOUCHED_KEPT)) this.delete(id);
  }

  /** The draft that this tab showed last, for a reload. */
  ofTab(): StoredDraft | undefined {
    return this.read(orNothing(() => this.own().getItem(TAB_KEY)) ?? "");
  }

  setOfTab(id: string): void {
    orNothing(() => this.own().setItem(TAB_KEY, id));
  }

  private untouched(): StoredDraft[] {
    return this.list().filter((draft) => draft.isUntouched);
  }
}

/** A short hash of a text. */
export function digest(text: string): string {
  return Random.from(text, "fingerprint").state.join();
}

/** A short hash of a file's bytes. */
export function sourceFingerprint(source: Source | undefined): string {
  return digest(source?.base64 ?? source?.text ?? "");
}

/** A short hash of the file that a design would be saved as. */
export function fileFingerprint(design: Design, format: Format): string {
  return sourceFingerprint(sourceIn(design, format) ?? sourceIn(design, "json"));
}

const fingerprints = new WeakMap<Cave, string>();

/** A short hash of a whole cave. */
export function caveFingerprint(cave: Cave): string {
  if (!fingerprints.has(cave)) fingerprints.set(cave, digest(toJson(cave)));
  return fingerprints.get(cave) as string;
}

/** What an origin says once a design has been saved in a format. */
export function savedAs(design: Design, format: Format): Pick<Origin, "format" | "saved" | "savedCave"> {
  return { format, saved: fileFingerprint(design, format), savedCave: caveFingerprint(design.cave) };
}

/** Whether there are changes that belong in the file itself. */
export function changesFile(design: Design, { format, saved }: Origin): boolean {
  const { source } = design;
  return (source?.isAhead === true && source.format !== format) || fileFingerprint(design, format) !== saved;
}

/** Whether anything has changed since the last opening or saving, including what the format cannot store. */
export function hasChanges(design: Design, origin: Origin): boolean {
  return caveFingerprint(design.cave) !== origin.savedCave || changesFile(design, origin);
}
