import { MAX_ROOMS } from "../../cave/limits.js";
import type { Decoded } from "../../document/decode.js";
import type { Span } from "../../document/edits.js";
import { count, grouped, quoted } from "../../wording/phrases.js";
import { type Reading, tooManyRooms, unreadable } from "../reading.js";
import { fromNetwork, type NetworkEdge } from "./network.js";
import { BitReader } from "./six-bits.js";

const MAX_EDGES = 2 * MAX_ROOMS;
const HEADER = /^>>(graph|sparse)6<</;

function graph6Characters(size: number): number {
  return Math.ceil((size * (size - 1)) / 12);
}

/** Only such characters, and a first line that is the right length or is plainly no word. JSON may start alike. */
export function looksLikeGraph6(head: string): boolean {
  if (head.startsWith(">>graph6<<")) return true;
  const [first] = head.split(/\s/, 1);
  if (!/^[?-~]+[ \t]*(\n[\s:?-~]*)?$/.test(head)) return false;
  const bits = new BitReader(first);
  return graph6Characters(bits.readSize()) === bits.bitsLeft / 6 || /[?@~]/.test(first.slice(0, -1));
}

export function looksLikeSparse6(head: string): boolean {
  return head.startsWith(">>sparse6<<") || /^:[?-~]+[ \t]*(\n[\s:?-~]*)?$/.test(head);
}

/** The upper triangle of the adjacency matrix, column by column. */
function* graph6Edges(bits: BitReader, size: number): Generator<NetworkEdge> {
  for (let target = 1, source = 0; bits.bitsLeft > 0; source++) {
    for (source += bits.skipZeros(); source >= target; target++) source -= target;
    if (target < size && bits.bitsLeft > 0 && bits.read(1)) yield { source, target, isDirected: false };
    else if (target >= size) return;
  }
}

/** Pairs of a flag, which moves on to the next vertex, and a vertex to join it to or to jump to. */
function* sparse6Edges(bits: BitReader, size: number): Generator<NetworkEdge> {
  const width = size > 1 ? 32 - Math.clz32(size - 1) : 0;
  for (let target = 0; bits.bitsLeft > width; ) {
    target += bits.read(1);
    const source = bits.read(width);
    if (Math.max(source, target) >= size) return;
    if (source > target) target = source;
    else yield { source, target, isDirected: false };
  }
}

function readLine(line: string, at: Span, roomsLeft: number): Reading {
  const isSparse = line.startsWith(":");
  const body = line.slice(Number(isSparse));
  const help = "each line of a graph6 or sparse6 file is one graph, as nauty writes it. Was it cut or retyped?";
  const stray = body.search(/[^?-~]/);
  if (stray >= 0) {
    const place = { offset: at.offset + Number(isSparse) + stray, length: 1 };
    return unreadable("syntax", { message: `${quoted(body[stray])} cannot stand in a graph's line`, help, at: place });
  }
  const bits = new BitReader(body);
  const size = bits.readSize();
  if (bits.bitsLeft < 0)
    return unreadable("syntax", { message: "the line ends before the graph's size does", help, at });
  if (size > MAX_ROOMS) return tooManyRooms(`the line claims ${grouped(size)} rooms`, at);
  if (size > roomsLeft) return tooManyRooms("the lines claim far more rooms than they have tunnels for", at);
  if (!isSparse && bits.bitsLeft / 6 !== graph6Characters(size)) {
    const message = `a graph of ${count(size, "room")} takes ${count(graph6Characters(size), "character")} after its size, but this has ${grouped(bits.bitsLeft / 6)}`;
    return unreadable("syntax", { message, help, at });
  }
  const edges: NetworkEdge[] = [];
  for (const edge of (isSparse ? sparse6Edges : graph6Edges)(bits, size)) {
    if (edges.push(edge) > MAX_EDGES) return tooManyRooms("the graph has more tunnels than the largest cave", at);
  }
  const nodes = Array.from({ length: size }, (_, index) => ({ key: `${index}` }));
  return {
    draft: fromNetwork({ nodes, edges }),
    format: isSparse ? "sparse6" : "graph6",
    problems: [],
    spanOf: () => at,
  };
}

/** Reads each line as a cave, in either format. */
export function* readNauty({ text }: Decoded): Generator<Reading> {
  const hasSeveral = /\S[^\S\n]*\n\s*\S/.test(text.trimStart().replace(HEADER, ""));
  // A few characters can claim a million rooms, so the whole file's claims are held to its length.
  let roomsLeft = MAX_ROOMS + 6 * text.length;
  let ordinal = 0;
  for (const { 0: found, index } of text.matchAll(/\S[^\n]*/g)) {
    const skipped = HEADER.exec(found)?.[0].length ?? 0;
    const line = found.slice(skipped).trimEnd();
    if (line === "") continue;
    const reading = readLine(line, { offset: index + skipped, length: line.length }, roomsLeft);
    roomsLeft -= reading.draft?.kind === "tunnels" ? reading.draft.rooms.length : 0;
    ordinal++;
    yield hasSeveral ? { ...reading, ordinal } : reading;
  }
  if (ordinal === 0)
    yield unreadable("syntax", {
      message: "the file has a header but no graph",
      help: "each line after it is one graph.",
    });
}
