import { type Format, toJson, writeCave } from "@cave/engine/formats";
import type { Cave } from "@cave/engine/model";
import { batch, computed, effect, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals";
import { type Design, EMPTY_CAVE, readContent, sourceIn } from "../state/design.js";
import { documentOf, type Source } from "../state/source.js";
import {
  changesFile,
  fileFingerprint,
  parseDraft,
  randomId,
  type StoredDraft,
  savedAs,
  sourceFingerprint,
} from "./drafts.js";
import { designIn, type Opening, type Tab } from "./tab.js";

/** The file that `cave edit` was started on. Without `bytes` it is empty, or does not exist yet. */
export interface ServedFile {
  readonly key: string;
  readonly name: string;
  readonly version: string;
  readonly bytes?: Uint8Array;
  /** The format that its content, or else its name, says it has. */
  readonly format: Format;
  /** The file's latest draft from any browser and any port, as the command keeps it. */
  readonly extras?: string;
}

/** The command behind the editor. Reading and writing throw with a reason that can be shown. */
export interface Server {
  read(): Promise<ServedFile | undefined>;
  /** Writes the file, unless it is no longer at `version`. */
  write(source: Source, version: string): Promise<{ isSaved: boolean; version: string }>;
  keepExtras(text: string): Promise<void>;
}

/** How a save ended. With `conflict`, nothing was written. */
export type SaveResult = { readonly saved: Source } | { readonly conflict: ServedFile; readonly mine: Source };

/** Reads and saves the file that `cave edit` serves, and tracks whether it has changed. */
export class Disk {
  /** The served file as it was last seen. On a static host there is none. */
  readonly file: Signal<ServedFile | undefined> = signal(undefined);
  /** Whether Save writes the current work to the served file, rather than to a download. */
  readonly isTarget: ReadonlySignal<boolean> = computed(
    () => this.file.value !== undefined && this.tab.origin.value.disk?.key === this.file.value.key,
  );
  /** Whether the served file has been written since the current work was read from it or saved to it. */
  readonly hasChangedOnDisk: ReadonlySignal<boolean> = computed(
    () => this.isTarget.value && this.tab.origin.value.disk?.version !== this.file.value?.version,
  );
  /** The Unsaved mark. */
  readonly isUnsaved: ReadonlySignal<boolean> = computed(
    () => this.tab.hasChanges.value || this.hasChangedOnDisk.value,
  );

  private readonly tab: Tab;
  private readonly server: Server;
  private queue: Promise<unknown> = Promise.resolve();
  private extrasKept?: Promise<void>;
  private written?: string;

  constructor(tab: Tab, server: Server) {
    this.tab = tab;
    this.server = server;
    effect(() => {
      const [draft, file] = [tab.latest.value, untracked(() => this.file.value)];
      if (!file || !draft || !isOfFile(draft, file.key)) return;
      if (!draft.isUntouched || file.extras || this.extrasKept)
        this.extrasKept = server.keepExtras(JSON.stringify(draft));
    });
  }

  /** Reads the file again. */
  refresh(): Promise<ServedFile | undefined> {
    return this.inTurn(() => this.read());
  }

  /** The draft to go on with for a file: the tab's own if that is unsaved, or else the newest from anywhere. */
  draftFor({ key, extras }: ServedFile): StoredDraft | undefined {
    const { drafts } = this.tab;
    const [ofTab, local, kept] = [drafts.ofTab(), this.newestOf(key), parseDraft(extras)];
    if (ofTab?.isUnsaved && isOfFile(ofTab, key)) return ofTab;
    if (!kept?.origin.disk || (local && local.time >= kept.time)) return local;
    return { ...kept, id: randomId(), origin: { ...kept.origin, disk: { ...kept.origin.disk, key } } };
  }

  /** Deletes a draft, and the command's copy with it. */
  discard({ id, origin }: StoredDraft): void {
    const [{ drafts }, key] = [this.tab, this.file.value?.key];
    drafts.delete(id);
    if (key === undefined || origin.disk?.key !== key) return;
    this.extrasKept = this.server.keepExtras(JSON.stringify(this.newestOf(key) ?? null));
  }

  /** Loads what another browser has saved, if nothing here is unsaved, so that the next edit keeps its pins. */
  catchUp(file: ServedFile): boolean {
    const draft = this.isTarget.value && !this.tab.hasChanges.value ? this.draftFor(file) : undefined;
    if (!draft || draft.isUnsaved || draft.isUntouched || this.tab.drafts.read(draft.id)) return false;
    return draft.cave !== toJson(this.tab.design.value.cave) && this.resume(file, draft);
  }

  /** Whether it was this tab that wrote a version of the file. */
  hasWritten(version: string): boolean {
    return this.written === version;
  }

  /** Goes on with a file's draft, unless the file has changed and the draft has nothing to put in it. */
  resume(file: ServedFile, draft: StoredDraft): boolean {
    const isCurrent = draft.origin.disk?.version === file.version;
    if (!(isCurrent || hasEdits(draft)) || !this.tab.resume(draft)) return false;
    const onDisk = file.bytes && readContent(file.bytes).source;
    const { work } = this.tab.design.value;
    if (onDisk && isCurrent) this.adopt(onDisk, draft);
    else if (onDisk && sourceFingerprint(onDisk) === fileFingerprint(this.tab.design.value, draft.origin.format))
      this.tab.amendOrigin(work, { saved: sourceFingerprint(onDisk), disk: { key: file.key, version: file.version } });
    return true;
  }

  /** How to open the file as it is on disk, with what it cannot hold taken from its `earlier` draft. */
  opening({ key, name, version, format }: ServedFile, earlier?: StoredDraft): Opening {
    return { fileName: name, format, disk: { key, version }, earlier, replacesEarlier: earlier && !hasEdits(earlier) };
  }

  /** Where a new cave belongs if the served file is still blank: in that file. */
  homeFor(cave: Cave): Opening | undefined {
    const file = this.file.value;
    return file && !file.bytes ? { ...this.opening(file), format: formatFor(cave, file), isMade: true } : undefined;
  }

  /**
   * Writes a design to the served file, if that is still at the version that its work began from, or at `over`.
   * Saves wait for each other, so that none mistakes the previous one for a change by another program.
   */
  save(design: Design, format: Format, over?: string): Promise<SaveResult> {
    return this.inTurn(async () => {
      const mine = sourceIn(design, format) as Source;
      const written = await this.server.write(mine, over ?? this.tab.originOf(design.work).disk?.version ?? "unknown");
      const file = (written.isSaved ? this.file.value : await this.read()) as ServedFile;
      const isThere = file.bytes && sourceFingerprint(readContent(file.bytes).source) === sourceFingerprint(mine);
      if (!written.isSaved && !isThere) return { conflict: file, mine };
      const disk = { key: file.key, version: written.isSaved ? written.version : file.version };
      this.written = disk.version;
      batch(() => {
        this.file.value = { ...file, ...disk, format, bytes: documentOf(mine).bytes() };
        this.tab.amendOrigin(design.work, { fileName: file.name, ...savedAs(design, format), disk });
      });
      await this.extrasKept;
      return { saved: mine };
    });
  }

  private newestOf(key: string): StoredDraft | undefined {
    return this.tab.drafts.list().find((draft) => isOfFile(draft, key));
  }

  private async read(): Promise<ServedFile | undefined> {
    this.file.value = await this.server.read();
    return this.file.value;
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

/** A file may be blank for a moment, as in a checkout. What was opened then must not hide its real drafts. */
function isOfFile({ origin, isUntouched, cave }: StoredDraft, key: string): boolean {
  return origin.disk?.key === key && !(isUntouched && cave === toJson(EMPTY_CAVE));
}

/** Whether a draft has changes that belong in its file and are not there yet. */
function hasEdits(draft: StoredDraft): boolean {
  return draft.isUnsaved && changesFile(designIn(draft, "") ?? { work: "", cave: EMPTY_CAVE }, draft.origin);
}

/** The format in which a cave from elsewhere goes into the served file: the file's own, if that can hold it. */
export function formatFor(cave: Cave, { format }: ServedFile): Format {
  return writeCave(cave, format).ok ? format : "json";
}
