import { inspect, type ValidateOptions } from "@cave/engine/files";
import { EXIT, Failure } from "../failure.js";
import { findCaveFiles } from "../files/find.js";
import { openCaveFile } from "../files/load.js";
import { displayName } from "../files/read.js";
import { helpWithFlags } from "../hints.js";
import { prettyReporter } from "../report/pretty.js";
import type { Reporter, ReportFormat } from "../report/reporter.js";
import { complain } from "../terminal/remarks.js";

const REPORTERS: Record<ReportFormat, () => Promise<Reporter>> = {
  pretty: async () => prettyReporter(),
  short: async () => (await import("../report/short.js")).shortReporter(),
  json: async () => (await import("../report/json.js")).jsonReporter(),
  github: async () => (await import("../report/github.js")).githubReporter(),
  sarif: async () => (await import("../report/sarif.js")).sarifReporter(),
};

/** `cave validate`. A path that cannot be read is reported, and the others are still checked. */
export async function validate(
  paths: readonly string[],
  options: ValidateOptions & { format: ReportFormat },
): Promise<void> {
  const reporter = await REPORTERS[options.format]();
  let status: number = EXIT.fine;
  const carryOn = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      complain(error.message, error.help);
      status = error.status;
    }
  };
  const checkFile = (path: string): void => {
    const file = openCaveFile(path);
    for (const inspection of inspect(file, {
      ...options,
      limit: reporter.limit,
      fixes: options.format === "json" || options.format === "sarif",
    })) {
      const diagnostics = inspection.report.diagnostics.map((each) => ({ ...each, help: helpWithFlags(each) }));
      reporter.add({
        ...inspection,
        report: { ...inspection.report, diagnostics },
        path,
        name: displayName(path),
        wholeText: file.decoded.whole,
      });
      if (!inspection.report.valid) status = Math.max(status, EXIT.badCave);
    }
  };
  for (const given of new Set(paths)) {
    carryOn(() => {
      for (const path of findCaveFiles(given)) carryOn(() => checkFile(path));
    });
  }
  reporter.finish?.();
  process.exitCode = status;
}
