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
import { type OrEmpty, ok, type Refusal, type Result } from "../model/result.js";
import type { TunnelCave } from "../model/tunnel-cave.js";
import { andThen, asOptions, finiteLimit, isRecord, mustBe, mustBeOneOf, tagOf, unlessIndex } from "./arguments.js";
import { asCave, asTunnelCave } from "./cave-argument.js";

/** A file's text, or its bytes in any of the ways that JavaScript holds them. */
export type FileContent = string | ArrayBufferLike | ArrayBufferView;

const GRAPH_METHODS = ["mapNodes", "mapEdges", "isDirected", "getAttributes"];

/** A file's content as the readers take it. */
export function asContent(input: unknown): Result<string | Uint8Array> {
  if (typeof input === "string") return ok(input);
  const view = ArrayBuffer.isView(input) ? input : undefined;
  const buffer = (view?.buffer ?? input) as ArrayBufferLike;
  if (!tagOf(buffer).endsWith("ArrayBuffer")) {
    const help = "pass the file's content. `validateCave` checks a cave that is already in memory.";
    return { ok: false, error: mustBe("input", "a string or bytes", input, help) };
  }
  // A buffer that was sent to a worker is empty, and no view of it can be made.
  return ok(buffer.byteLength === 0 ? "" : new Uint8Array(buffer, view?.byteOffset, view?.byteLength));
}

/** The options for checking a cave. `allow` and `deny` may also be one code, or a set of them. */
export function asValidateOptions(given: unknown): Result<ValidateOptions> {
  if (!isRecord(given)) return asOptions("options", unlessIndex(given as ValidateOptions), "validateOptions");
  const { allow, deny, strict, limit, fixes } = given;
  const listed = (codes: unknown): unknown =>
    typeof codes === "string" ? [codes] : codes instanceof Set ? [...codes] : codes;
  const options = { allow: listed(allow), deny: listed(deny), strict, limit: finiteLimit(limit), fixes };
  return asOptions("options", options as ValidateOptions, "validateOptions");
}

/** A refusal as a report. It is never valid, so that no script passes what it could not check. */
function reportOf({ code, message, help }: Refusal): CheckedReport {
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
  const [content, chosen] = [asContent(input), asValidateOptions(options)];
  if (!content.ok) yield reportOf(content.error);
  else if (!chosen.ok) yield reportOf(chosen.error);
  else yield* validating.readCaves(content.value, chosen.value);
}

/** Checks a cave that a program holds. The diagnostics name rooms but no lines. Anything but a cave is invalid. */
export function validateCave(cave: Cave, options?: ValidateOptions): CheckedReport {
  const [given, chosen] = [asCave(cave), asValidateOptions(options)];
  if (!given.ok) return reportOf(given.error);
  return chosen.ok ? validating.validateCave(given.value, chosen.value) : reportOf(chosen.error);
}

/**
 * Makes a tunnel cave valid by changing the fewest tunnel entries, exactly so up to 100 rooms. In a grid cave it
 * only removes doubled pits. Anything but a cave comes back as it is, with the reason in `remaining`.
 */
export function repairCave<Kind extends Cave>(cave: Kind): Repair<Kind> {
  const given = asCave(cave);
  if (given.ok) return repairing.repairCave(given.value as Kind);
  return { cave, changes: [], remaining: reportOf(given.error).diagnostics };
}

/** Writes any cave, valid or not, and lists what the format left out. Refuses if it cannot hold the cave at all. */
export function writeCave(cave: Cave, format: Format, options?: WriteOptions): Result<Written> {
  return andThen(asCave(cave), (given) => {
    if (!formatNames().includes(format))
      return { ok: false, error: { ...mustBeOneOf("format", formatNames(), format), code: "wrong-format" } };
    return andThen(asOptions("options", options, "writeOptions"), (chosen) => writing.writeCave(given, format, chosen));
  });
}

/**
 * A cave as a graphology graph. Nodes are "1" to "N", with `name`, `area`, `description`, `x`, `y` and `tunnels`.
 * A valid cave gives a simple undirected graph; one-way tunnels are directed edges.
 */
export function toGraphology(cave: TunnelCave): OrEmpty<AbstractGraph> {
  const given = asTunnelCave(cave);
  return given.ok ? graphs.toGraphology(given.value) : Object.assign(new Graph(), { error: given.error });
}

/** Any graphology graph as a cave, which may not be valid. Rooms are numbered from 1, and described if no node is. */
export function fromGraphology(graph: AbstractGraph): OrEmpty<TunnelCave> {
  const isGraph = isRecord(graph) && GRAPH_METHODS.every((name) => typeof graph[name] === "function");
  if (isGraph) return graphs.fromGraphology(graph);
  return { kind: "tunnels", rooms: [], error: mustBe("graph", "a graphology graph", graph) };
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
