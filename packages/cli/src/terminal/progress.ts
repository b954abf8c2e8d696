import { stderr } from "./streams.js";

/** Work that ends sooner than this shows no progress at all. */
const QUIET_MS = 400;
const REDRAW_MS = 50;
const BAR = 20;

/** Runs slow work with its progress as one changing line on standard error, if that is a terminal. */
export function withProgress<T>(label: string, work: (onProgress: (share: number) => void) => T): T {
  if (!stderr.isTerminal) return work(() => {});
  let due = Date.now() + QUIET_MS;
  let isShown = false;
  const onProgress = (share: number): void => {
    if (Date.now() < due) return;
    const percent = `${Math.floor(100 * share)}%`;
    const filled = Math.round(BAR * share);
    stderr.write(`\r${label} ${"█".repeat(filled)}${"░".repeat(BAR - filled)} ${percent}`);
    due = Date.now() + REDRAW_MS;
    isShown = true;
  };
  try {
    return work(onProgress);
  } finally {
    if (isShown) stderr.write(`\r${" ".repeat(label.length + BAR + 6)}\r`);
  }
}
