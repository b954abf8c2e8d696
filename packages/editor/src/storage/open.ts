import { isZipName, openHandIn } from "@cave/classroom/hand-ins";
import { OpenDocument } from "@cave/engine/edit";
import { FORMATS, isWordName, type ReadFile, readFile, readPage, textNameFor } from "@cave/engine/formats";
import { readFirstDeal } from "@cave/engine/map";
import { type Cave, CODES } from "@cave/engine/model";
import { list } from "@cave/engine/wording";
import { allow } from "../state/allow.js";
import { checkClass } from "../state/class-check.js";
import { EMPTY_CAVE, readContent } from "../state/design.js";
import { stepBack, work } from "../state/editor.js";
import { publishWith } from "../state/publishing.js";
import { closeDialog, isPlaying, notice, notify, sentences, sideTab, wantedLine } from "../state/screen.js";
import { type DiskFile, isOfCommand } from "./disk-file.js";
import { prepareToRead } from "./dot-parser.js";
import { type StoredDraft, sourceFingerprint } from "./drafts.js";
import { disk, tab } from "./origins.js";
import { isPackage, MOST_BYTES, type PickedFile, pickToOpen } from "./picked-file.js";
import { fromLink, isPlayLink, isShareLink } from "./share-link.js";
import type { Opening } from "./tab.js";

/** Runs `change`. If that opens another cave, tells the user where to find the previous one. */
function switchWork(change: () => void): boolean {
  const [before, wasUnsaved] = [work.value, tab.hasChanges.value];
  const where = tab.trouble.value ? "comes back if you press Undo" : "is kept under File → Drafts";
  change();
  if (work.value === before) return false;
  closeDialog();
  isPlaying.value = false;
  notice.value =
    before !== "" && wasUnsaved
      ? { text: `Your unsaved cave ${where}.`, offer: { label: "Go back to it", run: stepBack } }
      : undefined;
  return true;
}

/** Opens a cave that has just been made. If the served file is blank, it belongs there. */
export function openCave(cave: Cave, from: Opening): void {
  const isMade = !from.source && (cave.kind === "grid" || cave.rooms.length > 0);
  switchWork(() => tab.open(cave, { ...from, isMade, ...disk.homeFor(cave) }));
}

/** Opens one of the caves that come with Cave, as a new cave. */
export function openReady(name: string): void {
  const { cave = EMPTY_CAVE, source } = readContent(READY_CAVES.get(name) as string);
  openCave(cave, { fileName: name, format: source.format, source });
}

/** Opens a file's content, even if it is broken. Says why if it is no cave at all, and then returns false. */
export function openContent(
  input: string | Uint8Array,
  name: string,
  more: Partial<Opening> & { readonly modified?: number } = {},
  opensAnyway = false,
  ordinal?: number,
): boolean {
  const isServed = isOfCommand(more);
  const pick = isServed ? Number(new URLSearchParams(location.search).get("pick")) : undefined;
  const {
    cave,
    source,
    report,
    passedOver = [],
    isMeantAsCave = false,
  } = readContent(new OpenDocument(input).picking(ordinal ?? pick));
  const fault = report.cave ? undefined : report.diagnostics.find(({ severity }) => severity === "error");
  const mayBeCave = cave !== undefined || fault?.code === "unclear-layout" || !FORMATS[source.format].isFreeText;
  const canBeOpened = fault?.code !== "too-large" && (mayBeCave || isMeantAsCave);
  if (canBeOpened && !isServed && !opensAnyway && !isMeantAsCave) {
    const offer = { label: "Open it anyway", run: () => openContent(input, name, more, true) };
    notify({ text: `${name === "pasted" ? "The pasted text" : name} does not look like a cave.`, offer });
    return false;
  }
  if (canBeOpened) {
    const fileName = name.includes(".") ? name : name + FORMATS[source.format].endings[0];
    const { modified = Date.now(), ...given } = more;
    const earlier = tab.records.ofText(sourceFingerprint(source), modified);
    // Saving one of a picked file's caves would drop the others.
    const home = source.ordinal && !isServed && { disk: undefined };
    switchWork(() =>
      tab.open(cave ?? EMPTY_CAVE, { fileName, earlier, ...given, ...home, format: source.format, source }),
    );
    if (fault) [sideTab.value, wantedLine.value] = ["source", fault.line];
  }
  if (source.ordinal && !pick && !ordinal)
    notify({ text: "That text holds several caves. This is the first of them." });
  if (passedOver.length > 0)
    notify({ text: `Saving an edit to ${name} will leave out ${list(passedOver)}.`, isError: true });
  if (fault && !canBeOpened) notify({ text: `Cannot open ${name}: ${sentences(fault)}`, isError: true });
  return canBeOpened;
}

/** Opens the cave in a Word document as a text file of its own, since a document is never written. */
async function openWordDocument(file: File): Promise<void> {
  const read = await file
    .arrayBuffer()
    .then((bytes) => openHandIn(file.name, new Uint8Array(bytes)))
    .catch(() => undefined);
  const [name, refusal] = [textNameFor(file.name), read?.decoded.refusal];
  if (!read?.format)
    notify({
      text: `Cannot open ${file.name}: ${refusal ? sentences(refusal) : "it is not readable."}`,
      isError: true,
    });
  else if (openContent(read.decoded.whole, name) && !notice.value)
    notify({ text: `This is the cave from ${file.name}. Save makes ${name}, and leaves the Word document as it is.` });
}

/** Opens the cave in a one-file game or editor as a file of its own, since the page is never written. */
function openPage(name: string, page: ReadFile): void {
  const [{ draft, problems, page: found }] = page.readings();
  if (!page.format) {
    notify({ text: `Cannot open ${name}: ${sentences(problems[0])}`, isError: true });
    return;
  }
  const ownName = name.replace(/\.\w+$/, "") + FORMATS[page.format].endings[0];
  if (!openContent(page.decoded.bytes(), ownName, {}, false, found?.pick)) return;
  if (draft?.allow) allow(CODES.filter((code) => draft.allow?.includes(code)));
  if (draft && found) publishWith(readFirstDeal(found.deal, draft));
  if (!notice.value)
    notify({ text: `This is the cave from ${name}. Save makes ${ownName}, and leaves the page as it is.` });
}

/** Opens a file that was picked, dropped or pasted. */
export async function openFile(file: File): Promise<void> {
  if (isWordName(file.name)) return openWordDocument(file);
  if (isZipName(file.name)) return checkClass([file]);
  const bytes = file.size > MOST_BYTES ? undefined : await file.arrayBuffer().catch(() => undefined);
  const read = bytes && readFile(new Uint8Array(bytes));
  const page = read && readPage(read);
  await prepareToRead((page ?? read)?.format);
  if (page) return openPage(file.name, page);
  if (bytes) openContent(new Uint8Array(bytes), file.name, { modified: file.lastModified });
  else
    notify({
      text: `Cannot open ${file.name}: it is ${file.size > MOST_BYTES ? "too large for the editor" : "not readable"}.`,
      isError: true,
    });
}

/** Opens a picked file so that Save writes it, if it is one that Save may write. */
async function openPicked(picked: PickedFile): Promise<void> {
  const file = await disk.refresh(picked).catch(() => undefined);
  if (file?.bytes && !isPackage(file.name, file.bytes)) openOnDisk(file);
  else await picked.handle.getFile().then(openFile, cannotRead);
}

/** Asks for a file, and opens it. */
export async function pickFile(): Promise<void> {
  const picked = await pickToOpen();
  if (picked === "cancelled") return;
  if (picked !== "unavailable") return openPicked(picked);
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && openFile(input.files[0]);
  input.click();
}

/** Opens the cave in a share link, or says why it cannot. */
export async function openLink(link: string): Promise<void> {
  const json = await fromLink(link);
  if (json.ok) openContent(json.value, "shared.json");
  else notify({ text: sentences(json.error), isError: true });
}

/** Opens pasted text, which may be a cave, a share link or a play link. */
export async function openPasted(text: string): Promise<void> {
  await prepareToRead(readFile(text).format);
  if (isPlayLink(text)) location.hash = text.slice(text.indexOf("#")).trim();
  else if (isShareLink(text)) await openLink(text);
  else openContent(text, "pasted");
}

/** Opens a file as it is on disk, with any `unsaved` positions and pins. A missing or empty one is an empty cave. */
export function openOnDisk(file: DiskFile, unsaved?: Opening["earlier"]): boolean {
  if (!file.bytes) return switchWork(() => tab.open(EMPTY_CAVE, disk.opening(file)));
  if (!openContent(file.bytes, file.name, disk.opening(file, unsaved))) return false;
  const { name, formerRecord } = file;
  if (formerRecord && !unsaved && !notice.value)
    notify({
      text: `${name} looks like a different cave from the one that you saved, so it has not been given that cave's name, pins and positions.`,
      offer: { label: "Use them anyway", run: () => openOnDisk(file, formerRecord) },
    });
  return true;
}

function cannotRead({ message }: Error): void {
  notify({ text: `Cannot read the file: ${message.replace(/\.$/, "")}.`, isError: true });
}

/** Opens a file, by default the current work's, as it is on disk at this moment. */
export async function openFromDisk(wanted = disk.target.value): Promise<void> {
  const file = await disk.refresh(disk.accessTo(wanted)).catch(cannotRead);
  if (file) openOnDisk(file);
}

/** Goes on with a draft. Says so if it is damaged, and then returns false. */
export function openDraft(draft: StoredDraft): boolean {
  if (switchWork(() => tab.resume(draft))) return true;
  notify({ text: `The draft of ${draft.origin.fileName} is damaged, and cannot be opened.`, isError: true });
  return false;
}

const FILES = import.meta.glob<string>("../../../../caves/*", { query: "?raw", import: "default", eager: true });

/** The text of each cave that comes with Cave, by file name. */
export const READY_CAVES: ReadonlyMap<string, string> = new Map(
  Object.entries(FILES).map(([path, text]) => [path.slice(path.lastIndexOf("/") + 1), text]),
);
