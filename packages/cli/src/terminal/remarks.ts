import { stderr } from "./streams.js";
import { painterFor, terminalSafe } from "./text.js";

/** Says one line on standard error. */
export function remark(severity: "error" | "warning" | "note" | "fixed", message: string): void {
  stderr.writeLines([
    `${painterFor(stderr)(severity === "fixed" ? "good" : severity, severity)}: ${terminalSafe(message)}`,
  ]);
}

/** Says why the command stops, and what to do. */
export function complain(message: string, help?: string, quoted: readonly string[] = []): void {
  remark("error", message);
  stderr.writeLines(quoted.map((line) => `  │ ${terminalSafe(line.replaceAll("\t", " "))}`));
  if (help) stderr.writeLines([`  ${painterFor(stderr)("bold", "help")}: ${terminalSafe(help)}`]);
}
