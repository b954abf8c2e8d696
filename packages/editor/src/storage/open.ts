import type { Cave } from "@cave/engine/caves";
import { FORMAT_ENDINGS, type Format } from "@cave/engine/files";
import { withUsablePositions } from "@cave/engine/maps";
import { list } from "@cave/engine/wording";
import { batch } from "@preact/signals";
import { type Design, designOf, EMPTY_CAVE, readContent } from "../state/design.js";
import { amend, commit, stepBack, work } from "../state/editor.js";
import { notice, notify, sentences } from "../state/notices.js";
import { closeDialog, isPlaying, sideTab, wantedLine } from "../state/screen.js";
import type { Source } from "../state/source.js";
import { resumeDraft, storageTrouble, succeedDraft } from "./autosave.js";
import { type Draft, type Origin, pruneDrafts, randomId } from "./drafts.js";
import { fingerprint, isUnsaved, setOrigin } from "./origins.js";
import type { ServedFile } from "./server.js";
import { fromLink, isShareLink } from "./share-link.js";

const MOST_BYTES = 16 * 2 ** 20;

interface Opening {
  readonly fileName: string;
  readonly format: Format;
  readonly source?: Source;
  readonly disk?: Origin["disk"];
  /** A draft of the same file, which lends its positions. */
  readonly earlier?: Draft;
}

/** Shows other work. What was on screen stays in its own draft, and one step of undo away. */
function switchTo(next: Design): void {
  const leavesUnsaved = work.value !== "" && isUnsaved.value;
  closeDialog();
  isPlaying.value = false;
  if (work.value === "") amend(next);
  else commit(next);
  const where = storageTrouble.value ? "is one Undo away" : "is kept under File, Drafts";
  notice.value = leavesUnsaved
    ? { text: `Your unsaved cave ${where}.`, offer: { label: "Go back to it", run: stepBack } }
    : undefined;
}

/** Opens a cave as a new piece of work. */
export function openCave(cave: Cave, { source, earlier, ...from }: Opening): void {
  const opened = designOf(
    randomId(),
    cave.kind === "tunnels" ? withUsablePositions(cave) : cave,
    source,
    earlier && !earlier.awaitsLayout ? readContent(earlier.cave).cave : undefined,
  );
  if (earlier && !earlier.isUnsaved) succeedDraft(opened.work, earlier);
  pruneDrafts();
  batch(() => {
    setOrigin(opened.work, { ...from, saved: fingerprint(opened, from.format) });
    switchTo(opened);
  });
}

/** Opens a file's content, even if it is broken. Says why if it is no cave at all, and then returns false. */
export function openContent(input: string | Uint8Array, name: string, more: Partial<Opening> = {}): boolean {
  const { cave, source, report, passedOver = [] } = readContent(input);
  const fault = report.cave ? undefined : report.diagnostics.find(({ severity }) => severity === "error");
  const isMendable =
    cave !== undefined || fault?.code === "unclear-layout" || (source.format !== "text" && fault?.code !== "too-large");
  if (isMendable) {
    const fileName = name.includes(".") ? name : name + FORMAT_ENDINGS[source.format][0];
    openCave(cave ?? EMPTY_CAVE, { fileName, format: source.format, source, ...more });
    if (fault) [sideTab.value, wantedLine.value] = ["source", fault.line];
  }
  if (passedOver.length > 0)
    notify({ text: `Saving an edit to ${name} will leave out ${list(passedOver)}.`, isError: true });
  if (fault && !isMendable) notify({ text: `Cannot open ${name}: ${sentences(fault)}`, isError: true });
  return isMendable;
}

export async function openFile(file: File): Promise<void> {
  const bytes = file.size > MOST_BYTES ? undefined : await file.arrayBuffer().catch(() => undefined);
  if (bytes) openContent(new Uint8Array(bytes), file.name);
  else
    notify({
      text: `Cannot open ${file.name}: it is ${file.size > MOST_BYTES ? "too large for the editor" : "not readable"}.`,
      isError: true,
    });
}

/** Asks for a file, and opens it. */
export function pickFile(): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && openFile(input.files[0]);
  input.click();
}

export async function openLink(link: string): Promise<void> {
  const json = await fromLink(link);
  if (json.ok) openContent(json.value, "shared.json");
  else notify({ text: sentences(json.error), isError: true });
}

/** Opens pasted text, which may be a cave or a share link. */
export async function openPasted(text: string): Promise<void> {
  if (isShareLink(text)) await openLink(text);
  else openContent(text, "pasted");
}

/** Opens the served file as it is on disk. One that is missing or empty starts as an empty cave. */
export function openServed({ key, name, version, bytes, format }: ServedFile, earlier?: Draft): boolean {
  const disk = { key, version };
  if (bytes) return openContent(bytes, name, { fileName: name, disk, earlier });
  openCave(EMPTY_CAVE, { fileName: name, format, disk });
  return true;
}

export function openDraft(draft: Draft): boolean {
  return batch(() => {
    const resumed = resumeDraft(draft);
    if (resumed) switchTo(resumed);
    else notify({ text: `The draft of ${draft.origin.fileName} is damaged, and cannot be opened.`, isError: true });
    return resumed !== undefined;
  });
}

const FILES = import.meta.glob<string>("../../../../caves/*", { query: "?raw", import: "default", eager: true });

/** The text of each cave that comes with Cave, by file name. */
export const READY_CAVES: ReadonlyMap<string, string> = new Map(
  Object.entries(FILES).map(([path, text]) => [path.slice(path.lastIndexOf("/") + 1), text]),
);
