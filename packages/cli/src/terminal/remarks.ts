import { stderr } from "./streams.js";
import { painterFor, terminalSafe } from "./text.js";

let subject: string | undefined;
let quiet = false;

/** Leaves out notes, lists of changes and progress from now on. Warnings and errors are still said. */
export function beQuiet(): void {
  quiet = true;
}

/** Whether --quiet was given. */
export function isQuiet(): boolean {
  return quiet;
}

/** Runs work on one file of several, and puts that file's name in every message meanwhile. */
export async function remarkingOn<T>(name: string, work: () => Promise<T>): Promise<T> {
  subject = name;
  try {
    return await work();
  } finally {
    subject = undefined;
  }
}

/** Whether the current file is one of several, in which case messages about it should be brief. */
export function isOneOfSeveral(): boolean {
  return subject !== undefined;
}

function withSubject(message: string): string {
  const isNamed = subject === undefined || [" ", ":"].some((next) => ` ${message} `.includes(` ${subject}${next}`));
  return isNamed ? message : `${subject}: ${message}`;
}

/** Says one line on standard error. */
export function remark(severity: "error" | "warning" | "note" | "fixed", message: string): void {
  if (quiet && severity !== "error" && severity !== "warning") return;
  stderr.writeLines([
    `${painterFor(stderr)(severity === "fixed" ? "good" : severity, severity)}: ${terminalSafe(withSubject(message))}`,
  ]);
}

/** Says why the command stops, and what to do. */
export function complain(message: string, help?: string, quoted: readonly string[] = []): void {
  remark("error", message);
  stderr.writeLines(quoted.map((line) => `  │ ${terminalSafe(line.replaceAll("\t", " "))}`));
  if (help) stderr.writeLines([`  ${painterFor(stderr)("bold", "help")}: ${terminalSafe(help)}`]);
}
