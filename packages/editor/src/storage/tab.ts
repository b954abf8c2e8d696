// A draft is work in progress, and a record is what was saved. A file is opened from its text and its record.
// `Drafts`, `Records`, `Tab` and `Disk` decide what is kept. They use no DOM: the browser's stores are handed to them,
// and `Disk` reaches both the file of `cave edit` and a picked one through `FileAccess`.
//
// keeping.fuzz.test.ts tests four laws on random edits, saves, reloads, second tabs and changes on disk:
// - Nothing that the user made goes without a question.
// - Work without the Unsaved mark is what the file and its record hold.
// - Only a save or a download changes the records.
// - A file reopens with what was saved with it, and a new cave in its place gets none of that.
import { type Format, toJson } from "@cave/engine/formats";
import { withUsablePositions } from "@cave/engine/map";
import { type Cave, summarise } from "@cave/engine/model";
import { batch, computed, effect, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals";
import { withUnwritten } from "../state/carry.js";
import { type Design, designOf, readContent, sourceIn } from "../state/design.js";
import { type History, record } from "../state/history.js";
import type { Source } from "../state/source.js";
import {
  caveFingerprint,
  type Drafts,
  fileFingerprint,
  hasChanges,
  type Origin,
  randomId,
  type StoredDraft,
  savedAs,
} from "./drafts.js";
import { type Records, recordOf, type SavedRecord } from "./records.js";

/** What a tab depends on. Tests pass their own, so that they need no browser. */
export interface TabEnvironment {
  readonly history: Signal<History<Design>>;
  readonly drafts: Drafts;
  readonly records: Records;
  readonly now: () => number;
  /** Called when the draft was changed elsewhere, and this tab has switched to a copy. */
  readonly onFork: () => void;
}

/** Where a cave that is being opened comes from. */
export interface Opening {
  readonly fileName: string;
  readonly format: Format;
  readonly source?: Source;
  readonly disk?: Origin["disk"];
  /** Whether it is in no file yet, and so unsaved from the start. */
  readonly isMade?: boolean;
  /** A record or a draft of the same cave, which supplies what the file cannot hold. */
  readonly earlier?: Pick<SavedRecord, "cave" | "awaitsLayout">;
  /** Whether what `earlier` supplies has not been saved with this file. */
  readonly isUnsaved?: boolean;
}

/** The draft that a piece of work is kept in, and what this tab last read from it or wrote to it. */
interface Slot {
  id: string;
  revision?: string;
  stored?: { readonly design: Design; readonly origin: Origin };
  isUntouched: boolean;
}

const NO_ORIGIN: Origin = { fileName: "cave.txt", format: "text", saved: "" };

/** The design that a draft holds, unless it is damaged. */
export function designIn(draft: StoredDraft, work: string): Design | undefined {
  const { cave } = readContent(draft.cave);
  return cave && { ...designOf(work, cave, draft.source), file: draft.file, awaitsLayout: draft.awaitsLayout };
}

/** The pieces of work in one tab, each with its origin and its draft. It never touches a file. */
export class Tab {
  readonly drafts: Drafts;
  readonly records: Records;
  readonly design: ReadonlySignal<Design> = computed(() => this.environment.history.value.present);
  /** Where the current work came from. */
  readonly origin: ReadonlySignal<Origin> = computed(() => this.originOf(this.design.value.work));
  /** Whether the current work differs from what was last opened or saved. */
  readonly hasChanges: ReadonlySignal<boolean> = computed(() => hasChanges(this.design.value, this.origin.value));
  /** Why drafts cannot be kept just now, if they cannot. */
  readonly trouble: Signal<string | undefined> = signal(undefined);
  /** The draft that this tab made last, whether or not the browser took it. */
  readonly latest: Signal<StoredDraft | undefined> = signal(undefined);

  private readonly environment: TabEnvironment;
  private readonly origins = signal<Readonly<Record<string, Origin>>>({});
  private readonly slots = new Map<string, Slot>();
  private step?: { readonly past: unknown; readonly id: string };

  constructor(environment: TabEnvironment) {
    this.environment = environment;
    this.drafts = environment.drafts;
    this.records = environment.records;
    // Every change is stored at once, so that not even a crash loses it.
    effect(() => {
      const [present] = [this.design.value, this.origin.value];
      untracked(() => this.store(present));
    });
  }

  /** The id of the draft that the current work is kept in. */
  get draftId(): string | undefined {
    return this.slots.get(this.design.value.work)?.id;
  }

  originOf(work: string): Origin {
    return this.origins.value[work] ?? NO_ORIGIN;
  }

  /** Changes the origin of a piece of work, which need not be the present one any more. */
  amendOrigin(work: string, changes: Partial<Origin>): void {
    this.origins.value = { ...this.origins.value, [work]: { ...this.originOf(work), ...changes } };
    const stored = this.slots.get(work)?.stored;
    if (stored && work !== this.design.value.work) this.store(stored.design);
  }

  /** Opens a cave as a new piece of work. What was on screen stays in its own draft, and one step of undo away. */
  open(cave: Cave, { source, earlier, isUnsaved, isMade, ...from }: Opening): void {
    const previous = earlier && readContent(earlier.cave).cave;
    // If the source cannot be read, the map shows the last cave that could.
    const whole = !previous ? cave : source?.isAhead ? previous : withUnwritten(cave, from.format, previous);
    const usable = whole.kind === "tunnels" ? withUsablePositions(whole) : whole;
    const opened = designOf(randomId(), usable, source, earlier?.awaitsLayout ? undefined : previous);
    const unsaved = isMade ? { saved: "" } : isUnsaved ? { savedCave: "" } : {};
    this.drafts.prune();
    this.slots.set(opened.work, { id: opened.work, isUntouched: true });
    this.show(opened, { ...from, ...savedAs(opened, from.format), ...unsaved });
  }

  /** Goes on with a draft, which need not be stored in this browser yet. Returns false if it is damaged. */
  resume(draft: StoredDraft): boolean {
    const resumed = this.attach(draft, randomId());
    if (resumed) this.show(resumed.design, resumed.origin);
    return resumed !== undefined;
  }

  /** Finishes opening the current work, as by its first layout. It adds no undo step, and saved work stays saved. */
  settle(next: Design): void {
    const { history } = this.environment;
    const wasSaved = !this.hasChanges.value;
    batch(() => {
      history.value = { ...history.value, present: next };
      if (wasSaved) this.amendOrigin(next.work, savedAs(next, this.origin.value.format));
    });
  }

  /** Makes the record of saving a design as `file`, and says whether the browser kept it. */
  recordSave(design: Design, format: Format, file: string): { record: SavedRecord; isKept: boolean } {
    const record = recordOf(design, { file, text: fileFingerprint(design, format), time: this.environment.now() });
    return { record, isKept: this.records.keep(record) };
  }

  /** Counts a download as a save, unless it is an export: one in another format, though the work's own would do. */
  noteDownload(format: Format): void {
    const [present, own] = [this.design.value, this.origin.value.format];
    if (format === own || !sourceIn(present, own)) this.amendOrigin(present.work, savedAs(present, own));
  }

  /** Applies another tab's change to a draft. An undefined `draft` means that it was deleted. */
  follow(id: string, draft: StoredDraft | undefined): void {
    const present = this.design.value;
    const slot = this.slots.get(present.work);
    // A tab whose own last edit could not be stored would lose that edit by following.
    if (slot?.id !== id || slot.stored?.design !== present || draft?.revision === slot.revision) return;
    if (!draft) {
      if (!slot.isUntouched) this.store(present);
      return;
    }
    const isSame = draft.cave === toJson(present.cave) && draft.source?.text === present.source?.text;
    const newer = this.attach(draft, present.work, isSame ? present : undefined);
    const { history } = this.environment;
    if (!newer) return;
    batch(() => {
      this.amendOrigin(present.work, newer.origin);
      history.value = record(history.value, newer.design, `other tab ${draft.step ?? draft.revision}`);
      // What came from the other tab must not be written back as a change of this one's.
      (this.slots.get(present.work) as Slot).stored = { design: newer.design, origin: this.origin.value };
    });
  }

  private attach(draft: StoredDraft, work: string, design = designIn(draft, work)): Slot["stored"] {
    if (!design) return undefined;
    const { id, revision, isUntouched } = draft;
    const stored = { design, origin: { savedCave: caveFingerprint(design.cave), ...draft.origin } };
    this.slots.set(work, { id, revision, isUntouched, stored });
    return stored;
  }

  private show(next: Design, origin: Origin): void {
    const { history } = this.environment;
    batch(() => {
      this.origins.value = { ...this.origins.value, [next.work]: origin };
      history.value = this.design.value.work === "" ? { ...history.value, present: next } : record(history.value, next);
    });
  }

  private store(design: Design): void {
    const slot = this.slots.get(design.work);
    if (!slot) return;
    const origin = this.originOf(design.work);
    const isPresent = design === this.design.value;
    const inStorage = this.drafts.read(slot.id);
    const isUnchanged = slot.stored?.design === design && slot.stored.origin === origin;
    if (inStorage && inStorage.revision === slot.revision && isUnchanged) {
      if (isPresent) this.drafts.setOfTab(slot.id);
      return;
    }
    if (inStorage && inStorage.revision !== slot.revision) {
      slot.id = randomId();
      if (!isUnchanged) this.environment.onFork();
    }
    const isUnsaved = hasChanges(design, origin);
    slot.isUntouched &&= !isUnsaved;
    const draft = this.draftOf(design, { id: slot.id, origin, isUnsaved, isUntouched: slot.isUntouched });
    this.trouble.value = this.drafts.write(draft);
    if (!this.trouble.value) Object.assign(slot, { revision: draft.revision, stored: { design, origin } });
    if (!this.trouble.value && isPresent) this.drafts.setOfTab(slot.id);
    this.latest.value = draft;
  }

  private draftOf(
    design: Design,
    facts: Pick<StoredDraft, "id" | "origin" | "isUnsaved" | "isUntouched">,
  ): StoredDraft {
    const { cave, source, file, awaitsLayout } = design;
    const { past } = this.environment.history.value;
    if (this.step?.past !== past) this.step = { past, id: randomId() };
    const summary = [cave.name, summarise(cave)].filter(Boolean).join(": ");
    const stamp = { revision: randomId(), step: this.step.id, time: this.environment.now() };
    return { version: 1, ...facts, ...stamp, summary, cave: toJson(cave), source, file, awaitsLayout };
  }
}
