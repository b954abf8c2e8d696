import { basename, resolve, sep } from "node:path";
import { caveMadeOut, classPage, type HandIn, studyCave, type Unchecked } from "@cave/classroom/report";
import { OpenDocument } from "@cave/engine/edit";
import { sizeOf, summarise } from "@cave/engine/model";
import { count, list } from "@cave/engine/wording";
import { EXIT, Failure } from "../failure.js";
import { isPagePath } from "../files/find.js";
import { type Search, searchPaths, takeIn } from "../files/intake.js";
import type { Allowing } from "../files/load.js";
import { displayName } from "../files/read.js";
import { emit, isFile } from "../files/save.js";
import { mentionSkipped } from "../files/strays.js";
import type { Skipped } from "../report/reporter.js";
import { progressLine, withProgress } from "../terminal/progress.js";
import { complain, remark } from "../terminal/remarks.js";
import { stdout } from "../terminal/streams.js";

/** How many caves get a section of their own, and how many caves and files the page lists at all. */
const MOST_STUDIED = 200;
const MOST_LISTED = 2000;
/** Enough to mark every faulty room of a cave that is drawn. */
const MOST_FINDINGS = 1000;

interface Gathered {
  readonly handIns: HandIn[];
  readonly skipped: Skipped[];
  readonly failed: (Skipped & { readonly failure: Failure })[];
  isCut?: boolean;
}

function handInOf(document: OpenDocument, name: string, isStudied: boolean): HandIn {
  const { cave: _, ...report } = document.report;
  const cave = caveMadeOut(document);
  return {
    name,
    totals: document.inspection.totals,
    report: isStudied ? report : { ...report, diagnostics: [] },
    ...(cave && { size: sizeOf(cave), summary: summarise(cave) }),
    ...(isStudied && { study: studyCave(document) }),
  };
}

async function gather(searches: Search[], nameOf: (path: string) => string, { allow }: Allowing): Promise<Gathered> {
  const gathered: Gathered = { handIns: [], skipped: [], failed: [] };
  const { handIns, skipped, failed } = gathered;
  const files = Math.min(MOST_LISTED, searches.flatMap(({ found }) => found).length);
  const progress = progressLine("checking");
  let done = 0;
  try {
    for await (const taken of takeIn(searches)) {
      progress.show(Math.min(1, done++ / files));
      if ("failure" in taken) failed.push({ ...taken, reason: taken.failure.message });
      else if ("reason" in taken) skipped.push(taken);
      else
        for (const reading of taken.file.readings()) {
          if (handIns.length === MOST_LISTED) return { ...gathered, isCut: true };
          const document = new OpenDocument(taken.file, { allow, limit: MOST_FINDINGS, fixes: false }, reading);
          const name = nameOf(taken.path) + (reading.ordinal ? ` #${reading.ordinal}` : "");
          handIns.push(handInOf(document, name, handIns.length < MOST_STUDIED));
        }
    }
    return gathered;
  } finally {
    progress.clear();
  }
}

function limitsOf({ handIns, skipped, failed, isCut }: Gathered): string[] {
  const unlisted = skipped.length + failed.length - MOST_LISTED;
  return [
    handIns.length > MOST_STUDIED && `Only the first ${MOST_STUDIED} caves are drawn, repaired, analysed and compared.`,
    isCut && `There are more than the ${count(MOST_LISTED, "cave")} in the table.`,
    unlisted > 0 && `Not listed: ${count(unlisted, "more file")} that went unchecked.`,
  ].flatMap((sentence) => sentence || []);
}

/** `cave report`. Faulty caves are what it tells of, so only a path that cannot be read fails it. */
export async function report(paths: readonly string[], options: Allowing & { output?: string }): Promise<void> {
  const { output } = options;
  if (isFile(output) ? !isPagePath(output) : output === undefined && stdout.isTerminal)
    throw new Failure("the report is a web page", "name an .html file after -o, such as `-o class.html`.");
  const searches = searchPaths(paths, output);
  const folder = paths.length === 1 ? resolve(paths[0]) + sep : undefined;
  const nameOf = (path: string): string =>
    folder && resolve(path).startsWith(folder) ? resolve(path).slice(folder.length) : displayName(path);

  const gathered = await gather(searches, nameOf, options);
  const { handIns, skipped, failed } = gathered;
  for (const { failure } of failed) complain(failure.message, failure.help);
  mentionSkipped(skipped);
  if (failed.length > 0) process.exitCode = EXIT.badCall;
  if (handIns.length === 0) return;

  const unchecked = [...failed, ...skipped.filter(({ help }) => help), ...skipped.filter(({ help }) => !help)]
    .slice(0, MOST_LISTED)
    .map(({ path, reason, help }): Unchecked => ({ name: nameOf(path), reason, help }));
  const title = `Report on ${list(
    paths.map((path) => basename(resolve(displayName(path)))),
    "and",
    4,
  )}`;
  const limits = limitsOf(gathered);
  emit([withProgress("drawing", (onProgress) => classPage({ title, handIns, unchecked, limits }, onProgress))], output);
  if (limits.length > 0)
    remark("warning", `the page is cut short. ${limits.join(" ")} \`cave validate --format csv\` lists every file`);
  const valid = handIns.filter((handIn) => handIn.report.valid).length;
  if (isFile(output))
    remark("note", `wrote ${output}: ${count(handIns.length, "cave")}, ${count(valid, "valid", "valid")}`);
}
