import { ownersOf, type Skipped, type Taken, takeHandIn } from "@cave/classroom/hand-ins";
import { inspect, type ValidateOptions } from "@cave/engine/check";
import { EXIT } from "../failure.js";
import { noCaveFiles, type SearchOptions } from "../files/find.js";
import { type Search, searchPaths } from "../files/intake.js";
import { displayName } from "../files/read.js";
import { emitCsv, formatWithOutput, isFile } from "../files/save.js";
import { helpWithFlags } from "../hints.js";
import { prettyReporter } from "../report/pretty.js";
import type { Reporter, ReportFormat } from "../report/reporter.js";
import { complain, remark } from "../terminal/remarks.js";

const REPORTERS: Record<ReportFormat, (output?: string) => Reporter | Promise<Reporter>> = {
  pretty: prettyReporter,
  short: async () => (await import("../report/line-formats.js")).shortReporter(),
  json: async () => (await import("../report/json.js")).jsonReporter(),
  csv: async (output) =>
    (await import("../report/line-formats.js")).csvReporter(isFile(output) ? (csv) => emitCsv(csv, output) : undefined),
  github: async () => (await import("../report/line-formats.js")).githubReporter(),
  sarif: async () => (await import("../report/sarif.js")).sarifReporter(),
};

/** Opens the files one at a time. One that fails does not stop the others, and a path with no cave is a failure. */
async function* takeIn(searches: readonly Search[]): AsyncGenerator<Taken & { student?: string }> {
  for (const { given, found, failure } of searches) {
    const owners = ownersOf(found.map(({ path }) => path));
    let hasCave = false;
    for (const [index, file] of found.entries()) {
      const taken = await takeHandIn(file, owners[index]);
      hasCave ||= !("reason" in taken);
      yield { ...taken, student: owners[index]?.student };
    }
    if (!hasCave) yield { path: given, failure: failure ?? noCaveFiles(given) };
  }
}

/** `cave validate`. A path that cannot be read is reported, and the others are still checked. */
export async function validate(
  paths: readonly string[],
  options: ValidateOptions & SearchOptions & { format: ReportFormat },
): Promise<void> {
  const format = formatWithOutput(options);
  for (const code of new Set(options.allow))
    if (options.deny?.includes(code)) remark("warning", `--allow ${code} has no effect together with --deny ${code}`);
  const reporter = await REPORTERS[format](options.output);
  let status: number = EXIT.fine;
  const skipped: Skipped[] = [];
  for await (const taken of takeIn(await searchPaths(paths, options))) {
    if ("failure" in taken) {
      complain(taken.failure.message, taken.failure.help);
      reporter.fail?.(taken.path, taken.failure, taken.student);
      status = EXIT.badCall;
    } else if ("reason" in taken) {
      skipped.push(taken);
      reporter.skip?.(taken, taken.student);
    } else {
      const { path, file } = taken;
      const fixes = format === "json" || format === "sarif";
      for (const inspection of inspect(file, { ...options, limit: reporter.limit, fixes })) {
        const diagnostics = inspection.report.diagnostics.map((each) => ({ ...each, help: helpWithFlags(each) }));
        reporter.add({
          ...inspection,
          report: { ...inspection.report, diagnostics },
          path,
          student: taken.student,
          name: displayName(path),
          wholeText: file.decoded.whole,
        });
        if (!inspection.report.valid) status = Math.max(status, EXIT.badCave);
      }
    }
  }
  await reporter.finish?.();
  if (skipped.length > 0) (await import("../files/strays.js")).mentionSkipped(skipped);
  process.exitCode = status;
}
