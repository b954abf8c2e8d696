import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileFailure } from "./failure.js";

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

/** Ends a program, its group and its descendants. `strays` are those that were noted while it lived. */
export function killTree(pid: number, isAlive: boolean, strays: readonly number[] = []): void {
  if (!HAS_GROUPS) {
    if (isAlive) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore", windowsHide: true });
    return;
  }
  const known = [...strays, ...(isAlive ? [pid, ...descendantsOf(pid)] : [])];
  for (const target of [-pid, ...known.flatMap((each) => [-each, each])]) {
    try {
      process.kill(target, "SIGKILL");
    } catch {
      // It has ended already, or leads no group.
    }
  }
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

const duties = new Set<() => void>();
let isListening = false;

/** The newest first, so that a program has ended before its folder goes. */
function doDuties(): void {
  for (const duty of [...duties].reverse()) duty();
  duties.clear();
}

function listen(): void {
  isListening = true;
  process.once("exit", doDuties);
  for (const signal of SIGNALS) {
    process.once(signal, () => {
      doDuties();
      // Dying of the signal itself tells a shell's loop to stop too. Windows cannot raise them all.
      process.kill(process.pid, process.platform === "win32" ? "SIGTERM" : signal);
    });
  }
}

/** Does a synchronous duty when Cave ends, by a signal too. The returned function does it now instead. */
export function atExit(duty: () => void): () => void {
  if (!isListening) listen();
  duties.add(duty);
  return () => {
    if (duties.delete(duty)) duty();
  };
}

/** Removes as much of a folder as can be removed. */
export function removeFolder(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A program may leave what cannot be removed, and that must not cost the run its results.
  }
}

/** Makes a private folder, which goes on `remove` or when Cave ends. */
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
