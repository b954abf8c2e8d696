import { CHECKS, type CheckCode } from "@cave/classroom/grade";
import { explainCheck } from "@cave/classroom/marks";
import { EXPLANATIONS } from "@cave/engine/check";
import { ALLOWABLE_CODES, CODES, type Code, SEVERITIES } from "@cave/engine/model";
import { nearestWord, quoted, wrap } from "@cave/engine/wording";
import { Failure } from "../failure.js";
import { helpWithFlags } from "../hints.js";
import { stdout } from "../terminal/streams.js";
import { type Painter, painterFor, type Style } from "../terminal/text.js";

/** An example, with a mark on each line that the other example lacks. */
function example(text: string, other: string, style: Style, paint: Painter): string[] {
  const otherLines = other.split("\n");
  const lines = text.trimEnd().split("\n");
  return lines.map((line) => (otherLines.includes(line) && line !== "" ? `    ${line}` : paint(style, `  > ${line}`)));
}

function ruleLines(code: Code, paint: Painter): string[] {
  const { summary, details, bad, good } = EXPLANATIONS[code];
  const severity = SEVERITIES[code];
  return [
    `${paint(severity, `${severity}[${code}]`)}: ${paint("bold", summary)}`,
    "",
    ...wrap(helpWithFlags({ code, help: details, mayBeIntended: ALLOWABLE_CODES.includes(code) })),
    "",
    paint("bold", severity === "note" ? "Gets the note:" : "Bad:"),
    ...example(bad, good, "error", paint),
    "",
    paint("bold", "Good:"),
    ...example(good, bad, "good", paint),
  ];
}

function checkLines(code: CheckCode, paint: Painter): string[] {
  const { expected, test, cause } = explainCheck(code);
  const parts = { "What is expected:": expected, "How Cave tests it:": test, "The usual cause of a failure:": cause };
  return [
    `${paint("good", `check[${code}]`)}: ${paint("bold", "a check that `cave grade` makes of a student's game")}`,
    ...Object.entries(parts).flatMap(([heading, text]) => ["", paint("bold", heading), ...wrap(text)]),
  ];
}

/** `cave explain`. The rules for caves and the checks of programs share one set of names, which a test keeps distinct. */
export function explain(wanted: string | undefined): void {
  const paint = painterFor(stdout);
  const checks = Object.keys(CHECKS) as CheckCode[];
  if (wanted === undefined) {
    const row = (code: string, kind: string, style: Style, summary: string): string =>
      `${code.padEnd(21)}${paint(style, kind.padEnd(9))}${summary}`;
    stdout.writeLines([
      ...CODES.map((code) => row(code, SEVERITIES[code], SEVERITIES[code], EXPLANATIONS[code].summary)),
      ...checks.map((code) => row(code, "check", "good", `a student's game ${CHECKS[code]}`)),
    ]);
    return;
  }
  const rule = CODES.find((code) => code === wanted.toLowerCase());
  const check = checks.find((code) => code === wanted.toLowerCase());
  if (rule) stdout.writeLines(ruleLines(rule, paint));
  else if (check) stdout.writeLines(checkLines(check, paint));
  else {
    const meant = nearestWord(wanted, [...CODES, ...checks]);
    const help = meant ? `did you mean ${meant}?` : "run `cave explain` for the list of codes.";
    throw new Failure(`there is no rule or check called ${quoted(wanted)}`, help);
  }
}
