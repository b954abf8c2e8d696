import type { Format } from "@cave/engine/formats";
import type { Cave } from "@cave/engine/model";
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type Design, readContent, sourceIn } from "../state/design.js";
import { documentOf, type Source } from "../state/source.js";
import {
  canCarryOver,
  type DiskFile,
  type FileAccess,
  formatFor,
  holdsSameCave,
  isUpToDate,
  recordKeyOf,
  stateOf,
  textOf,
} from "./disk-file.js";
import { fileFingerprint, parseDraft, randomId, type StoredDraft, savedAs, sourceFingerprint } from "./drafts.js";
import { parseRecord, recordIn } from "./records.js";
import type { Opening, Tab } from "./tab.js";

/** Where the record of a save is: with `cave edit`, only in this browser, or nowhere. */
export type Remembered = "command" | "browser" | "nowhere";

/** How a save ended. With `conflict`, nothing was written. */
export type SaveResult = { readonly remembered: Remembered } | { readonly conflict: DiskFile; readonly mine: Source };

/** Reads and saves the files that the editor can write, and tracks whether they have changed. */
export class Disk {
  /** The file that `cave edit` serves, as it was last seen. On a static host there is none. */
  readonly file: ReadonlySignal<DiskFile | undefined> = computed(() => this.seen.value.get(this.command));
  /** The file that Save writes the current work to, if it has one. */
  readonly target: ReadonlySignal<DiskFile | undefined> = computed(() =>
    [...this.seen.value.values()].find(({ key }) => key === this.tab.origin.value.disk?.key),
  );
  /** Whether that file has been written since the current work was read from it or saved to it. */
  readonly hasChangedOnDisk: ReadonlySignal<boolean> = computed(
    () => this.target.value !== undefined && !isUpToDate(this.tab.origin.value, this.target.value),
  );
  /** The Unsaved mark. */
  readonly isUnsaved: ReadonlySignal<boolean> = computed(
    () => this.tab.hasChanges.value || this.hasChangedOnDisk.value,
  );

  private readonly tab: Tab;
  private readonly command: FileAccess;
  private readonly seen = signal<ReadonlyMap<FileAccess, DiskFile>>(new Map());
  private queue: Promise<unknown> = Promise.resolve();
  private draftKept?: Promise<void>;
  private written?: string;

  constructor(tab: Tab, command: FileAccess) {
    this.tab = tab;
    this.command = command;
    effect(() => {
      const [draft, file] = [tab.latest.value, untracked(() => this.file.value)];
      if (!file || draft?.origin.disk?.key !== file.key) return;
      if (!draft.isUntouched || file.extras || this.draftKept)
        this.draftKept = command.keepDraft?.(JSON.stringify(draft));
    });
  }

  /** Reads a file afresh: by default the current work's, or else the served one. */
  refresh(access = this.accessTo(this.target.value)): Promise<DiskFile | undefined> {
    return this.inTurn(() => this.read(access));
  }

  /** The way to a file that has been read before, or else to the served one. */
  accessTo(file: DiskFile | undefined): FileAccess {
    return [...this.seen.value].find(([, { key }]) => key === file?.key)?.[0] ?? this.command;
  }

  /** The draft to go on with for a file: the tab's own if that is unsaved, or else the newest from anywhere. */
  draftFor({ key, extras }: DiskFile): StoredDraft | undefined {
    const [ofTab, local, kept] = [this.tab.drafts.ofTab(), this.newestOf(key), parseDraft(extras)];
    if (ofTab?.isUnsaved && ofTab.origin.disk?.key === key) return ofTab;
    if (!kept?.origin.disk || (local && local.time >= kept.time)) return local;
    return { ...kept, id: randomId(), origin: { ...kept.origin, disk: { ...kept.origin.disk, key } } };
  }

  /** Deletes a draft, and the command's copy with it. */
  discard({ id, origin }: StoredDraft): void {
    const key = this.file.value?.key;
    this.tab.drafts.delete(id);
    if (key === undefined || origin.disk?.key !== key) return;
    this.draftKept = this.command.keepDraft?.(JSON.stringify(this.newestOf(key) ?? null));
  }

  /** Whether it was this tab that wrote a version of a file. */
  hasWritten(version: string): boolean {
    return this.written === version;
  }

  /** Goes on with a file's draft, unless the file has changed and opening that instead would hide no work. */
  resume(file: DiskFile, draft: StoredDraft): boolean {
    const isCurrent = draft.origin.disk?.version === file.version;
    const isWanted = draft.isUnsaved ? isCurrent || !canCarryOver(draft, file) : isUpToDate(draft.origin, file);
    if (!isWanted || !this.tab.resume(draft)) return false;
    const onDisk = file.bytes && readContent(file.bytes).source;
    const { work } = this.tab.design.value;
    if (onDisk && isCurrent) this.adopt(onDisk, draft);
    else if (onDisk && sourceFingerprint(onDisk) === fileFingerprint(this.tab.design.value, draft.origin.format))
      this.tab.amendOrigin(work, { saved: sourceFingerprint(onDisk), disk: stateOf(file) });
    return true;
  }

  /** How to open a file as it is on disk. What it cannot hold comes from its record, or else from `unsaved`. */
  opening(file: DiskFile, unsaved?: Opening["earlier"]): Opening {
    const { name: fileName, format, record } = file;
    return { fileName, format, disk: stateOf(file), earlier: unsaved ?? record, isUnsaved: unsaved !== undefined };
  }

  /** Where a new cave belongs if the served file is still blank: in that file. */
  homeFor(cave: Cave): Opening | undefined {
    const file = this.file.value;
    return file && !file.bytes ? { ...this.opening(file), format: formatFor(cave, file), isMade: true } : undefined;
  }

  /**
   * Writes a design and its record, if the file is still at the version that the work began from, or at `over`.
   * Saves wait for each other, so that none mistakes the previous one for a change by another program.
   */
  save(design: Design, format: Format, to: DiskFile, over?: string): Promise<SaveResult> {
    const access = this.accessTo(to);
    return this.inTurn(async () => {
      const mine = sourceIn(design, format) as Source;
      const written = await access.write(mine, over ?? this.tab.originOf(design.work).disk?.version ?? "unknown");
      const before = (written.isSaved ? this.seen.value.get(access) : await this.read(access)) as DiskFile;
      if (!written.isSaved && textOf(before) !== sourceFingerprint(mine)) return { conflict: before, mine };
      const { record, isKept } = this.tab.recordSave(design, format, recordKeyOf(before));
      const version = written.isSaved ? written.version : before.version;
      const file = { ...before, version, format, bytes: documentOf(mine).bytes(), record, formerRecord: undefined };
      this.written = version;
      batch(() => {
        this.see(access, file);
        this.tab.amendOrigin(design.work, { fileName: file.name, ...savedAs(design, format), disk: stateOf(file) });
      });
      const [sent] = await Promise.allSettled([access.keepRecord?.(JSON.stringify(record)), this.draftKept]);
      if (access.keepRecord && sent.status === "fulfilled") return { remembered: "command" };
      return { remembered: isKept ? "browser" : "nowhere" };
    });
  }

  private newestOf(key: string): StoredDraft | undefined {
    return this.tab.drafts.list().find(({ origin }) => origin.disk?.key === key);
  }

  private see(access: FileAccess, file: DiskFile): void {
    this.seen.value = new Map(this.seen.value).set(access, file);
  }

  private async read(access: FileAccess): Promise<DiskFile | undefined> {
    const file = await access.read();
    if (file) this.see(access, { ...file, ...(await this.recordsOf(file, access)) });
    return this.seen.value.get(access);
  }

  /** Finds the record of a file's text, or else its latest one, which counts while the file holds the same cave. */
  private async recordsOf(file: DiskFile, access: FileAccess): Promise<Pick<DiskFile, "record" | "formerRecord">> {
    const [key, text, all] = [recordKeyOf(file), textOf(file), this.tab.records.list()];
    const own = [parseRecord(file.saved) ?? [], all.filter((record) => record.file === key)].flat();
    const draft = own.length === 0 && this.draftFor(file);
    // Earlier releases kept what was saved in the draft, where the next edit would change it.
    if (draft && !draft.isUnsaved && !draft.isUntouched) {
      own.push(recordIn(draft, key, draft.origin.saved));
      this.tab.records.keep(own[0]);
      await access.keepRecord?.(JSON.stringify(own[0])).catch(() => undefined);
    }
    own.sort((first, second) => second.time - first.time);
    // A picked file may be a download, or may have been renamed.
    const record = [...own, ...(access === this.command ? [] : all)].find((each) => each.text === text);
    if (record || !own[0] || !file.bytes) return { record };
    return holdsSameCave(file, own[0]) ? { record: own[0] } : { formerRecord: own[0] };
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Drafts of release 0.1.0 kept the cave and not the whole file, so such a draft takes the rest from the disk. */
  private adopt(onDisk: Source, { source, file, isUnsaved }: StoredDraft): void {
    if (file || (source && (isUnsaved || source.text !== onDisk.text || source.base64 === onDisk.base64))) return;
    const present = this.tab.design.value;
    const adopted = source ? { ...present, source: onDisk } : { ...present, file: onDisk };
    batch(() => {
      this.tab.settle(adopted);
      if (!isUnsaved) this.tab.amendOrigin(adopted.work, savedAs(adopted, this.tab.origin.value.format));
    });
  }
}
