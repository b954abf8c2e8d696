import { FORMATS, type Format } from "@cave/engine/formats";
import { Batch, type BatchFile, isBatch, withEnding } from "../files/batch.js";
import { type Loaded, load, mentionBrokenRules, readableCave, refuseDoubtful } from "../files/load.js";
import { saveFrom } from "../files/rewrite.js";
import { chooseFormat, type SaveOptions } from "../files/save.js";
import { titled } from "./options.js";

interface ConvertOptions extends SaveOptions {
  readonly pick?: number;
  readonly name?: string;
}

/** The default format: JSON for text files, grids and caves that are given a title, and text for the rest. */
function usualFormat({ report: { cave, format = "json" } }: Loaded, { output, header, name }: ConvertOptions): Format {
  if (cave?.kind === "grid") return output === undefined ? "json" : format;
  return (FORMATS[format].isFreeText || name) && !header ? "json" : "text";
}

async function convertFile(path: string, options: ConvertOptions, number?: number): Promise<void> {
  const loaded = load(path, options);
  refuseDoubtful(loaded);
  const cave = titled(readableCave(loaded), options.name, number);
  mentionBrokenRules(loaded);
  await saveFrom(loaded, cave, chooseFormat(options, usualFormat(loaded, options)), options);
}

/** `cave convert`. */
export async function convert(paths: readonly string[], options: ConvertOptions): Promise<void> {
  if (!isBatch(paths)) {
    await convertFile(paths[0], options);
    return;
  }
  const formats = new Map<BatchFile, Format>();
  const nameOf = (member: BatchFile): string => {
    const format =
      options.to ?? usualFormat(load(member.path, { pick: options.pick }), { ...options, output: undefined });
    formats.set(member, format);
    return withEnding(member.shortPath, FORMATS[format].endings[0]);
  };
  await new Batch(paths).writeInto(options.output, nameOf, (member, output) =>
    convertFile(member.path, { ...options, output, to: formats.get(member) }, member.number),
  );
}
