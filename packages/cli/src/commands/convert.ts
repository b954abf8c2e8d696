import { load, mentionFaults, readableCave } from "../files/load.js";
import { type SaveOptions, saveCave } from "../files/save.js";

/** `cave convert`. With no format asked for, text becomes JSON and anything else becomes text. */
export function convert(path: string, options: SaveOptions): void {
  const loaded = load(path);
  const cave = readableCave(loaded);
  mentionFaults(loaded);
  saveCave(cave, options, loaded.report.format === "text" && !options.header ? "json" : "text");
}
