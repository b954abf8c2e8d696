// Cave leaves no process and no temporary folder behind, even when it is stopped with Ctrl+C.
// A process that has left both its group and its parent does escape, and so does a busy one if Cave gets SIGKILL.
import { spawnSync } from "node:child_process";
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { fileFailure } from "./failure.js";

const cleanups = new Set<() => void>();
let isListening = false;

/** Runs a synchronous clean-up when Cave ends, by a signal too. The returned function runs it now instead. */
export function atExit(cleanup: () => void): () => void {
  if (!isListening)
    onExit(() => {
      // The newest goes first, so that a program has ended before its folder is removed.
      for (const each of [...cleanups].reverse()) each();
    });
  isListening = true;
  cleanups.add(cleanup);
  return () => {
    if (cleanups.delete(cleanup)) cleanup();
  };
}

/** Where there are process groups, each program leads its own, so that one signal reaches all that it started. */
export const HAS_GROUPS = process.platform !== "win32";

/** The processes below a living one, which may have left its group. Only Linux lists them. */
export function descendantsOf(pid: number): number[] {
  try {
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [])
      .flatMap((child) => [Number(child), ...descendantsOf(Number(child))]);
  } catch {
    return [];
  }
}

/** Ends a program, its group and its descendants. `seenEarlier` are descendants that were listed while it lived. */
export function killTree(pid: number, isAlive: boolean, seenEarlier: readonly number[] = []): void {
  if (!HAS_GROUPS) {
    if (isAlive) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore", windowsHide: true });
    return;
  }
  const known = [...seenEarlier, ...(isAlive ? [pid, ...descendantsOf(pid)] : [])];
  for (const target of [-pid, ...known.flatMap((each) => [-each, each])]) {
    try {
      process.kill(target, "SIGKILL");
    } catch {
      // It has ended already, or leads no group.
    }
  }
}

/** Nothing can be removed from a folder that a program has made read-only. No link is followed. */
function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) unlock(join(folder, entry.name));
}

/** Removes as much of a folder as can be removed. */
export function removeFolder(path: string): void {
  for (const isRetry of [false, true])
    try {
      if (isRetry) unlock(path);
      rmSync(path, { recursive: true, force: true, maxRetries: 3 });
      return;
    } catch {
      // A program may leave what cannot be removed, and that must not cost the run its results.
    }
}

/** Makes a temporary folder. It is deleted by `remove`, or when Cave ends. */
export function scratchFolder(): { path: string; remove: () => void } {
  let path: string | undefined;
  const remove = atExit(() => {
    if (path) removeFolder(path);
  });
  try {
    path = mkdtempSync(join(tmpdir(), "cave-"));
  } catch (error) {
    throw fileFailure("write", tmpdir(), error);
  }
  return { path, remove };
}
