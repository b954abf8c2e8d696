import { stderr } from "./streams.js";

/** Work that ends sooner than this shows no progress at all. */
const QUIET_MS = 400;
const LOG_EVERY_MS = 2000;
const BAR = 20;

/** Runs slow work with its progress on standard error: one changing line in a terminal, and a line now and then in a log. */
export function withProgress<T>(label: string, work: (onProgress: (share: number) => void) => T): T {
  let due = Date.now() + (stderr.isTerminal ? QUIET_MS : LOG_EVERY_MS);
  let isShown = false;
  const onProgress = (share: number): void => {
    if (Date.now() < due) return;
    const percent = `${Math.floor(100 * share)}%`;
    const filled = Math.round(BAR * share);
    stderr.write(
      stderr.isTerminal
        ? `\r${label} ${"█".repeat(filled)}${"░".repeat(BAR - filled)} ${percent}`
        : `${label} ${percent}\n`,
    );
    due = Date.now() + (stderr.isTerminal ? 50 : LOG_EVERY_MS);
    isShown = true;
  };
  try {
    return work(onProgress);
  } finally {
    if (isShown && stderr.isTerminal) stderr.write(`\r${" ".repeat(label.length + BAR + 6)}\r`);
  }
}
