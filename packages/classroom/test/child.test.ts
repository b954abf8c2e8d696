import childProcess from "node:child_process";
import { chmodSync } from "node:fs";
import { delimiter } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { workspace } from "../../cli/test/run.js";
import { Child, forCmd } from "../src/system/child.js";
import { SetupFailure } from "../src/system/failure.js";
import { runFirstInstalled, runTool } from "../src/system/toolchain.js";

test("a program that Windows finds missing only after the start is still reported as missing", async () => {
  // On Windows, cross-spawn starts cmd.exe for a missing program, and turns its exit into an error.
  const { spawn } = childProcess;
  const spy = vi.spyOn(childProcess, "spawn").mockImplementation((_name, _args, options) => {
    const shell = spawn(process.execPath, ["-e", "process.exit(1)"], options);
    const emit = shell.emit.bind(shell);
    shell.emit = (event, ...rest) => (event === "exit" ? emit("error", { code: "ENOENT" }) : emit(event, ...rest));
    return shell;
  });
  onTestFinished(() => spy.mockRestore());
  const child = await Child.start({ command: ["absent"] });
  await expect(child.waitForExit(20_000)).rejects.toThrow("cannot start absent: there is no such program");
  expect((await runTool(["absent"], ".")).status).toBe("missing");
});

test("a stub of a tool is passed over, and is the computer's fault if there is no other", async () => {
  const { folder, path, write } = workspace();
  for (const [name, code] of Object.entries({
    stub: 'console.error("Install me."); process.exit(1)',
    real: 'if (process.argv[2] !== "--version") { console.error("line 3: error"); process.exit(1) }',
  })) {
    write(name, `#!/usr/bin/env node\n${code}`);
    write(`${name}.cmd`, `@node "%~dp0${name}" %*`);
    chmodSync(path(name), 0o755);
  }
  vi.stubEnv("PATH", folder + delimiter + process.env.PATH);
  onTestFinished(() => void vi.unstubAllEnvs());
  const compile = (...tools) => runFirstInstalled(tools, ["game"], folder, "a compiler");
  expect(await compile("stub", "real")).toEqual({ program: "real", status: "failed", message: "line 3: error\n" });
  const failure = await compile("absent", "stub").catch((error) => error);
  expect(failure).toBeInstanceOf(SetupFailure);
  expect(failure).toMatchObject({
    message: "this program needs stub, which does not work on this computer",
    quoted: ["Install me."],
  });
  await expect(compile("absent")).rejects.toBeInstanceOf(SetupFailure);
});

test.each([
  ["python 'my game.py' ./cave.txt", 'python "my game.py" ./cave.txt'],
  ["make && ./bin/game", "make && .\\bin\\game"],
  [`node -e "say( 'hi' )" Ada's Bo's`, `node -e "say( 'hi' )" Ada's Bo's`],
])("cmd is given %s in its own form", (line, wanted) => expect(forCmd(line)).toBe(wanted));
