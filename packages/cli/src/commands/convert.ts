import { FORMATS } from "@cave/engine/files";
import { load, mentionBrokenRules, readableCave, refuseDoubtful } from "../files/load.js";
import { saveFrom } from "../files/rewrite.js";
import { chooseFormat, type SaveOptions } from "../files/save.js";

/** `cave convert`. With no format asked for, text and grids become JSON, and the rest becomes text. */
export function convert(path: string, options: SaveOptions & { pick?: number }): void {
  const loaded = load(path, options);
  refuseDoubtful(loaded);
  const cave = readableCave(loaded);
  mentionBrokenRules(loaded);
  const { format = "json" } = loaded.report;
  const forGrid = options.output === undefined ? "json" : format;
  const forTunnels = FORMATS[format].isFreeText && !options.header ? "json" : "text";
  saveFrom(loaded, cave, chooseFormat(options, cave.kind === "grid" ? forGrid : forTunnels), options);
}
