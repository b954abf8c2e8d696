import { layOutCave } from "@cave/engine/map";
import { EXIT, Failure, orFail } from "../failure.js";
import { type Allowing, load, mentionBrokenRules, readableCave } from "../files/load.js";
import { saveFrom } from "../files/rewrite.js";
import { chooseFormat, type SaveOptions } from "../files/save.js";
import { withProgress } from "../terminal/progress.js";

/** `cave layout`. Without a seed it uses the usual one, so that its map is the editor's and `cave render`'s. */
export async function layout(path: string, options: SaveOptions & Allowing & { seed?: string }): Promise<void> {
  const loaded = load(path, { allow: options.allow });
  const cave = readableCave(loaded);
  mentionBrokenRules(loaded);
  if (cave.kind === "grid")
    throw new Failure("a grid cave needs no layout: its cells have their places", "`cave render` draws it.");
  const placed = withProgress("laying out", (onProgress) => layOutCave(cave, { seed: options.seed, onProgress }));
  await saveFrom(loaded, orFail(placed, EXIT.badCave), chooseFormat(options, "json"), options);
}
