import { extrasLeftOut, FORMATS, type Format, writeCave } from "@cave/engine/formats";
import { list } from "@cave/engine/wording";
import { readContent, sourceIn } from "../state/design.js";
import { design } from "../state/editor.js";
import { dialog, notice, notify, sentences } from "../state/screen.js";
import { contentOf } from "../state/source.js";
import { formatFor } from "./disk.js";
import { download, nameEndingIn } from "./download.js";
import { openFromDisk } from "./open.js";
import { disk, origin, tab } from "./origins.js";
import { OverwriteDialog } from "./overwrite-dialog.js";

const SLOW_MS = 500;

/** The current work as a file's content, with a sentence on what the format leaves out. Says why if there is none. */
function prepare(format: Format): { content: ReturnType<typeof contentOf>; caveat: string } | undefined {
  const { source } = design.value;
  if (source?.isAhead && source.format !== format) {
    notify({
      text: "Not saved: the source text has an error, so what you typed there would be left out. Fix it first, or undo.",
      isError: true,
    });
    return undefined;
  }
  const written = writeCave(design.value.cave, format);
  const file = sourceIn(design.value, format);
  if (written.ok && !file)
    notify({
      text: "Not saved: the cave is quoted in a longer text, and this change cannot be made there. Finish the cave, or download it as a file of its own.",
      isError: true,
      offer: { label: "Download as JSON", run: () => downloadAs("json") },
    });
  if (!written.ok && !file)
    notify({
      text: FORMATS[format].write
        ? sentences(written.error)
        : `Not saved: a ${FORMATS[format].title.toLowerCase()} cannot hold this change, such as adding or removing a room. Text or JSON can.`,
      isError: true,
      offer: { label: "Download as JSON", run: () => downloadAs("json") },
    });
  const leftOut = written.ok ? written.value.leftOut : extrasLeftOut(design.value.cave, FORMATS[format].holds);
  const caveat =
    leftOut.length === 0
      ? ""
      : ` This format leaves out ${list(leftOut)}. The editor remembers them for this file. To keep everything in one file, download it as JSON.`;
  const lost = file?.leftOut ? ` The whole file was rewritten, without ${list(file.leftOut)}.` : "";
  return file && { content: contentOf(file), caveat: lost + caveat };
}

/** Whether Save writes to the file that `cave edit` serves, rather than to a download. */
export function savesToDisk(): boolean {
  return disk.isTarget.value;
}

/** Downloads the current cave in a format, and says what that format leaves out. */
export function downloadAs(format: Format): void {
  const file = prepare(format);
  if (!file) return;
  const from = origin.value;
  const name = nameEndingIn(
    (format === from.format && /\.[^.]*$/.exec(from.fileName)?.[0]) || FORMATS[format].endings[0],
  );
  download(file.content, name);
  tab.noteDownload(format);
  const isFileUnreachable = from.disk && !savesToDisk();
  const warning = isFileUnreachable
    ? ` ${from.fileName} itself is not saved: open the address that \`cave edit\` printed for it.`
    : "";
  notify({ text: `Downloaded ${name}.${warning}${file.caveat}`, isError: isFileUnreachable });
}

/**
 * Writes the current work to the served file. It asks first if that would replace anything but the version that the
 * work began from, or `over`.
 */
export async function saveToDisk(over?: string): Promise<void> {
  const [present, served, isOtherCave] = [design.value, disk.file.value, !savesToDisk()];
  const format = isOtherCave ? served && formatFor(present.cave, served) : origin.value.format;
  const file = format && prepare(format);
  if (!served || !file) return;
  const offer = { label: "Download instead", run: () => downloadAs(format) };
  const waiting = { text: `Saving ${served.name}…`, offer };
  const timer = setTimeout(() => notify(waiting), SLOW_MS);
  try {
    const outcome = await disk.save(
      present,
      format,
      over ?? (isOtherCave && !served.bytes ? served.version : undefined),
    );
    if ("saved" in outcome) return notify({ text: `Saved ${served.name}.${file.caveat}` });
    const { bytes, version } = outcome.conflict;
    if (notice.value === waiting) notice.value = undefined;
    if (design.value.work !== present.work) throw new Error(`${served.name} has changed on disk`);
    dialog.value = (
      <OverwriteDialog
        name={served.name}
        isOtherCave={isOtherCave || disk.hasWritten(version)}
        theirs={bytes ? readContent(bytes).source.text : ""}
        mine={outcome.mine.text}
        onOverwrite={() => saveToDisk(version)}
        onDownload={offer.run}
        onTake={openFromDisk}
      />
    );
  } catch (error) {
    notify({ text: `Not saved: ${(error as Error).message}.`, isError: true, offer });
  } finally {
    clearTimeout(timer);
  }
}

/** Saves the current work where it came from. */
export async function save(): Promise<void> {
  if (savesToDisk()) await saveToDisk();
  else downloadAs(origin.value.format);
}
