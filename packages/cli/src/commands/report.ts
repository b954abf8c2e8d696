import { basename, normalize, resolve } from "node:path";
import { checkClass } from "@cave/classroom/report";
import { count, list } from "@cave/engine/wording";
import { EXIT, Failure } from "../failure.js";
import { isPagePath, isWithin, noCaveFiles, type SearchOptions } from "../files/find.js";
import { searchPaths } from "../files/intake.js";
import type { Allowing } from "../files/load.js";
import { displayName } from "../files/read.js";
import { emit, emitCsv, isCsvPath, isFile } from "../files/save.js";
import { mentionSkipped } from "../files/strays.js";
import { progressLine, withProgress } from "../terminal/progress.js";
import { complain, remark } from "../terminal/remarks.js";
import { stdout } from "../terminal/streams.js";

/** `cave report`. A faulty cave does not make the command fail; only a path that cannot be read does. */
export async function report(paths: readonly string[], options: Allowing & SearchOptions): Promise<void> {
  const { output } = options;
  if (isFile(output) ? !isPagePath(output) && !isCsvPath(output) : output === undefined && stdout.isTerminal)
    throw new Failure(
      "the report is a web page or a spreadsheet",
      "name an .html or a .csv file after -o, such as `-o class.html`.",
    );
  const searches = await searchPaths(paths, options);
  const progress = progressLine("checking");
  const classReport = await checkClass(
    searches.flatMap(({ found }) => found),
    {
      allow: options.allow,
      root: paths.length === 1 ? normalize(paths[0]) : undefined,
      onProgress: (done, total) => progress.show(done / total),
    },
  ).finally(progress.clear);

  const { rows, unchecked, omissions, isFull } = classReport;
  const unread = unchecked.filter(({ cannotBeOpened }) => cannotBeOpened);
  const answered = new Set([...rows.filter(({ cave, student }) => cave ?? student), ...unread].map(({ file }) => file));
  const fruitless = searches.filter(
    ({ found, failure }) => failure ?? !(isFull || found.some((file) => answered.has(file))),
  );
  const refusals = rows.filter(({ file }) => file.error?.isTooLarge && paths.some((path) => isWithin(path, file.path)));
  const failures = [
    ...fruitless.map(({ given, failure }) => failure ?? noCaveFiles(given)),
    ...unread.map(({ reason, help }) => ({ message: reason, help })),
    ...refusals.map(({ path, problem }) => ({ ...problem, message: `${path}: ${problem?.message} [too-large]` })),
  ];
  for (const { message, help } of failures) complain(message, help);
  // Every student has a row, so their source code and notes need no mention.
  mentionSkipped(unchecked.filter(({ cannotBeOpened, student, help }) => !cannotBeOpened && (help || !student)));
  if (failures.length > 0) process.exitCode = EXIT.badCall;
  if (rows.every((row) => refusals.includes(row) || !(row.cave ?? row.student))) return;

  const names = paths.map((path) => basename(resolve(displayName(path))));
  const title = `Report on ${list(names, "and", 4)}`;
  if (omissions.length > 0)
    remark(
      "warning",
      `the report is cut short. ${omissions.join(" ")} \`cave validate --format csv\` lists every file`,
    );
  const caves = rows.filter(({ cave }) => cave).length;
  const valid = rows.filter(({ verdict }) => verdict === "valid").length;
  const missing = rows.length > caves ? `; ${count(rows.length - caves, "hand-in has", "hand-ins have")} no cave` : "";
  const summary = `${count(caves, "cave")}, ${count(valid, "valid", "valid")}${missing}`;
  if (isCsvPath(output)) return emitCsv(classReport.csv(), output, summary);
  await emit([withProgress("drawing", (onProgress) => classReport.page(title, onProgress))], output);
  if (isFile(output)) remark("note", `wrote ${output}: ${summary}`);
}
