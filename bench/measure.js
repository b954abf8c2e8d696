import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inRoot, root } from "../scripts/project.js";

export const COMMAND = inRoot("dist/cli/cave.cjs");

const folder = mkdtempSync(join(tmpdir(), "cave-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/** A path in a folder that goes when the benchmark ends. */
export const scratch = (name) => join(folder, name);

// Extra certificates slow every start of Node alike, which would flatter a ratio to bare Node.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Runs a program to its end, and adds the wall-clock `seconds` to the result. */
export function run(program, args, options = {}) {
  const start = performance.now();
  const result = spawnSync(program, args, { cwd: root, env, encoding: "utf8", maxBuffer: 2 ** 29, ...options });
  return { ...result, seconds: (performance.now() - start) / 1000 };
}

/** Runs the command. The result also has its peak memory in `megabytes`. */
export function cave(args, { nodeFlags = [], ...options } = {}) {
  const stdio = ["pipe", "pipe", "pipe", "pipe"];
  const flags = [...nodeFlags, "--require", inRoot("bench/peak-memory.cjs")];
  const result = run(process.execPath, [...flags, COMMAND, ...args.map(String)], { stdio, ...options });
  return { ...result, megabytes: Number(result.output[3]) / 1024 };
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export const repeat = (times, work) => Array.from({ length: times }, (_, index) => work(index));

export const isInstalled = (program) => !run(program, ["--help"], { input: "" }).error;

/** Prints a figure beside its target. A miss is shown, and fails the run at the end. */
export function report(what, figure, target, isMet) {
  console.log(`${isMet ? "ok    " : "MISSED"} ${what.padEnd(48)} ${figure.padEnd(40)} ${target}`);
  if (!isMet) process.exitCode = 1;
}

export function notMeasured(what, needs) {
  console.log(`-      ${what.padEnd(48)} not measured: install ${needs}`);
}
