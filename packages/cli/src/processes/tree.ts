import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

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
