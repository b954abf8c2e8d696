import { spawn, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { runCommandLine } from "./command-line.js";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const COMMAND = join(ROOT, "dist/cli/cave.cjs");
export const PLAIN_ENV = {
  ...process.env,
  FORCE_COLOR: undefined,
  NO_COLOR: undefined,
  GITHUB_ACTIONS: undefined,
  // With this set, Node reads all its certificates at every start, which takes as long as most commands do.
  NODE_EXTRA_CA_CERTS: undefined,
};

/** A folder that lasts for one test, with `caves/` and the given files in it, and ways to run things there. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cave-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  cpSync(join(ROOT, "caves"), join(folder, "caves"), { recursive: true });
  const path = (name) => join(folder, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const run = (program, args, { env, ...options } = {}) =>
    spawnSync(program, args, {
      cwd: folder,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      env: { ...PLAIN_ENV, ...env },
      ...options,
    });
  const place = {
    folder,
    path,
    write,
    run,
    read: (name) => readFileSync(path(name), "utf8"),
    cave: (args, options) =>
      run(process.execPath, [COMMAND, ...(Array.isArray(args) ? args : args.split(" "))], options),
    shell: (line, options) => runCommandLine(place, line, options),
    /** Starts the command and hands it to `drive`, for a test that works its pipes while it runs. */
    live(args, drive, { env } = {}) {
      const child = spawn(process.execPath, [COMMAND, ...args.split(" ")], {
        cwd: folder,
        env: { ...PLAIN_ENV, ...env },
      });
      const result = { stdout: "", stderr: "" };
      for (const name of ["stdout", "stderr"])
        child[name].setEncoding("utf8").on("data", (text) => {
          result[name] += text;
        });
      // The command may stop reading before the test stops writing.
      child.stdin.on("error", () => {});
      drive(child);
      return new Promise((resolve) => child.on("close", (status) => resolve({ ...result, status })));
    },
  };
  return place;
}
