import { toJson } from "@cave/engine/formats";
import type { Design } from "../state/design.js";
import { orNothing, randomId, type Store, type StoredDraft } from "./drafts.js";

/**
 * The whole cave at one Save, with the positions, pins and name that its file cannot hold. Only Save writes one.
 * Users keep these, so later releases must go on reading version 1.
 */
export interface SavedRecord {
  readonly version: 1;
  /** What was saved: a file's key, or the name of a download. */
  readonly file: string;
  /** A fingerprint of the text that was saved. */
  readonly text: string;
  readonly time: number;
  /** The cave in the JSON format. */
  readonly cave: string;
  readonly awaitsLayout?: boolean;
}

const PREFIX = "cave:saved:";
const MOST_FOR_A_FILE = 10;
/** Browsers allow about five million characters, and drafts need the rest. */
const MOST_CHARACTERS = 2_000_000;

/** The record of saving a design. */
export function recordOf(design: Design, facts: Pick<SavedRecord, "file" | "text" | "time">): SavedRecord {
  return { version: 1, ...facts, cave: toJson(design.cave), awaitsLayout: design.awaitsLayout };
}

/** The record that a draft stands for. Earlier releases had no records, and kept what was saved in the draft. */
export function recordIn({ time, cave, awaitsLayout }: StoredDraft, file: string, text: string): SavedRecord {
  return { version: 1, file, text, time, cave, awaitsLayout };
}

/** The record in a stored text. One that is damaged or from a later release is left unread. */
export function parseRecord(text: string | null | undefined): SavedRecord | undefined {
  const record = orNothing(() => JSON.parse(text ?? "null") as SavedRecord | null);
  return record?.version === 1 && typeof record.cave === "string" ? record : undefined;
}

/** The records of one browser. */
export class Records {
  private readonly store: () => Store;

  constructor(store: () => Store) {
    this.store = store;
  }

  /** All records, the newest first. */
  list(): SavedRecord[] {
    return this.entries().map(({ record }) => record);
  }

  /** The record of a text. If the same text was saved twice, the time of the file tells which save made it. */
  ofText(text: string, modified: number): SavedRecord | undefined {
    const distance = ({ time }: SavedRecord): number => Math.abs(time - modified);
    return this.list()
      .filter((record) => record.text === text)
      .sort((first, second) => distance(first) - distance(second))[0];
  }

  /** Stores a record, and says whether the browser took it. */
  keep(record: SavedRecord): boolean {
    try {
      this.store().setItem(PREFIX + randomId(), JSON.stringify(record));
    } catch {
      return false;
    }
    this.prune();
    return true;
  }

  /** Makes records for the downloads that an earlier release noted in its drafts. */
  takeOverDownloads(drafts: readonly StoredDraft[]): void {
    const known = new Set(this.list().map(({ text }) => text));
    for (const draft of drafts)
      for (const text of draft.origin.downloads ?? [])
        if (!known.has(text)) this.keep(recordIn(draft, draft.origin.fileName, text));
  }

  private entries(): { key: string; record: SavedRecord }[] {
    const keys = orNothing(() => Array.from({ length: this.store().length }, (_, at) => this.store().key(at))) ?? [];
    return keys
      .flatMap((key) => {
        const record = key?.startsWith(PREFIX) && parseRecord(this.store().getItem(key));
        return key && record ? [{ key, record }] : [];
      })
      .sort((first, second) => second.record.time - first.record.time);
  }

  /** Drops the records that are past the limits. Each file's latest goes only after every file's earlier ones. */
  private prune(): void {
    const ranked = this.entries().map((entry, at, all) => ({
      ...entry,
      laterSaves: all.slice(0, at).filter(({ record }) => record.file === entry.record.file).length,
    }));
    let characters = 0;
    for (const { key, record, laterSaves } of ranked.sort((first, second) => first.laterSaves - second.laterSaves)) {
      if (laterSaves >= MOST_FOR_A_FILE || characters > MOST_CHARACTERS) this.store().removeItem(key);
      characters += record.cave.length;
    }
  }
}
