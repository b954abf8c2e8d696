// The public functions that read, check, repair and write.
import Graph from "graphology";
import type { AbstractGraph } from "graphology-types";
import type { Repair } from "../check/repair.js";
import * as repairing from "../check/repair.js";
import type { CheckedReport, ValidateOptions } from "../check/validate.js";
import * as validating from "../check/validate.js";
import type { Format } from "../formats/descriptor.js";
import { FORMATS, formatNames } from "../formats/formats.js";
import * as graphs from "../formats/graph/graphology.js";
import type { Written } from "../formats/reading.js";
import type { WriteOptions } from "../formats/write.js";
import * as writing from "../formats/write.js";
import type { Cave } from "../model/cave.js";
import { CODES } from "../model/codes.js";
import { ok, type Refusal, type Result } from "../model/result.js";
import type { TunnelCave } from "../model/tunnel-cave.js";
import { admitCave, admitTunnels } from "./admit-cave.js";
import {
  andThen,
  bound,
  faultIn,
  flag,
  is,
  isRecord,
  listOf,
  type OrEmpty,
  oneOf,
  optional,
  refusalFor,
  settings,
  tagOf,
  unlessIndex,
} from "./checks.js";

/** A file's text, or its bytes in any of the ways that JavaScript holds them. */
export type FileContent = string | ArrayBufferLike | ArrayBufferView;

const judging = settings<ValidateOptions>("options", {
  allow: optional(listOf(oneOf(CODES))),
  deny: optional(listOf(oneOf(CODES))),
  strict: optional(flag),
  limit: optional(bound),
  fixes: optional(flag),
});
const writeOptions = settings<WriteOptions>("options", { header: optional(oneOf(["short", "full", "five"])) });

const GRAPH_METHODS = ["mapNodes", "mapEdges", "isDirected", "getAttributes"];
const graphology = is(
  "a graphology graph",
  (value) => isRecord(value) && GRAPH_METHODS.every((name) => typeof value[name] === "function"),
);

/** A file's content as the readers take it. */
export function admitContent(input: unknown): Result<string | Uint8Array> {
  if (typeof input === "string") return ok(input);
  const view = ArrayBuffer.isView(input) ? input : undefined;
  const buffer = (view?.buffer ?? input) as ArrayBufferLike;
  if (!tagOf(buffer).endsWith("ArrayBuffer")) {
    const help = "pass the file's content. `validateCave` checks a cave that is already in memory.";
    return { ok: false, error: refusalFor("input", { path: [], wanted: "a text or bytes", found: input, help }) };
  }
  // A buffer that was sent to a worker is empty, and no view of it can be made.
  return ok(buffer.byteLength === 0 ? "" : new Uint8Array(buffer, view?.byteOffset, view?.byteLength));
}

/** The options for judging a cave. `allow` and `deny` may also be one code, or a set of them. */
export function admitJudging(given: unknown): Result<ValidateOptions> {
  if (!isRecord(given)) return judging(unlessIndex(given));
  const { allow, deny, strict, limit, fixes } = given;
  const listed = (codes: unknown): unknown =>
    typeof codes === "string" ? [codes] : codes instanceof Set ? [...codes] : codes;
  return judging({ allow: listed(allow), deny: listed(deny), strict, limit, fixes });
}

/** A refusal as the verdict on a cave: never valid, so that no script passes what it could not check. */
export function reportOf({ code, message, help }: Refusal): CheckedReport {
  const problem = { code: code === "too-large" ? code : "schema", message, help } as const;
  return {
    valid: false,
    diagnostics: [{ ...problem, severity: "error", rooms: [], related: [] }],
    counts: { error: 1, warning: 0, note: 0 },
  };
}

/** Reads and checks a cave in any format, from a file's bytes or text. Bad input gives diagnostics, never a throw. */
export function readCave(input: FileContent, options?: ValidateOptions): CheckedReport {
  const [first] = readCaves(input, options);
  return first;
}

/** Like `readCave`, for each cave in a file. A graph6 or sparse6 file may hold many, and `readCave` takes the first. */
export function* readCaves(input: FileContent, options?: ValidateOptions): Generator<CheckedReport> {
  const [content, chosen] = [admitContent(input), admitJudging(options)];
  if (!content.ok) yield reportOf(content.error);
  else if (!chosen.ok) yield reportOf(chosen.error);
  else yield* validating.readCaves(content.value, chosen.value);
}

/** Checks a cave that a program holds. The diagnostics name rooms but no lines. What is no cave is not valid. */
export function validateCave(cave: Cave, options?: ValidateOptions): CheckedReport {
  const [given, chosen] = [admitCave(cave), admitJudging(options)];
  if (!given.ok) return reportOf(given.error);
  return chosen.ok ? validating.validateCave(given.value, chosen.value) : reportOf(chosen.error);
}

/**
 * Makes a tunnel cave valid by changing the fewest tunnel entries, exactly so up to 100 rooms. In a grid cave it
 * only removes doubled pits. What is no cave comes back as it is, with the reason in `remaining`.
 */
export function repairCave<Kind extends Cave>(cave: Kind): Repair<Kind> {
  const given = admitCave(cave);
  if (given.ok) return repairing.repairCave(given.value as Kind);
  return { cave, changes: [], remaining: reportOf(given.error).diagnostics };
}

/** Writes any cave, valid or not, and lists what the format left out. Refuses if it cannot hold the cave at all. */
export function writeCave(cave: Cave, format: Format, options?: WriteOptions): Result<Written> {
  return andThen(admitCave(cave), (given) => {
    const misfit = oneOf(formatNames())(format);
    if (misfit) return { ok: false, error: refusalFor("format", misfit, "wrong-format") };
    return andThen(writeOptions(options), (chosen) => writing.writeCave(given, format, chosen));
  });
}

/**
 * A cave as a graphology graph. Nodes are "1" to "N", with `description`, `x`, `y` and `tunnels`.
 * A sound cave gives a simple undirected graph; one-way tunnels are directed edges.
 */
export function toGraphology(cave: TunnelCave): OrEmpty<AbstractGraph> {
  const given = admitTunnels(cave);
  return given.ok ? graphs.toGraphology(given.value) : Object.assign(new Graph(), { error: given.error });
}

/** Any graphology graph as a cave, which may not be valid. Rooms are numbered from 1, and described if no node is. */
export function fromGraphology(graph: AbstractGraph): OrEmpty<TunnelCave> {
  const error = faultIn("graph", graph, graphology);
  return error ? { kind: "tunnels", rooms: [], error } : graphs.fromGraphology(graph);
}

/** A file format: its name, its endings with the usual one first, and the kinds of cave that it holds. */
export interface FormatInfo {
  readonly name: Format;
  readonly endings: readonly string[];
  readonly kinds: readonly Cave["kind"][];
}

/** Every format. Later releases may add to them. */
export function listFormats(): FormatInfo[] {
  return formatNames().map((name) => ({
    name,
    endings: [...FORMATS[name].endings],
    kinds: [...FORMATS[name].kinds],
  }));
}
