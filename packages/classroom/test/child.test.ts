import childProcess from "node:child_process";
import { expect, onTestFinished, test, vi } from "vitest";
import { Child } from "../src/system/child.js";
import { runTool } from "../src/system/toolchain.js";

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
