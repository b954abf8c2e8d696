import type { Failure } from "../system/failure.js";
import { compileFailure, runFirstInstalled, runTool, shimPath } from "../system/toolchain.js";
import type { AgentFile } from "./agent-file.js";

/** The names that Python 3 may have here. */
export const PYTHONS = process.platform === "win32" ? ["py", "python", "python3"] : ["python3", "python"];

/** Checks a Python agent's syntax, and gives the command that plays it. `-B` keeps `__pycache__` out of its folder. */
export async function preparePython({ path, course, folder }: AgentFile, buildFolder: string): Promise<string[]> {
  const shim = ["-B", shimPath("shim.py")];
  const check = [...shim, "check", path];
  const current = await runFirstInstalled(PYTHONS, check, buildFolder, "Python 3", { readable: [folder] });
  // The check prints the interpreter's real path, which starts faster than a version manager's launcher.
  if (current.status === "done") return [current.message || current.program, ...shim, course, path];
  // Holder's simulator embedded Python 2 for years.
  const old = await runTool(["python2", ...check], buildFolder, { readable: [folder] });
  if (old.status === "done") return [old.message || "python2", ...shim, course, path];
  throw pythonFailure(path, current.message);
}

/** A syntax error, with advice if the file is written in Python 2. */
export function pythonFailure(path: string, message: string): Failure {
  const isOld = message.includes("Missing parentheses in call to 'print'");
  return compileFailure(
    path,
    message,
    isOld ? "this looks like Python 2, which runs if python2 is on the PATH." : undefined,
  );
}
