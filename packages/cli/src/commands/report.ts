import { basename, resolve, sep } from "node:path";
import { ClassReport, MOST_LISTED } from "@cave/classroom/report";
import { count, list } from "@cave/engine/wording";
import { EXIT, Failure } from "../failure.js";
import { isPagePath, type SearchOptions } from "../files/find.js";
import { type Search, searchPaths, takeIn } from "../files/intake.js";
import type { Allowing } from "../files/load.js";
import { displayName } from "../files/read.js";
import { emit, isFile } from "../files/save.js";
import { mentionSkipped } from "../files/strays.js";
import type { Skipped } from "../report/reporter.js";
import { progressLine, withProgress } from "../terminal/progress.js";
import { complain, remark } from "../terminal/remarks.js";
import { stdout } from "../terminal/streams.js";

/** Adds the files to the report until it is full. Gives those that were skipped, and those that could not be read. */
async function addFiles(classReport: ClassReport, searches: Search[], nameOf: (path: string) => string) {
  const skipped: Skipped[] = [];
  const failures: Failure[] = [];
  const files = Math.min(MOST_LISTED, searches.flatMap(({ found }) => found).length);
  const progress = progressLine("checking");
  let done = 0;
  try {
    for await (const taken of takeIn(searches)) {
      progress.show(Math.min(1, done++ / files));
      const name = nameOf(taken.path);
      if ("failure" in taken) {
        failures.push(taken.failure);
        classReport.addUnchecked({ name, reason: taken.failure.message, cannotBeOpened: true });
      } else if ("reason" in taken) {
        skipped.push(taken);
        classReport.addUnchecked({ name, reason: taken.reason, help: taken.help });
      } else classReport.add(name, taken.file);
      if (classReport.isFull) break;
    }
    return { skipped, failures };
  } finally {
    progress.clear();
  }
}

/** `cave report`. A faulty cave does not make the command fail; only a path that cannot be read does. */
export async function report(paths: readonly string[], options: Allowing & SearchOptions): Promise<void> {
  const { output } = options;
  if (isFile(output) ? !isPagePath(output) : output === undefined && stdout.isTerminal)
    throw new Failure("the report is a web page", "name an .html file after -o, such as `-o class.html`.");
  const searches = searchPaths(paths, options);
  const folder = paths.length === 1 ? resolve(paths[0]) + sep : undefined;
  const nameOf = (path: string): string =>
    folder && resolve(path).startsWith(folder) ? resolve(path).slice(folder.length) : displayName(path);

  const classReport = new ClassReport(options.allow);
  const { skipped, failures } = await addFiles(classReport, searches, nameOf);
  const { caves, omissions } = classReport;
  for (const { message, help } of failures) complain(message, help);
  mentionSkipped(skipped);
  if (failures.length > 0) process.exitCode = EXIT.badCall;
  if (caves.length === 0) return;

  const names = paths.map((path) => basename(resolve(displayName(path))));
  const title = `Report on ${list(names, "and", 4)}`;
  await emit([withProgress("drawing", (onProgress) => classReport.page(title, onProgress))], output);
  if (omissions.length > 0)
    remark("warning", `the page is cut short. ${omissions.join(" ")} \`cave validate --format csv\` lists every file`);
  const valid = caves.filter((entry) => entry.report.valid).length;
  if (isFile(output))
    remark("note", `wrote ${output}: ${count(caves.length, "cave")}, ${count(valid, "valid", "valid")}`);
}
