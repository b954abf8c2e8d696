import { extname } from "node:path";
import { formatOfName } from "@cave/engine/formats";
import { generateGridCave } from "@cave/engine/generate";
import { gridSvg } from "@cave/engine/map";
import { Failure, orFail } from "../failure.js";
import { emit, saveCave } from "../files/save.js";
import { drawGridMap, GRID_LEGEND, revealed } from "../terminal/grid-map.js";
import { stdout } from "../terminal/streams.js";
import { painterFor } from "../terminal/text.js";
import { withSeed } from "./options.js";

/** `cave grid`. */
export async function grid(
  rows: number,
  columns: number,
  options: { seed?: string; output?: string; pitChance?: number },
): Promise<void> {
  if (!["", ".svg", ".json"].includes(extname(options.output ?? "").toLowerCase())) {
    throw new Failure("cave grid draws only SVG, or saves JSON", "for a course format, use `cave generate --grid`.");
  }
  await withSeed(options.seed, async (seed) => {
    const cave = orFail(generateGridCave({ width: columns, height: rows, seed, pitChance: options.pitChance }));
    if (options.output === undefined) {
      for (const line of drawGridMap(revealed(cave), painterFor(stdout))) stdout.writeLines([line]);
      stdout.writeLines([GRID_LEGEND]);
    } else if (formatOfName(options.output) === "json") await saveCave(cave, options, "json");
    else await emit(gridSvg(cave), options.output);
  });
}
