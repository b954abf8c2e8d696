import { layOutCave } from "@cave/engine/maps";
import { EXIT, Failure, orFail } from "../failure.js";
import { loadCave } from "../files/load.js";
import { saveCave } from "../files/save.js";
import { withProgress } from "../terminal/progress.js";

/** `cave layout`. Without a seed it uses the usual one, so that its map is the editor's and `cave render`'s. */
export function layout(path: string, options: { seed?: string; output?: string }): void {
  const cave = loadCave(path);
  if (cave.kind === "grid")
    throw new Failure("a grid cave needs no layout: its cells have their places", "`cave render` draws it.");
  const placed = withProgress("laying out", (onProgress) => layOutCave(cave, { seed: options.seed, onProgress }));
  saveCave(orFail(placed, EXIT.badCave), options, "json");
}
