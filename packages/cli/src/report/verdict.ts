import { summarise, summariseFaults } from "@cave/engine/cave/summary";

import type { Paint } from "../terminal/colour.js";
import { terminalSafe } from "../terminal/text.js";
import type { Checked } from "./reporter.js";

/** The one line that sums up a cave: what it holds if it is valid, and otherwise how much is wrong. */
export function verdictLine({ name: file, report, reading }: Checked, paint: Paint): string {
  const name = reading.ordinal ? `${file} #${reading.ordinal}` : file;
  const { valid, cave, counts } = report;
  const faults = summariseFaults(counts);
  if (!valid || !cave) return `${terminalSafe(name)}: ${paint("error", faults)}`;
  return `${terminalSafe(name)}: ${paint("good", "valid")} (${summarise(cave)}${faults && `; ${faults}`})`;
}
