import type { DocumentRepair } from "@cave/engine/edit";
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

/** What `cave fix` did with one file. */
export interface FixOutcome {
  /** Absent if the file cannot be repaired. */
  readonly repair?: DocumentRepair;
  /** Whether the repaired file differs from the input. */
  readonly changed: boolean;
  readonly written: boolean;
  /** The repaired file, if it has nowhere else to go. */
  readonly text?: string;
  /** Why nothing was written. */
  readonly error?: string;
}

/** Is told of each file that `cave fix` works on. */
export interface FixReporter {
  add(path: string, outcome: FixOutcome): void;
  finish(): void;
}

/** For programs: each file's repair, with every change. */
export function fixReporter(): FixReporter {
  const files = streamedList('{"files":[', "]}");
  return {
    add(path, { repair, ...outcome }) {
      const { remaining = [], leftOut = [] } = repair ?? {};
      const changes = repair?.changes.map((change) => ({ ...change, safe: !change.whyUnsafe }));
      const safe = changes?.every((change) => change.safe) ?? false;
      files.add({ path, safe, ...outcome, changes: changes ?? [], remaining, leftOut });
    },
    finish: files.finish,
  };
}
