import type { CodeTotal } from "@cave/engine/check";
import { count, grouped } from "@cave/engine/wording";
import { stdout } from "../terminal/streams.js";
import { type Paint, painterFor } from "../terminal/text.js";
import { PRETTY_LIMIT, prettyDiagnostics } from "./pretty.js";
import { type Reporter, verdictLine } from "./reporter.js";

/** How many caves that pass get a line, and how many that fail. */
const MOST_LINES = 50;

type Total = CodeTotal & { readonly caves: number };

function totalLines(totals: Total[], paint: Paint): string[] {
  const order = ["error", "warning", "note"];
  totals.sort((a, b) => order.indexOf(a.severity) - order.indexOf(b.severity) || b.caves - a.caves);
  const label = ({ severity, code }: Total): string => `${severity}[${code}]`;
  const width = Math.max(...totals.map((total) => label(total).length));
  return totals.map(
    (total) =>
      `  ${paint(total.severity, label(total).padEnd(width))}  ${grouped(total.findings)} in ${count(total.caves, "cave")}`,
  );
}

/** For people, about any number of caves: the first findings in full, then a line a cave, then totals by code. */
export function prettyManyReporter(): Reporter {
  const paint = painterFor(stdout);
  // Each has its own allowance, so that caves that pass never crowd out one that fails.
  const passed = { caves: 0, findingsLeft: PRETTY_LIMIT / 4 };
  const failed = { caves: 0, findingsLeft: PRETTY_LIMIT };
  const totals = new Map<string, Total>();
  let [skipped, unlisted, isCut] = [0, 0, false];
  return {
    limit: PRETTY_LIMIT,
    add(cave) {
      for (const total of cave.totals) {
        const key = `${total.severity} ${total.code}`;
        const { caves = 0, findings = 0 } = totals.get(key) ?? {};
        totals.set(key, { ...total, caves: caves + 1, findings: findings + total.findings });
      }
      const group = cave.report.valid ? passed : failed;
      const isFirst = passed.caves + failed.caves === 0;
      if (++group.caves > MOST_LINES) unlisted++;
      else if (cave.totals.length === 0) stdout.writeLines([verdictLine(cave, paint)]);
      else if (group.findingsLeft > 0) {
        group.findingsLeft -= cave.report.diagnostics.length;
        stdout.writeLines([...(isFirst ? [] : [""]), ...prettyDiagnostics(cave, paint), verdictLine(cave, paint)]);
      } else {
        isCut = true;
        const codes = cave.totals.map(({ code }) => code).join(", ");
        stdout.writeLines([`${verdictLine(cave, paint)} ${paint("dim", `[${codes}]`)}`]);
      }
    },
    skip: () => skipped++,
    finish() {
      const checked = passed.caves + failed.caves;
      if (checked <= 1) return;
      const verdict = `${failed.caves === 0 ? "all" : grouped(passed.caves)} passed`;
      stdout.writeLines([
        ...(unlisted > 0 ? [`… and ${count(unlisted, "more cave")}. \`--format csv\` lists every cave.`] : []),
        ...(isCut ? ["", "Name one file to see its findings in full. `--format short` lists them all."] : []),
        "",
        `Checked ${count(checked, "cave")}: ${verdict}.${skipped > 0 ? ` Skipped ${count(skipped, "file")}.` : ""}`,
        ...totalLines([...totals.values()], paint),
      ]);
    },
  };
}
