// The formats of `cave grade` that other programs read.
import { escapeMarkup, spellOutControls } from "@cave/engine/wording";
import { byReason, type Check, linesOf, summariseChecks, withStatus } from "../grade/checks.js";
import { type CsvCell, csvRow } from "../pages/csv.js";
import { explainCheck } from "./explanations.js";
import { describeChoice, describeScore, type GradedProgram, reasonsToLook, tidy } from "./graded.js";
import { lastToShow, pointsFor, type Rubric, visibilityOf } from "./rubric.js";

const asJson = (value: unknown): string =>
  `${JSON.stringify(value, null, 2).split("\n").map(spellOutControls).join("\n")}\n`;

/** A program's output with its line breaks, and with every other control character spelled out. */
export const asText = (text: string): string => linesOf(text).map(spellOutControls).join("\n");

const paragraphs = (texts: readonly string[]): string => texts.filter(Boolean).map(asText).join("\n\n");

const evidence = ({ message, transcript }: Check): string => paragraphs([message, transcript]);

function json(programs: readonly GradedProgram[]): string {
  return asJson({
    programs: programs.map(
      ({ path, checks, student, main, otherMains, caveFile, wasPlayed, score, outOf, unsettled }) => ({
        path,
        checks: checks.map(({ code, status, message, transcript, probe }) => ({
          code,
          status,
          message,
          transcript,
          probe,
        })),
        student,
        main,
        otherMains,
        caveFile,
        wasPlayed,
        score,
        outOf,
        unsettled,
      }),
    ),
  });
}

type Cells = Record<string, CsvCell>;

/** A program's columns about its checks. */
export function checkCells({ path, checks }: GradedProgram): Cells {
  const [passed, failed, unknown] = (["pass", "fail", "unknown"] as const).map(
    (each) => withStatus(checks, each).length,
  );
  return { path, passed, failed, unknown, ...Object.fromEntries(checks.map(({ code, status }) => [code, status])) };
}

/** A program's columns about its mark. One that was not played has no score, since a gradebook would import a zero. */
export function markCells(program: GradedProgram): Cells {
  const { student, outOf, unsettled, main } = program;
  const score = program.wasPlayed ? program.score : undefined;
  return { student, score, outOf, unsettled, main, review: reasonsToLook(program).join(" ") };
}

/** Rows with the same columns, as CSV under their names. */
export const csvTable = (rows: readonly Cells[]): string =>
  [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)].map(csvRow).join("");

/** The class table: a row for each program, and a column for each check. */
function csv(programs: readonly GradedProgram[]): string {
  return csvTable(programs.map((program) => ({ ...checkCells(program), ...markCells(program) })));
}

/** A suite for each program. What is unknown or absent is skipped, but a program that was not played has one error. */
function junit(programs: readonly GradedProgram[]): string {
  const attribute = (text: string): string => escapeMarkup(spellOutControls(linesOf(text).join(" ")));
  const counts = (some: readonly GradedProgram[]): string => {
    const checks = some.flatMap((program) => program.checks);
    const failures = withStatus(checks, "fail").length;
    const errors = some.filter(({ wasPlayed }) => !wasPlayed).length;
    const skipped = checks.length - failures - errors - withStatus(checks, "pass").length;
    return `tests="${checks.length}" failures="${failures}" errors="${errors}" skipped="${skipped}"`;
  };
  const testCase = ({ path, wasPlayed, checks }: GradedProgram, check: Check): string[] => {
    const start = `    <testcase classname="${attribute(path)}" name="${check.code}"`;
    if (check.status === "pass") return [`${start}/>`];
    const tag = check.status === "fail" ? "failure" : !wasPlayed && check === checks[0] ? "error" : "skipped";
    const message = tag === "skipped" ? `${check.status}: ${check.message}` : check.message;
    return [
      `${start}>`,
      `      <${tag} message="${attribute(message)}">${escapeMarkup(evidence(check)).replaceAll("\n", "&#10;")}</${tag}>`,
      "    </testcase>",
    ];
  };
  const properties = ({ main, score, outOf, unsettled }: GradedProgram): string[] =>
    Object.entries({ main, score, outOf, unsettled }).flatMap(([name, value]) =>
      value === undefined ? [] : `      <property name="${name}" value="${attribute(String(value))}"/>`,
    );
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="cave grade" ${counts(programs)}>`,
    ...programs.flatMap((program) => [
      `  <testsuite name="${attribute(program.path)}" ${counts([program])}>`,
      "    <properties>",
      ...properties(program),
      "    </properties>",
      ...program.checks.flatMap((check) => testCase(program, check)),
      "  </testsuite>",
    ]),
    "</testsuites>\n",
  ].join("\n");
}

/** All that a student's page says about a failure, as text. */
function feedback(check: Check, caveFile = "your cave file"): string {
  if (check.status !== "fail") return evidence(check);
  const { expected, cause } = explainCheck(check.code);
  const { probe } = check;
  const retry = probe ? [probe.purpose, `To try it yourself, put these lines in ${caveFile}:`, probe.text] : [];
  return paragraphs([
    `Expected: ${expected}`,
    `What happened: ${evidence(check)}`,
    `The usual cause: ${cause}`,
    ...retry,
  ]);
}

/**
 * Gradescope shows every test as passed or failed, so the other checks are told in the overall output.
 * Students can read that, so if the rubric holds any check back, the score and the whole account go in a last test.
 */
function gradescope(programs: readonly GradedProgram[], rubric: Rubric): string {
  const prefix = (path: string): string => (programs.length > 1 ? `${spellOutControls(path)}: ` : "");
  const isVisible = ({ code }: Check): boolean => visibilityOf(rubric, code) === "visible";
  const tests: object[] = programs.flatMap(({ path, checks, caveFile }) =>
    checks
      .filter(({ status }) => status === "pass" || status === "fail")
      .map((check) => ({
        name: prefix(path) + check.code,
        name_format: "text",
        status: check.status === "pass" ? "passed" : "failed",
        score: check.status === "pass" ? pointsFor(rubric, check.code) : 0,
        max_score: pointsFor(rubric, check.code),
        output: feedback(check, caveFile),
        output_format: "text",
        visibility: visibilityOf(rubric, check.code),
      })),
  );
  const account = (isWhole: boolean): string =>
    paragraphs(
      programs.flatMap((program) => {
        const checks = program.checks.filter((check) => isWhole || !program.wasPlayed || isVisible(check));
        const summary = isWhole
          ? `${summariseChecks(checks)}. ${describeScore(program)}.`
          : "Some results are not shown.";
        return [
          `${prefix(program.path)}${summary} ${describeChoice(program)}`,
          ...byReason([...withStatus(checks, "unknown"), ...withStatus(checks, "absent")]).map(
            (group) => `${group[0].status} (${group.map(({ code }) => code).join(", ")}): ${evidence(group[0])}`,
          ),
        ];
      }),
    );
  // Gradescope withholds the total while any test is hidden, so this one is shown together with the last check.
  const visibility = lastToShow(programs.flatMap(({ checks }) => checks.map(({ code }) => visibilityOf(rubric, code))));
  const isAllVisible = visibility === "visible";
  if (!isAllVisible) tests.push({ name: "Summary", output: account(true), output_format: "text", visibility });
  const [score, outOf, unsettled] = (["score", "outOf", "unsettled"] as const).map((key) =>
    tidy(programs.reduce((sum, program) => sum + program[key], 0)),
  );
  return asJson({
    score,
    output: account(isAllVisible),
    output_format: "text",
    tests,
    extra_data: { outOf, unsettled },
  });
}

/** The writer of each format, by the name that `--format` takes. */
export const GRADE_WRITERS = { json, csv, junit, gradescope };
