import { isQuiet } from "./remarks.js";
import { stderr } from "./streams.js";

/** Work that ends sooner than this shows no progress at all. */
const QUIET_MS = 400;
const REDRAW_MS = 50;
const BAR = 20;

/** One changing line on standard error, if that is a terminal. Clear it before anything else is written. */
export function progressLine(label: string): { show: (share: number) => void; clear: () => void } {
  let due = Date.now() + QUIET_MS;
  let isShown = false;
  return {
    show(share) {
      if (!stderr.isTerminal || isQuiet() || Date.now() < due) return;
      const percent = `${Math.floor(100 * share)}%`;
      const filled = Math.round(BAR * share);
      stderr.write(`\r${label} ${"█".repeat(filled)}${"░".repeat(BAR - filled)} ${percent}`);
      due = Date.now() + REDRAW_MS;
      isShown = true;
    },
    clear() {
      if (isShown) stderr.write(`\r${" ".repeat(label.length + BAR + 6)}\r`);
      isShown = false;
    },
  };
}

/** Runs slow, synchronous work with a line of progress. */
export function withProgress<T>(label: string, work: (onProgress: (share: number) => void) => T): T {
  const { show, clear } = progressLine(label);
  try {
    return work(show);
  } finally {
    clear();
  }
}
