import { COUNTED_KINDS, DEFAULT_HAZARDS, HAZARDS, hazardsOf } from "../../model/hazards.js";
import { MAX_ROOMS } from "../../model/limits.js";
import type { Room, TunnelCave } from "../../model/tunnel-cave.js";
import { list } from "../../wording/phrases.js";
import { plainLine } from "../../wording/safe-text.js";
import { type HeaderShape, roomPieces, type Writing } from "../reading.js";
import { HEADER_KINDS, headerNumbers } from "./header.js";

// The standard layout, which students' programs expect: its writer, and a fast reader for just that shape.

const HEADER = /^(0|[1-9]\d{0,6})(?: (0|[1-9]\d{0,6}) (0|[1-9]\d{0,6}))?\n/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a description with these needs the tolerant reader
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/;
const SPACE = 32;
const NEWLINE = 10;
const ZERO = 48;
const MOST_REMEMBERED = 4096;

function isPlainEdge(code: number): boolean {
  return code > SPACE && code < 127;
}

/**
 * Reads a file that is exactly as Cave writes it, in one pass and with little memory, and tells where each
 * room's line starts. Returns undefined at the first difference, which leaves the file to the tolerant reader.
 */
export function readStandardLayout(text: string): { cave: TunnelCave; starts: Int32Array } | undefined {
  const header = HEADER.exec(text);
  const size = Number(header?.[1]);
  if (!header || size > MAX_ROOMS || size > text.length) return undefined;

  let offset = header[0].length;
  const numberBefore = (terminator: number): number => {
    const start = offset;
    let value = 0;
    for (let digit = text.charCodeAt(offset) - ZERO; digit >= 0 && digit <= 9; digit = text.charCodeAt(offset) - ZERO) {
      value = value * 10 + digit;
      offset++;
    }
    const isPadded = offset - start > 1 && text.charCodeAt(start) === ZERO;
    return offset > start && offset - start < 10 && !isPadded && text.charCodeAt(offset++) === terminator ? value : -1;
  };

  const rooms = new Array<Room>(size);
  const starts = new Int32Array(size);
  for (let index = 0; index < size; index++) {
    starts[index] = offset;
    const id = numberBefore(SPACE);
    const tunnels = [numberBefore(SPACE), numberBefore(SPACE), numberBefore(NEWLINE)];
    const end = text.indexOf("\n", offset);
    if (id !== index + 1 || (tunnels[0] | tunnels[1] | tunnels[2] | end) < 0) return undefined;
    if (end > offset && !(isPlainEdge(text.charCodeAt(offset)) && isPlainEdge(text.charCodeAt(end - 1))))
      return undefined;
    rooms[index] = { id, tunnels, description: text.slice(offset, end) };
    offset = end + 1;
  }
  if (offset !== text.length || CONTROL.test(text)) return undefined;
  const hazards = header[2] === undefined ? undefined : { spiders: Number(header[2]), pits: Number(header[3]) };
  return { cave: { kind: "tunnels", ...(hazards && { hazards }), rooms }, starts };
}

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
  const held: readonly string[] = HEADER_KINDS.slice(0, Math.max(2, header.length - 1));
  const lost = COUNTED_KINDS.filter((kind) => !held.includes(kind) && cave.hazards?.[kind] !== undefined);
  if (lost.length > 0) leftOut.push(`the number of ${list(lost.map((kind) => `${HAZARDS[kind].unit}s`))}`);
  if (shape === "short" && (spiders !== DEFAULT_HAZARDS.spiders || pits !== DEFAULT_HAZARDS.pits)) {
    leftOut.push("the hazard counts (a short header means 2 spider rooms and 1 pit)");
  }
  const isPlain = hasPlainDescriptions(cave);
  if (!isPlain) leftOut.push("line breaks, control characters or spaces at either end of descriptions");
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
