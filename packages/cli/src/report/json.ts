import { spellOutControls } from "@cave/engine/wording";
import { stdout } from "../terminal/streams.js";
import { omittedFrom, type Reporter } from "./reporter.js";

/** A value as one line of JSON that is also safe to show in a terminal or a CI log. */
export function jsonLine(value: unknown): string {
  return spellOutControls(JSON.stringify(value)).replace(/##(?=\w*\[)/g, "#\\u0023");
}

/** Writes the items of a JSON list as they come, one a line, between the given text. */
export function streamedList(before: string, after: string): { add(item: unknown): void; finish(): void } {
  let isEmpty = true;
  return {
    add(item) {
      stdout.write(`${isEmpty ? before : ","}\n  ${jsonLine(item)}`);
      isEmpty = false;
    },
    finish: () => stdout.write(`${isEmpty ? before : "\n"}${after}\n`),
  };
}

/** For programs: the diagnostics as the engine gives them. */
export function jsonReporter(): Reporter {
  const files = streamedList('{"files":[', "]}");
  return {
    add({ path, report, reading }) {
      const omitted = omittedFrom(report);
      files.add({
        path,
        ordinal: reading.ordinal,
        valid: report.valid,
        diagnostics: report.diagnostics,
        ...(omitted > 0 && { omitted }),
      });
    },
    finish: files.finish,
  };
}
