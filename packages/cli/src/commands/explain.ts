import { EXPLANATIONS } from "@cave/engine/check";
import { ALLOWABLE_CODES, CODES, type Code, SEVERITIES } from "@cave/engine/model";
import { wrap } from "@cave/engine/wording";
import { helpWithFlags } from "../hints.js";
import { stdout } from "../terminal/streams.js";
import { type Painter, painterFor, type Style } from "../terminal/text.js";

/** An example, with a mark on each line that the other example lacks. */
function example(text: string, other: string, style: Style, paint: Painter): string[] {
  const otherLines = other.split("\n");
  const lines = text.trimEnd().split("\n");
  return lines.map((line) => (otherLines.includes(line) && line !== "" ? `    ${line}` : paint(style, `  > ${line}`)));
}

/** `cave explain`. */
export function explain(code: Code | undefined): void {
  const paint = painterFor(stdout);
  if (code === undefined) {
    stdout.writeLines(
      CODES.map(
        (each) =>
          `${each.padEnd(21)}${paint(SEVERITIES[each], SEVERITIES[each].padEnd(9))}${EXPLANATIONS[each].summary}`,
      ),
    );
    return;
  }
  const { summary, details, bad, good } = EXPLANATIONS[code];
  const severity = SEVERITIES[code];
  stdout.writeLines([
    `${paint(severity, `${severity}[${code}]`)}: ${paint("bold", summary)}`,
    "",
    ...wrap(helpWithFlags({ code, help: details, mayBeIntended: ALLOWABLE_CODES.includes(code) })),
    "",
    paint("bold", severity === "note" ? "Gets the note:" : "Bad:"),
    ...example(bad, good, "error", paint),
    "",
    paint("bold", "Good:"),
    ...example(good, bad, "good", paint),
  ]);
}
