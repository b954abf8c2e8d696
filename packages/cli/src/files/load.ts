import { openHandIn } from "@cave/classroom/hand-ins";
import type { Inspection } from "@cave/engine/check";
import { OpenDocument } from "@cave/engine/edit";
import { type Encoding, isGuess, oversizedFile, type ReadFile } from "@cave/engine/formats";
import { type FirstDeal, readFirstDeal } from "@cave/engine/map";
import type { Cave, Code } from "@cave/engine/model";
import { count, list } from "@cave/engine/wording";
import { EXIT, Failure } from "../failure.js";
import { PRETTY_LIMIT, prettyDiagnostics } from "../report/pretty.js";
import { placeOf } from "../report/reporter.js";
import { isOneOfSeveral, remark } from "../terminal/remarks.js";
import { stderr } from "../terminal/streams.js";
import { painterFor } from "../terminal/text.js";
import { displayName, readBytes, refuseZip } from "./read.js";

const MOST_MENTIONS = 5;

/** One cave from a file, with the file's name for messages. */
export interface Loaded extends Inspection {
  readonly name: string;
  readonly document: OpenDocument;
}

/** The flags of every command that reads a cave. */
export interface Allowing {
  readonly allow?: readonly Code[];
  /** Which cave to take from a file that has several, from 1. */
  readonly pick?: number;
}

/** Reads a path, or standard input, as a cave file. */
export async function openCaveFile(path: string): Promise<ReadFile> {
  refuseZip(path);
  const bytes = readBytes(path);
  return bytes ? openHandIn(path, bytes) : oversizedFile();
}

function doubtAbout({ reading }: OpenDocument): string | undefined {
  return reading.problems.find(({ code }) => code === "unclear-layout")?.message;
}

/** Reads and checks the cave in a file. `pick` chooses one of several, and `force` accepts an unclear layout. */
export async function load(
  path: string,
  { pick, force, allow: allowed = [] }: Allowing & { force?: boolean } = {},
): Promise<Loaded> {
  const file = await openCaveFile(path);
  const name = displayName(path);
  let caves = 0;
  for (const reading of file.readings()) {
    if (reading.ordinal && pick === undefined)
      throw new Failure(
        `${name} holds several caves`,
        "choose one with --pick, such as `--pick 1`. `cave validate` lists them.",
      );
    if (++caves !== (pick ?? 1)) continue;
    const allow = force ? [...allowed, "unclear-layout" as const] : allowed;
    const document = new OpenDocument(file, { limit: PRETTY_LIMIT, fixes: false, allow }, reading);
    return { ...document.inspection, name, document };
  }
  throw new Failure(`there is no cave ${pick} in ${name}`, `it holds ${count(caves, "cave")}, counted from 1.`);
}

/** Shows a cave's diagnostics in full, or among several files its first error, and ends the command because of them. */
export function failWithDiagnostics(loaded: Omit<Loaded, "document">, message: string, help?: string): never {
  const first = isOneOfSeveral() && loaded.report.diagnostics.find(({ severity }) => severity === "error");
  if (first) {
    const cause = `${placeOf(loaded.name, first)}: ${first.message} [${first.code}]`;
    throw new Failure(message, help ?? "`cave validate` shows all its problems.", EXIT.badCave, [cause]);
  }
  stderr.writeLines(prettyDiagnostics(loaded, painterFor(stderr)));
  throw new Failure(message, help, EXIT.badCave);
}

/** Ends the command if the file does not look like a cave, unless --force was given. */
export function refuseDoubtful(loaded: Loaded): void {
  if (doubtAbout(loaded.document) && !loaded.document.allows("unclear-layout"))
    failWithDiagnostics(
      loaded,
      `${loaded.name} does not look like a cave file, so nothing was written`,
      "if Cave has read it the way you intended, run again with --force.",
    );
}

/** Says which doubt --force overruled. Call it only when nothing is left that could refuse the file. */
export function mentionForced({ document, name }: Loaded): void {
  const doubt = doubtAbout(document);
  if (doubt) remark("warning", `${name}: ${doubt}; Cave used it anyway because of --force`);
}

/** The cave, or the end of the command if the file cannot be read as one. */
export function readableCave(loaded: Loaded): Cave {
  return loaded.report.cave ?? failWithDiagnostics(loaded, `${loaded.name} cannot be read as a cave`);
}

/** Warns about the parts of the file that a cave cannot store. */
function mentionPassedOver({ name, reading: { passedOver = [] } }: Loaded): void {
  if (passedOver.length > 0)
    remark("warning", `these parts of ${name} were left out, because a cave cannot store them: ${list(passedOver)}`);
}

/** Says so if a file's letters are a guess. `keepsBytes` is for an output that has the file's own bytes. */
export function mentionGuess(name: string, encoding: Encoding, keepsBytes = false): void {
  if (!isGuess(encoding)) return;
  const odds = encoding === "unknown" ? "is probably wrong" : "may be wrong";
  const outcome = keepsBytes
    ? "its bytes are kept as they are"
    : `the guess, Windows-1252, ${odds}, so check its letters`;
  remark("warning", `${name} is not UTF-8, and its encoding is a guess: ${outcome}`);
}

/** Warns about skipped parts, a guessed encoding and broken rules, for a command that carries on anyway. */
export function mentionFaults(loaded: Loaded): void {
  mentionPassedOver(loaded);
  mentionGuess(loaded.name, loaded.document.encoding);
  mentionBrokenRules(loaded);
}

/** Says what Cave assumed in order to read the file. */
export function mentionAssumptions({ report, name }: Loaded): void {
  for (const each of report.diagnostics.filter(({ code }) => code === "assumption").slice(0, MOST_MENTIONS))
    remark("note", `${placeOf(name, each)}: ${each.message}`);
}

/** Mentions the assumptions and the first few of a cave's errors and warnings, and counts the rest. */
export function mentionBrokenRules(loaded: Loaded): void {
  const { report, name } = loaded;
  mentionAssumptions(loaded);
  const faults = report.diagnostics.filter(({ severity }) => severity !== "note");
  const mentioned = faults
    .sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error"))
    .slice(0, MOST_MENTIONS);
  for (const fault of mentioned) remark("warning", `${placeOf(name, fault)}: ${fault.message} [${fault.code}]`);
  const others = report.counts.error + report.counts.warning - mentioned.length;
  if (others > 0) remark("warning", `${name} has ${count(others, "more problem")}; \`cave validate\` shows them`);
}

/** The flags, filled in with the choices of the one-file game that was loaded. Other rules replace those choices. */
export function withGameChoices<Flags extends Pick<FirstDeal, "rules" | "classic">>(
  { reading: { page, draft } }: Loaded,
  flags: Flags,
  wanted: readonly (keyof FirstDeal & keyof Flags)[],
): Flags {
  if (!page || !draft || flags.rules || flags.classic) return flags;
  const deal = readFirstDeal(page.deal, draft);
  return { ...flags, ...Object.fromEntries(wanted.map((key) => [key, flags[key] ?? deal[key]])) };
}
