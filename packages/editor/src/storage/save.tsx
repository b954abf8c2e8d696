import { extrasLeftOut, FORMATS, type Format, writeCave, writeLike } from "@cave/engine/formats";
import { list } from "@cave/engine/wording";
import { readContent, sourceIn, withoutPlaceholders } from "../state/design.js";
import { design } from "../state/editor.js";
import { dialog, notice, notify, sentences } from "../state/screen.js";
import { contentOf, documentOf } from "../state/source.js";
import { CarryOnDialog } from "./carry-on-dialog.js";
import type { Remembered } from "./disk.js";
import { type DiskFile, formatFor, isOfCommand, MISSING } from "./disk-file.js";
import { download, ifSourceIsReadable, mayDropDownloads, nameEndingIn } from "./download.js";
import { takeJsonOffer } from "./json-offer.js";
import { openFromDisk } from "./open.js";
import { disk, origin, tab } from "./origins.js";
import { pickToSave } from "./picked-file.js";

const SLOW_MS = 500;

const MEMORY: Readonly<Record<Remembered, string>> = {
  command: "The editor remembers them for this file.",
  browser: "Only this browser remembers them for this file.",
  nowhere: "The editor has nowhere to keep them, so they will be lost when you close this page.",
};

/** The current work as a file. */
interface Prepared {
  readonly content: ReturnType<typeof contentOf>;
  /** Says what the file leaves out, and what became of it. */
  readonly report: (done: string, remembered: Remembered, isError?: boolean) => void;
}

/** Goes on with the current cave as a new file in another format, and saves that. */
function carryOnAs(format: Format): void {
  const fileName = nameEndingIn(FORMATS[format].endings[0]);
  tab.open(withoutPlaceholders(design.value), { fileName, format, isMade: true });
  save();
}

/** The button that moves the current work to a new JSON file. */
export const SAVE_AS_JSON = { label: "Save as JSON", run: ifSourceIsReadable(() => carryOnAs("json")) };

/** The current work as a file in a format. Says why if there is none. */
function prepare(format: Format): Prepared | undefined {
  const { source } = design.value;
  if (source?.isAhead && source.format !== format) {
    notify({
      text: "Not saved: the source text has an error, so what you typed there would be left out. Fix it first, or undo.",
      isError: true,
    });
    return undefined;
  }
  const present = design.value;
  const file = sourceIn(present, format);
  if (!file) {
    const written = writeCave(present.cave, format);
    const reason = written.ok
      ? "This cave is quoted in a longer text, and your change cannot be made there."
      : `This cave came as a ${FORMATS[format].title.toLowerCase()}, which cannot hold a change such as adding or removing a room.`;
    if (written.ok || !FORMATS[format].write) dialog.value = <CarryOnDialog reason={reason} onChoose={carryOnAs} />;
    else
      notify({
        text: sentences(written.error),
        isError: true,
        offer: { label: "Download as JSON", run: () => downloadAs("json") },
      });
    return undefined;
  }
  const written = writeLike(present.cave, format, documentOf(file).reading);
  const leftOut = written.ok ? written.value.leftOut : extrasLeftOut(present.cave, FORMATS[format].holds);
  const lost = file.leftOut ? ` The whole file was rewritten, without ${list(file.leftOut)}.` : "";
  const report: Prepared["report"] = (done, remembered, isError) => {
    if (leftOut.length === 0) return notify({ text: done + lost, isError });
    const isOwnFile = present.work === design.value.work && format === origin.value.format;
    const offer = isOwnFile && takeJsonOffer(present, format) ? SAVE_AS_JSON : undefined;
    const text = `${done}${lost} This format leaves out ${list(leftOut)}. ${MEMORY[remembered]} To keep everything in one file, ${offer ? "save" : "download"} it as JSON.`;
    notify({ text, isError: isError || remembered === "nowhere", offer });
  };
  return { content: contentOf(file), report };
}

/** Whether Save writes to a file that the editor already has. */
export function savesToDisk(): boolean {
  return disk.target.value !== undefined;
}

function nameFor(format: Format): string {
  const from = origin.value;
  return nameEndingIn((format === from.format && /\.[^.]*$/.exec(from.fileName)?.[0]) || FORMATS[format].endings[0]);
}

/** Downloads the current cave in a format, and says what that format leaves out. */
export function downloadAs(format: Format): void {
  const file = prepare(format);
  if (!file) return;
  const [from, name] = [origin.value, nameFor(format)];
  download(file.content, name);
  const isKept = FORMATS[format].holds === "all" || tab.recordSave(design.value, format, name).isKept;
  const isFileUnreachable = isOfCommand(from) && !savesToDisk();
  if (!isFileUnreachable && !savesToDisk() && !mayDropDownloads()) tab.noteDownload(format);
  const warning = isFileUnreachable
    ? ` ${from.fileName} itself is not saved: open the address that \`cave edit\` printed for it.`
    : "";
  file.report(`Downloaded ${name}.${warning}`, isKept ? "browser" : "nowhere", isFileUnreachable);
}

/** Writes the current work to a file. It asks first if that is not at the version that the work began from, or `over`. */
async function saveTo(target: DiskFile, format: Format, over?: string): Promise<void> {
  const [present, isOtherCave, file] = [design.value, target.key !== origin.value.disk?.key, prepare(format)];
  if (!file) return;
  const offer = { label: "Download instead", run: () => downloadAs(format) };
  const waiting = { text: `Saving ${target.name}…`, offer };
  const timer = setTimeout(() => notify(waiting), SLOW_MS);
  try {
    const outcome = await disk.save(present, format, target, over);
    if ("remembered" in outcome) return file.report(`Saved ${target.name}.`, outcome.remembered);
    const { conflict, mine } = outcome;
    const { OverwriteDialog } = await import("./overwrite-dialog.js");
    if (notice.value === waiting) notice.value = undefined;
    if (design.value.work !== present.work) throw new Error(`${target.name} has changed on disk`);
    dialog.value = (
      <OverwriteDialog
        name={target.name}
        isOtherCave={isOtherCave || disk.hasWritten(conflict.version)}
        theirs={conflict.version === MISSING ? undefined : readContent(conflict.bytes ?? "").source.text}
        mine={mine.text}
        onOverwrite={() => saveTo(target, format, conflict.version)}
        onDownload={offer.run}
        onTake={() => openFromDisk(target)}
      />
    );
  } catch (error) {
    notify({ text: `Not saved: ${(error as Error).message}.`, isError: true, offer });
  } finally {
    clearTimeout(timer);
  }
}

/** Writes a cave from elsewhere to the file that `cave edit` serves. */
export async function saveToDisk(): Promise<void> {
  const served = disk.file.value;
  if (served) await saveTo(served, formatFor(design.value.cave, served), served.bytes ? undefined : served.version);
}

/** Asks where to save the current work. Where the browser cannot ask, it downloads the work. */
async function saveAsNewFile(format: Format): Promise<void> {
  if (!prepare(format)) return;
  const picked = await pickToSave(nameFor(format), format);
  if (picked === "cancelled") return;
  const file = picked !== "unavailable" && (await disk.refresh(picked).catch(() => undefined));
  if (file) await saveTo(file, format, file.version);
  else downloadAs(format);
}

/** Saves the current work where it came from. */
export async function save(): Promise<void> {
  const [target, from] = [disk.target.value, origin.value];
  if (target) await saveTo(target, from.format);
  else if (isOfCommand(from)) downloadAs(from.format);
  else await saveAsNewFile(from.format);
}
