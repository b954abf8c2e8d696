import { FORMAT_ENDINGS, type Format, writeCave } from "@cave/engine/files";
import { list } from "@cave/engine/wording";
import { sourceIn } from "../state/design.js";
import { design } from "../state/editor.js";
import { notify, sentences } from "../state/notices.js";
import { dialog } from "../state/screen.js";
import { contentOf } from "../state/source.js";
import { download, nameEndingIn } from "./download.js";
import { fingerprint, origin, setOrigin } from "./origins.js";
import { OverwriteDialog } from "./overwrite-dialog.js";
import { putServedFile, servedFile } from "./server.js";

/** The present work as a file's content, with a sentence on what the format leaves out. Says why if there is none. */
function prepare(format: Format): { content: ReturnType<typeof contentOf>; caveat: string } | undefined {
  const { source } = design.value;
  if (source?.isAhead && source.format !== format) {
    notify({
      text: "Not saved: the source text has an error, so what you typed there would be left out. Mend it first, or undo.",
      isError: true,
    });
    return undefined;
  }
  const written = writeCave(design.value.cave, format);
  const file = sourceIn(design.value, format);
  if (!written.ok && !file)
    notify({
      text: sentences(written.error),
      isError: true,
      offer: { label: "Download as JSON", run: () => downloadAs("json") },
    });
  const leftOut = written.ok ? written.value.leftOut : [];
  const caveat =
    leftOut.length === 0
      ? ""
      : ` This format leaves out ${list(leftOut)}. They stay in this browser's draft, and JSON holds them all.`;
  return file && { content: contentOf(file), caveat };
}

/** Whether Save writes to the file that `cave edit` serves, rather than to a download. */
export function savesToDisk(): boolean {
  return servedFile.value !== undefined && origin.value.disk?.key === servedFile.value.key;
}

export function downloadAs(format: Format): void {
  const file = prepare(format);
  if (!file) return;
  const from = origin.value;
  const name = nameEndingIn(
    (format === from.format && /\.[^.]*$/.exec(from.fileName)?.[0]) || FORMAT_ENDINGS[format][0],
  );
  download(file.content, name);
  if (!savesToDisk() && format === from.format)
    setOrigin(design.value.work, { ...from, saved: fingerprint(design.value, format) });
  notify({ text: `Downloaded ${name}.${file.caveat}` });
}

/** Writes the present work to the served file, if that is still at `version`; otherwise it asks first. */
export async function saveToDisk(version: string): Promise<void> {
  const [present, served] = [design.value, servedFile.value];
  const format = savesToDisk() ? origin.value.format : served?.format;
  const file = format && prepare(format);
  if (!served || !file) return;
  try {
    const written = await putServedFile(file.content, version);
    if (!written.isSaved) {
      dialog.value = (
        <OverwriteDialog
          name={served.name}
          onOverwrite={() => saveToDisk(written.version)}
          onDownload={() => downloadAs(format)}
        />
      );
      return;
    }
    servedFile.value = { ...served, version: written.version };
    setOrigin(present.work, {
      fileName: served.name,
      format,
      saved: fingerprint(present, format),
      disk: { key: served.key, version: written.version },
    });
    notify({ text: `Saved ${served.name}.${file.caveat}` });
  } catch (error) {
    notify({
      text: `Not saved: ${(error as Error).message}.`,
      isError: true,
      offer: { label: "Download instead", run: () => downloadAs(format) },
    });
  }
}

/** Saves the present work where it came from. */
export async function save(): Promise<void> {
  const { disk, format } = origin.value;
  if (disk && savesToDisk()) await saveToDisk(disk.version);
  else downloadAs(format);
}
