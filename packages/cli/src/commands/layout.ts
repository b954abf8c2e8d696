import { layOutCave } from "@cave/engine/map";
import { EXIT, Failure, orFail } from "../failure.js";
import { type Allowing, load, mentionBrokenRules, readableCave } from "../files/load.js";
import { saveFrom } from "../files/rewrite.js";
import { chooseFormat, type SaveOptions } from "../files/save.js";
import { withProgress } from "../terminal/progress.js";

/** `cave layout`. With the default seed it gives the same map as the editor and `cave render`. */
export async function layout(path: string, options: SaveOptions & Allowing & { seed?: string }): Promise<void> {
  const loaded = await load(path, { allow: options.allow, pick: options.pick });
  const cave = readableCave(loaded);
  mentionBrokenRules(loaded);
  if (cave.kind === "grid")
    throw new Failure(
      "a grid cave needs no layout, because its cells already have positions",
      "`cave render` draws it.",
    );
  const placed = withProgress("laying out", (onProgress) => layOutCave(cave, { seed: options.seed, onProgress }));
  await saveFrom(loaded, orFail(placed, EXIT.badCave), chooseFormat(options, "json"), options);
}
