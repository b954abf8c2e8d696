import { DEFAULT_HAZARDS, hazardsOf } from "../../cave/hazards.js";
import type { TunnelCave } from "../../cave/tunnel-cave.js";
import { plainLine } from "../../wording/plain-text.js";
import { roomPieces } from "../pieces.js";
import type { HeaderShape, Writing } from "../reading.js";
import { headerNumbers } from "./header.js";

const MOST_REMEMBERED = 4096;

/** A large generated cave repeats a few descriptions, so each is checked once, until they prove to be many. */
function hasPlainDescriptions({ rooms }: TunnelCave): boolean {
  const checked = new Set<string>();
  return rooms.every(({ description }) => {
    if (checked.size < MOST_REMEMBERED) {
      if (checked.has(description)) return true;
      checked.add(description);
    }
    return plainLine(description) === description;
  });
}

/** Writes the standard layout, rooms in order. Without `shape`, the header keeps the one that the cave came with. */
export function writeText(cave: TunnelCave, shape: HeaderShape = cave.hazards ? "full" : "short"): Writing {
  const { spiders, pits } = hazardsOf(cave);
  const header = headerNumbers(cave.rooms.length, hazardsOf(cave), shape);
  const leftOut: string[] = [];
  if (header.length < 5 && (cave.hazards?.bats ?? cave.hazards?.supplies) !== undefined)
    leftOut.push("the bat and supply counts");
  if (shape === "short" && (spiders !== DEFAULT_HAZARDS.spiders || pits !== DEFAULT_HAZARDS.pits)) {
    leftOut.push("the hazard counts (a short header means 2 spider rooms and 1 pit)");
  }
  const isPlain = hasPlainDescriptions(cave);
  if (!isPlain) leftOut.push("line breaks, control characters or outer blanks in descriptions");
  function* pieces(): Generator<string> {
    yield `${header.join(" ")}\n`;
    yield* roomPieces(cave.rooms, ({ id, tunnels, description }) => {
      let numbers = `${id}`;
      for (const tunnel of tunnels) numbers += ` ${tunnel}`;
      return `${numbers}\n${isPlain ? description : plainLine(description)}\n`;
    });
  }
  return { pieces: pieces(), leftOut };
}
