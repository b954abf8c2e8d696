import { load, mentionFaults, readableCave } from "../files/load.js";
import { type SaveOptions, saveCave } from "../files/save.js";

/** `cave convert`. With no format asked for, text and grids become JSON, and the rest becomes text. */
export function convert(path: string, options: SaveOptions & { pick?: number }): void {
  const loaded = load(path, options.pick);
  const cave = readableCave(loaded);
  mentionFaults(loaded);
  const { format = "json" } = loaded.report;
  if (cave.kind === "grid") saveCave(cave, options, options.output === undefined ? "json" : format);
  else saveCave(cave, options, format === "text" && !options.header ? "json" : "text");
}
