import { closeSync, openSync, readdirSync, readlinkSync, readSync } from "node:fs";
import { isSandboxed } from "./sandbox.js";

/** What a program is doing. `reading` means that it can do nothing until it gets a line. `listening` means that it
 * would take a line, but may only be pausing, because a timer is running. `hidden` means that the system does not say. */
export type Activity = "reading" | "listening" | "busy" | "hidden";

type Call = "read" | "epoll" | "poll" | "sleep";

/** The numbers of Linux's system calls that wait for input or for time. */
const CALLS_BY_PROCESSOR: Readonly<Record<string, Readonly<Record<Call, readonly number[]>>>> = {
  x64: { read: [0, 19, 45, 47], epoll: [232, 281], poll: [7, 23, 270, 271, 441], sleep: [35, 230] },
  arm64: { read: [63, 65, 207, 212], epoll: [22], poll: [72, 73, 441], sleep: [101, 115] },
};
const CALLS = process.platform === "linux" ? CALLS_BY_PROCESSOR[process.arch] : undefined;

/** Java's own background threads, which run whatever the program does. */
const HOUSEKEEPING =
  /^(C[12] Compiler|VM |GC |G1 |Reference Handl|Finalizer|Signal Dispatch|Service Thread|Monitor Deflati|Sweeper|Notification Th|Common-Cleaner)/;
/** An event loop's timer that is further off than this belongs to the runtime, and is not a pause in the game. */
const LONGEST_PAUSE_MS = 6000;

const buffer = Buffer.alloc(1 << 14);

/** Quicker than readFileSync, which matters because this is done at every prompt. */
function readProc(path: string): string {
  const file = openSync(path, "r");
  try {
    return buffer.toString("latin1", 0, readSync(file, buffer));
  } finally {
    closeSync(file);
  }
}

/** Whether this system has all the files that an ActivityWatch reads. */
export function canWatch(): boolean {
  try {
    const own = CALLS ? readdirSync(`/proc/self/task/${process.pid}`) : [];
    return ["syscall", "schedstat", "children"].every((name) => own.includes(name));
  } catch {
    return false;
  }
}

/** Tells from Linux's /proc whether a program, with all that it started, can do nothing until it gets a line.
 * Writing a line wakes its reader at once, so `reading` also means that every earlier line was taken. */
export class ActivityWatch {
  private readonly housekeepers = new Set<string>();
  private readonly input?: string;

  constructor(private readonly pid: number) {
    try {
      if (CALLS) this.input = readlinkSync(`/proc/${pid}/fd/0`);
    } catch {
      // It has ended already, or there is no /proc.
    }
  }

  look(): Activity {
    if (!this.input) return "hidden";
    try {
      const threads = this.threads();
      const first = this.snapshot(threads);
      if (first.activity === "busy" || threads.length === 1) return first.activity;
      // One thread may wake another between two looks. If none has run since, all were at rest together.
      return this.snapshot(this.threads()).runs === first.runs ? first.activity : "busy";
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      const isGone = code === "ESRCH" || (code === "ENOENT" && canWatch());
      return isGone ? "busy" : "hidden";
    }
  }

  /** The most processor time and memory that any of its threads has used, or nothing if that is not known. */
  usage(): { processorMs: number; megabytes: number } | undefined {
    try {
      const threads = this.threads();
      const most = (file: string, pattern: RegExp): number =>
        Math.max(0, ...threads.map((thread) => Number(pattern.exec(readProc(`${thread}/${file}`))?.[1] ?? 0)));
      return { processorMs: most("schedstat", /(\d+)/) / 1e6, megabytes: most("status", /VmRSS:\s*(\d+)/) / 1024 };
    } catch {
      return undefined;
    }
  }

  /** The folders of the threads that do the program's own work. In the sandbox, the first two processes are bwrap's. */
  private threads(pid = String(this.pid), wrappers = isSandboxed() ? 2 : 0): string[] {
    return readdirSync(`/proc/${pid}/task`).flatMap((task) => {
      const thread = `/proc/${pid}/task/${task}`;
      if (this.housekeepers.has(thread)) return [];
      if (task !== pid && HOUSEKEEPING.test(readProc(`${thread}/comm`))) {
        this.housekeepers.add(thread);
        return [];
      }
      const children = readProc(`${thread}/children`).match(/\d+/g) ?? [];
      return [...(wrappers > 0 ? [] : [thread]), ...children.flatMap((child) => this.threads(child, wrappers - 1))];
    });
  }

  private snapshot(threads: readonly string[]): { activity: Activity; runs: string } {
    const seen = new Set<string | undefined>();
    let runs = "";
    for (const thread of threads) {
      seen.add(this.activityOf(thread));
      if (seen.has("busy")) return { activity: "busy", runs: "" };
      if (threads.length > 1) runs += readProc(`${thread}/schedstat`);
    }
    if (seen.has("reading")) return { activity: seen.has("sleeping") ? "listening" : "reading", runs };
    return { activity: seen.has("listening") || seen.has("polling") ? "listening" : "busy", runs };
  }

  /** What one thread is doing, or undefined if it only waits for another thread. */
  private activityOf(thread: string): Activity | "sleeping" | "polling" | undefined {
    // A thread that is being woken still shows the call that it slept in, so its state is asked first.
    const state = /.*\) (\S)/s.exec(readProc(`${thread}/stat`))?.[1];
    if (state === "Z") return undefined;
    if (state === "R") return "busy";
    const [number, file, , , timeout] = readProc(`${thread}/syscall`).split(" ").map(Number);
    const is = (call: Call): boolean => CALLS?.[call].includes(number) ?? false;
    if (number === -1 || Number.isNaN(number)) return "busy";
    if (is("sleep")) return "sleeping";
    if (is("read")) return this.isInput(thread, file) ? "reading" : undefined;
    if (is("poll")) return "polling";
    if (!is("epoll")) return undefined;
    const watched = [...readProc(`${thread}/fdinfo/${file}`).matchAll(/^tfd:\s*(\d+).*ino:(\w+)/gm)];
    if (!watched.some(([, , inode]) => this.input?.endsWith(`[${Number.parseInt(inode, 16)}]`))) return undefined;
    return timeout > LONGEST_PAUSE_MS ? "reading" : "listening";
  }

  private isInput(thread: string, file: number): boolean {
    return readlinkSync(`${thread}/fd/${file}`) === this.input;
  }
}
