import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join } from "node:path";
import { followLinks, writeAtomically } from "../files/write.js";

/** The most bytes kept for one file. The positions of the largest cave that the editor opens take far fewer. */
export const MAX_EXTRAS_BYTES = 4 * 2 ** 20;
const MOST_FILES = 500;
const MOST_BYTES_IN_ALL = 64 * 2 ** 20;
const ENTRY = /^[0-9a-f]{64}$/;

function stateFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return XDG_STATE_HOME;
  if (process.platform === "win32") return LOCALAPPDATA || join(homedir(), "AppData", "Local");
  return join(homedir(), process.platform === "darwin" ? "Library/Application Support" : ".local/state");
}

/** The same for every way to name a file, and the same before and after the file is made. */
function realPath(path: string): string {
  const target = followLinks(path);
  return dirname(target) === target ? target : join(realPath(dirname(target)), basename(target));
}

const folder = (): string => join(stateFolder(), "cave", "extras");
const entryFor = (path: string): string => join(folder(), createHash("sha256").update(realPath(path)).digest("hex"));

/** Forgets the files that were used longest ago, down to the limits. */
function prune(): void {
  const entries = readdirSync(folder())
    .filter((name) => ENTRY.test(name))
    .flatMap((name) => {
      const path = join(folder(), name);
      // Another editor may be pruning too.
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats ? [{ path, size: stats.size, usedAt: stats.mtimeMs }] : [];
    })
    .sort((first, second) => second.usedAt - first.usedAt);
  let bytes = 0;
  for (const [index, { path, size }] of entries.entries()) {
    bytes += size;
    if (index >= MOST_FILES || bytes > MOST_BYTES_IN_ALL) rmSync(path, { force: true });
  }
}

/** What the editor last asked to have kept for a file, if it can still be had. */
export function readExtras(path: string): string | undefined {
  let text: string | undefined;
  try {
    const entry = entryFor(path);
    if (statSync(entry).size <= MAX_EXTRAS_BYTES) text = readFileSync(entry, "utf8");
    utimesSync(entry, new Date(), new Date());
  } catch {
    // The file opens just as well without them.
  }
  return text;
}

/** Keeps what a file cannot hold, outside the user's folder. No bytes at all forget it. Throws if it cannot. */
export function keepExtras(path: string, bytes: Buffer): void {
  mkdirSync(folder(), { recursive: true, mode: 0o700 });
  if (bytes.length === 0) rmSync(entryFor(path), { force: true });
  else writeAtomically(entryFor(path), [bytes], 0o600);
  prune();
}
