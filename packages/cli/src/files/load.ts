import type { Cave } from "@cave/engine/caves";
import { type Inspection, OpenDocument, oversizedFile, type ReadFile, readFile } from "@cave/engine/files";
import { count, list } from "@cave/engine/wording";
import { EXIT, Failure } from "../failure.js";
import { PRETTY_LIMIT, prettyDiagnostics } from "../report/pretty.js";
import { placeOf } from "../report/reporter.js";
import { remark } from "../terminal/remarks.js";
import { stderr } from "../terminal/streams.js";
import { painterFor } from "../terminal/text.js";
import { displayName, readBytes } from "./read.js";

const MOST_MENTIONS = 5;

/** One cave from a file, with the file's name for messages. */
export interface Loaded extends Inspection {
  readonly name: string;
  readonly document: OpenDocument;
}

/** Reads a path, or standard input, as a cave file. */
export function openCaveFile(path: string): ReadFile {
  const bytes = readBytes(path);
  return bytes ? readFile(bytes) : oversizedFile();
}

/** Reads and checks the cave in a file. Of several, `pick` must say which. */
export function load(path: string, pick?: number): Loaded {
  const file = openCaveFile(path);
  const name = displayName(path);
  let caves = 0;
  for (const reading of file.readings()) {
    if (reading.ordinal && pick === undefined)
      throw new Failure(`${name} holds several caves`, "take one out with `cave convert FILE --pick 1`.");
    if (++caves !== (pick ?? 1)) continue;
    const document = new OpenDocument(file, { limit: PRETTY_LIMIT, fixes: false }, reading);
    return { ...document.inspection, name, document };
  }
  throw new Failure(`there is no cave ${pick} in ${name}`, `it holds ${count(caves, "cave")}, counted from 1.`);
}

/** Shows a cave's diagnostics in full, and ends the command because of them. */
export function failWithDiagnostics(loaded: Omit<Loaded, "document">, message: string, help?: string): never {
  stderr.writeLines(prettyDiagnostics(loaded, painterFor(stderr)));
  throw new Failure(message, help, EXIT.badCave);
}

/** The cave, or the end of the command if the file cannot be read as one. */
export function readableCave(loaded: Loaded): Cave {
  return loaded.report.cave ?? failWithDiagnostics(loaded, `${loaded.name} cannot be read as a cave`);
}

/** Says what the file holds that the cave does not. */
export function mentionPassedOver({ name, reading: { passedOver = [] } }: Loaded): void {
  if (passedOver.length > 0)
    remark("warning", `left out of ${name}, since a cave cannot hold them: ${list(passedOver)}`);
}

/** Mentions the rules that a cave breaks, for a command that carries on regardless. */
export function mentionFaults(loaded: Loaded): void {
  const { report, name } = loaded;
  mentionPassedOver(loaded);
  const faults = report.diagnostics.filter(({ severity }) => severity !== "note");
  const mentioned = faults
    .sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error"))
    .slice(0, MOST_MENTIONS);
  for (const fault of mentioned) remark("warning", `${placeOf(name, fault)}: ${fault.message} [${fault.code}]`);
  const others = report.counts.error + report.counts.warning - mentioned.length;
  if (others > 0) remark("warning", `${name} has ${count(others, "more fault")}; \`cave validate\` shows them`);
}

/** The cave in a file, which needs only to be readable. Its faults are mentioned. */
export function loadCave(path: string): Cave {
  const loaded = load(path);
  const cave = readableCave(loaded);
  mentionFaults(loaded);
  return cave;
}
