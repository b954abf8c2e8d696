// The formats of `cave grade` that other programs read.
import { escapeMarkup, spellOutControls } from "@cave/engine/wording";
import { csvRow } from "../pages/csv.js";
import { byReason, type Check, linesOf, summariseChecks, withStatus } from "./checks.js";

/** A hand-in, with the result of every check. */
export interface GradedProgram {
  readonly path: string;
  readonly checks: readonly Check[];
}

const asJson = (value: unknown): string =>
  `${JSON.stringify(value, null, 2).split("\n").map(spellOutControls).join("\n")}\n`;

/** A program's output with its line breaks, and with every other control character spelled out. */
const asText = (text: string): string => linesOf(text).map(spellOutControls).join("\n");

const evidence = ({ message, transcript }: Check): string =>
  [message, transcript].filter(Boolean).map(asText).join("\n\n");

function json(programs: readonly GradedProgram[]): string {
  return asJson({
    programs: programs.map(({ path, checks }) => ({
      path,
      checks: checks.map(({ code, status, message, transcript }) => ({ code, status, message, transcript })),
    })),
  });
}

/** The class table: a row for each program, and a column for each check. */
function csv(programs: readonly GradedProgram[]): string {
  const codes = programs[0]?.checks.map(({ code }) => code) ?? [];
  const rows = programs.map(({ path, checks }) => [
    path,
    ...(["pass", "fail", "unknown"] as const).map((status) => withStatus(checks, status).length),
    ...checks.map(({ status }) => status),
  ]);
  return [["path", "passed", "failed", "unknown", ...codes], ...rows].map(csvRow).join("");
}

/** A suite for each program. What is unknown or absent is a skipped test. */
function junit(programs: readonly GradedProgram[]): string {
  const attribute = (text: string): string => escapeMarkup(spellOutControls(linesOf(text).join(" ")));
  const counts = (checks: readonly Check[]): string => {
    const failures = withStatus(checks, "fail").length;
    const skipped = checks.length - failures - withStatus(checks, "pass").length;
    return `tests="${checks.length}" failures="${failures}" errors="0" skipped="${skipped}"`;
  };
  const testCase = (path: string, check: Check): string[] => {
    const start = `    <testcase classname="${attribute(path)}" name="${check.code}"`;
    if (check.status === "pass") return [`${start}/>`];
    const [tag, message] =
      check.status === "fail" ? ["failure", check.message] : ["skipped", `${check.status}: ${check.message}`];
    return [
      `${start}>`,
      `      <${tag} message="${attribute(message)}">${escapeMarkup(evidence(check)).replaceAll("\n", "&#10;")}</${tag}>`,
      "    </testcase>",
    ];
  };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="cave grade" ${counts(programs.flatMap(({ checks }) => checks))}>`,
    ...programs.flatMap(({ path, checks }) => [
      `  <testsuite name="${attribute(path)}" ${counts(checks)}>`,
      ...checks.flatMap((check) => testCase(path, check)),
      "  </testsuite>",
    ]),
    "</testsuites>\n",
  ].join("\n");
}

/** A point for each pass. Gradescope shows every test as passed or failed, so the rest is told in the overall output. */
function gradescope(programs: readonly GradedProgram[]): string {
  const prefix = (path: string): string => (programs.length > 1 ? `${spellOutControls(path)}: ` : "");
  const tests = programs.flatMap(({ path, checks }) =>
    checks
      .filter(({ status }) => status === "pass" || status === "fail")
      .map((check) => ({
        name: prefix(path) + check.code,
        name_format: "text",
        status: check.status === "pass" ? "passed" : "failed",
        score: Number(check.status === "pass"),
        max_score: 1,
        output: evidence(check),
        output_format: "text",
      })),
  );
  const notes = programs.flatMap(({ path, checks }) => [
    prefix(path) + summariseChecks(checks),
    ...byReason([...withStatus(checks, "unknown"), ...withStatus(checks, "absent")]).map(
      (group) => `${group[0].status} (${group.map(({ code }) => code).join(", ")}): ${evidence(group[0])}`,
    ),
  ]);
  const score = tests.reduce((sum, test) => sum + test.score, 0);
  return asJson({ score, output: notes.join("\n\n"), output_format: "text", tests });
}

/** The writer of each format, by the name that `--format` takes. */
export const GRADE_WRITERS = { json, csv, junit, gradescope };
