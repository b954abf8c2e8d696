import { MAX_FILE_BYTES } from "../../model/limits.js";
import { ok, type Result, refuse } from "../../model/result.js";
import type { TunnelCave } from "../../model/tunnel-cave.js";
import { count } from "../../wording/phrases.js";
import type { Writing } from "../reading.js";
import { forEachEdge } from "./network.js";
import { BitWriter } from "./six-bits.js";

/** The tunnels in order, each as its higher room index × the size + its lower, and all that these formats lose. */
function pairsOf(cave: TunnelCave): { pairs: Float64Array; leftOut: string[] } {
  const pairs: number[] = [];
  let hasOneWay = false;
  const leftOut = forEachEdge(cave, (source, target, isDirected) => {
    pairs.push(Math.max(source, target) * cave.rooms.length + Math.min(source, target));
    hasOneWay ||= isDirected;
  });
  if (hasOneWay) leftOut.push("the direction of one-way tunnels");
  return { pairs: new Float64Array(pairs).sort(), leftOut };
}

function endsOf(pair: number, size: number): { lower: number; higher: number } {
  const higher = Math.floor(pair / size);
  return { lower: pair - higher * size, higher };
}

function* line(prefix: string, bits: BitWriter): Generator<string> {
  yield prefix;
  yield* bits.pieces();
  yield "\n";
}

/** Writes graph6, whose size grows with the square of the number of rooms. */
export function writeGraph6(cave: TunnelCave): Result<Writing> {
  const size = cave.rooms.length;
  const cells = (size * (size - 1)) / 2;
  if (cells / 6 > MAX_FILE_BYTES - 9)
    return refuse(
      "cannot-write",
      `a graph6 file of ${count(size, "room")} would be larger than the limit for a file`,
      "write it as sparse6.",
    );
  const { pairs, leftOut } = pairsOf(cave);
  const bits = new BitWriter(cells);
  bits.writeSize(size);
  const start = bits.position;
  for (const pair of pairs) {
    const { lower, higher } = endsOf(pair, size);
    bits.position = start + (higher * (higher - 1)) / 2 + lower;
    if (lower < higher) bits.write(1, 1);
  }
  bits.position = start + cells;
  if (pairs.some((pair) => pair % (size + 1) === 0)) leftOut.unshift("the loop tunnel (sparse6 keeps it)");
  if (pairs.some((pair, index) => pair === pairs[index - 1])) leftOut.push("doubled tunnels");
  return ok({ pieces: line("", bits), leftOut });
}

/** Writes sparse6, which also holds loops and doubled tunnels. */
export function writeSparse6(cave: TunnelCave): Writing {
  const size = cave.rooms.length;
  const { pairs, leftOut } = pairsOf(cave);
  const width = size > 1 ? 32 - Math.clz32(size - 1) : 0;
  const bits = new BitWriter(2 * (width + 1) * pairs.length);
  bits.writeSize(size);
  const step = 1 << width;
  let current = 0;
  for (const pair of pairs) {
    const { lower, higher } = endsOf(pair, size);
    if (higher > current + 1) bits.write(step + higher, width + 1);
    bits.write((higher === current + 1 ? step : 0) + lower, width + 1);
    current = higher;
  }
  // Padding is ones, except where that would read as a loop on the last vertex.
  const padding = (6 - (bits.position % 6)) % 6;
  const wouldLoop = size === 2 ** width && current === size - 2 && padding > width;
  bits.write(2 ** (padding - Number(wouldLoop)) - 1, padding);
  return { pieces: line(":", bits), leftOut };
}
