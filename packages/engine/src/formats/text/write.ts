import { DEFAULT_HAZARDS, hazardsOf } from "../../cave/hazards.js";
import type { TunnelCave } from "../../cave/tunnel-cave.js";
import { plainLine } from "../../wording/plain-text.js";
import { presentExtras } from "../extras.js";
import type { Written } from "../reading.js";
import { joinRooms } from "../room-text.js";

/** One number ("short") or three ("full"). */
export type HeaderShape = "short" | "full";

/** Writes the standard layout, rooms in order. Without `shape`, the header keeps the one that the cave came with. */
export function writeText(cave: TunnelCave, shape: HeaderShape = cave.hazards ? "full" : "short"): Written {
  const { spiders, pits } = hazardsOf(cave);
  const leftOut = presentExtras(cave, ["name", "positions", "batsAndSupplies", "placement"]);
  if (shape === "short" && (spiders !== DEFAULT_HAZARDS.spiders || pits !== DEFAULT_HAZARDS.pits)) {
    leftOut.push("the hazard counts (a short header means 2 spider rooms and 1 pit)");
  }
  let flattened = false;
  const rooms = joinRooms(cave.rooms, ({ id, tunnels, description }) => {
    const line = plainLine(description);
    flattened ||= line !== description;
    let numbers = `${id}`;
    for (const tunnel of tunnels) numbers += ` ${tunnel}`;
    return `${numbers}\n${line}\n`;
  });
  if (flattened) leftOut.push("line breaks, control characters or outer blanks in descriptions");
  const header = shape === "full" ? `${cave.rooms.length} ${spiders} ${pits}` : cave.rooms.length;
  return { text: `${header}\n${rooms}`, leftOut };
}
