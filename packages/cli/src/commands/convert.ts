import { FORMATS, type Format, writeCave } from "@cave/engine/formats";
import { withAllowed } from "@cave/engine/model";
import { Batch, type BatchFile, isBatch, withEnding } from "../files/batch.js";
import type { SearchOptions } from "../files/find.js";
import {
  type Allowing,
  type Loaded,
  load,
  mentionBrokenRules,
  mentionForced,
  readableCave,
  refuseDoubtful,
} from "../files/load.js";
import { headerFor, saveFrom } from "../files/rewrite.js";
import { chooseFormat, type SaveOptions } from "../files/save.js";
import { mentionIgnoredHeader, titled } from "./options.js";

interface ConvertOptions extends SaveOptions, Allowing, SearchOptions {
  readonly name?: string;
}

/** The default format: JSON for text files, grids and caves that are given a title, and text for the rest. */
function usualFormat({ report: { cave, format = "json" } }: Loaded, { output, header, name }: ConvertOptions): Format {
  if (cave?.kind === "grid") return output === undefined ? "json" : format;
  return (FORMATS[format].isFreeText || name) && !header ? "json" : "text";
}

async function convertFile(path: string, options: ConvertOptions, number?: number): Promise<Format> {
  const loaded = await load(path, options);
  refuseDoubtful(loaded);
  const cave = titled(readableCave(loaded), options.name, number);
  mentionBrokenRules(loaded);
  const format = chooseFormat(options, usualFormat(loaded, options));
  await saveFrom(loaded, cave, format, options);
  if (options.force) mentionForced(loaded);
  return format;
}

/** Whether the file at `output` is what converting `source` gives, apart from the title that --name replaces. */
async function isConverted(source: string, output: string, format: Format, options: ConvertOptions): Promise<boolean> {
  const { pick, allow, name } = options;
  const [{ report, reading }, old] = [await load(source, { pick }), await load(output, { pick: 1 })];
  if (!report.cave) return false;
  const cave = withAllowed(titled(report.cave, name && old.report.cave?.name), allow);
  const written = writeCave(cave, format, { header: headerFor(reading, options) });
  return written.ok && written.value.text === old.document.text;
}

/** `cave convert`. */
export async function convert(paths: readonly string[], options: ConvertOptions): Promise<void> {
  if (!isBatch(paths)) {
    mentionIgnoredHeader(options, [await convertFile(paths[0], options)]);
    return;
  }
  const formats = new Map<string, Format>();
  const nameOf = async (member: BatchFile): Promise<string> => {
    const format =
      options.to ?? usualFormat(await load(member.path, { pick: options.pick }), { ...options, output: undefined });
    formats.set(member.path, format);
    return withEnding(member.shortPath, FORMATS[format].endings[0]);
  };
  const batch = await Batch.of(paths, options);
  await batch.writeInto(
    options.output,
    nameOf,
    ({ path, number }, output) => convertFile(path, { ...options, output, to: formats.get(path) }, number),
    (source, output) => isConverted(source, output, formats.get(source) as Format, options),
  );
  mentionIgnoredHeader(options, [...formats.values()]);
}
