import { MAX_ROOMS } from "../../model/limits.js";
import type { Span } from "../../model/text-edits.js";
import { count, grouped, quoted } from "../../wording/phrases.js";
import type { Decoded } from "../file/decode.js";
import { type Reading, tooManyRooms, unreadable } from "../reading.js";
import { fromNetwork, type NetworkEdge } from "./network.js";
import { BitReader } from "./six-bits.js";

const MAX_EDGES = 2 * MAX_ROOMS;
const HEADER = /^>>(graph|digraph|sparse)6<</;

function graph6Characters(size: number): number {
  return Math.ceil((size * (size - 1)) / 12);
}

/** Whether a text has only graph6's characters, and its first line has the right length or is clearly not a word. */
export function looksLikeGraph6(head: string): boolean {
  if (/^>>(di)?graph6<</.test(head) || /^&[?-~]+[ \t]*(\n[\s&:;?-~]*)?$/.test(head)) return true;
  const [first] = head.split(/\s/, 1);
  if (!/^[?-~]+[ \t]*(\n[\s&:;?-~]*)?$/.test(head)) return false;
  const bits = new BitReader(first);
  return graph6Characters(bits.readSize()) === bits.bitsLeft / 6 || /[?@~]/.test(first.slice(0, -1));
}

/** Whether a text begins as sparse6 does, and has only its characters. */
export function looksLikeSparse6(head: string): boolean {
  return head.startsWith(">>sparse6<<") || /^[:;][?-~]+[ \t]*(\n[\s&:;?-~]*)?$/.test(head);
}

/** The upper triangle of the adjacency matrix, column by column. */
function* graph6Edges(bits: BitReader, size: number): Generator<NetworkEdge> {
  for (let target = 1, source = 0; bits.bitsLeft > 0; source++) {
    for (source += bits.skipZeros(); source >= target; target++) source -= target;
    if (target < size && bits.bitsLeft > 0 && bits.read(1)) yield { source, target, isDirected: false };
    else if (target >= size) return;
  }
}

/** The whole adjacency matrix, row by row. */
function* digraph6Edges(bits: BitReader, size: number): Generator<NetworkEdge> {
  for (let cell = bits.skipZeros(); cell < size * size; cell += 1 + bits.skipZeros()) {
    if (bits.read(1)) yield { source: Math.floor(cell / size), target: cell % size, isDirected: true };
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

/** The edges that are in one list or the other but not both, which is how incremental sparse6 gives a graph. */
function toggled(edges: readonly NetworkEdge[], changes: readonly NetworkEdge[]): NetworkEdge[] {
  const kept = new Map<number, NetworkEdge>();
  for (const edge of [...edges, ...changes]) {
    const key = edge.source * MAX_ROOMS + edge.target;
    if (!kept.delete(key)) kept.set(key, edge);
  }
  return [...kept.values()];
}

/** A line's reading, with the graph that an incremental line after it would change. */
interface LineReading extends Reading {
  readonly graph?: { readonly size: number; readonly edges: readonly NetworkEdge[] };
}

function readLine(line: string, at: Span, roomsLeft: number, above: LineReading["graph"]): LineReading {
  const [mark] = /^[:;&]?/.exec(line) as RegExpExecArray;
  const [isSparse, isDirected] = [mark === ":" || mark === ";", mark === "&"];
  const base = mark === ";" ? above : undefined;
  if (mark === ";" && (!base || base.edges[0]?.isDirected)) {
    const message = "this line lists changes to the graph above it, but there is none to change";
    return unreadable("syntax", { message, help: "incremental sparse6 starts with a whole, undirected graph.", at });
  }
  const body = line.slice(mark.length);
  const help = "each line of a graph6 or sparse6 file is one graph, as nauty writes it. Was it cut off or retyped?";
  const stray = body.search(/[^?-~]/);
  if (stray >= 0) {
    const place = { offset: at.offset + mark.length + stray, length: 1 };
    return unreadable("syntax", {
      message: `${quoted(body[stray])} is not a character of graph6 or sparse6`,
      help,
      at: place,
    });
  }
  const bits = new BitReader(body);
  const size = base?.size ?? bits.readSize();
  if (bits.bitsLeft < 0)
    return unreadable("syntax", { message: "the line ends in the middle of the graph's size", help, at });
  if (size > MAX_ROOMS) return tooManyRooms(`the line claims ${grouped(size)} rooms`, at);
  if (size > roomsLeft) return tooManyRooms("the lines claim far more rooms than they have tunnels for", at);
  const characters = isDirected ? Math.ceil((size * size) / 6) : graph6Characters(size);
  if (!isSparse && bits.bitsLeft / 6 !== characters) {
    const message = `a graph of ${count(size, "room")} takes ${count(characters, "character")} after its size, but this has ${grouped(bits.bitsLeft / 6)}`;
    return unreadable("syntax", { message, help, at });
  }
  const listed: NetworkEdge[] = [];
  for (const edge of (isSparse ? sparse6Edges : isDirected ? digraph6Edges : graph6Edges)(bits, size)) {
    if (listed.push(edge) > MAX_EDGES) return tooManyRooms("the graph has more tunnels than the largest cave", at);
  }
  const edges = base ? toggled(base.edges, listed) : listed;
  const nodes = Array.from({ length: size }, (_, index) => ({ key: `${index}` }));
  return {
    draft: fromNetwork({ nodes, edges }),
    format: isSparse ? "sparse6" : "graph6",
    problems: [],
    spanOf: () => at,
    graph: { size, edges },
    ...(isDirected && { passedOver: ["its digraph6 format"] }),
  };
}

/** Reads each line as a cave, in any of nauty's formats. */
export function* readNauty({ text }: Decoded): Generator<Reading> {
  const hasSeveral = /\S[^\S\n]*\n\s*\S/.test(text.trimStart().replace(HEADER, ""));
  // A few characters can claim a million rooms, so the whole file's claims are held to its length.
  let roomsLeft = MAX_ROOMS + 6 * text.length;
  let ordinal = 0;
  let above: LineReading["graph"];
  for (const { 0: found, index } of text.matchAll(/\S[^\n]*/g)) {
    const skipped = HEADER.exec(found)?.[0].length ?? 0;
    const line = found.slice(skipped).trimEnd();
    if (line === "") continue;
    const { graph, ...reading } = readLine(line, { offset: index + skipped, length: line.length }, roomsLeft, above);
    above = graph;
    roomsLeft -= graph ? Math.max(graph.size, graph.edges.length / 2) : 0;
    ordinal++;
    yield hasSeveral ? { ...reading, ordinal } : reading;
  }
  if (ordinal === 0)
    yield unreadable("syntax", {
      message: "the file has a header but no graph",
      help: "each line after it is one graph.",
    });
}
