import { execFile } from "node:child_process";
import { join } from "node:path";
import { atExit, killTree } from "./cleanup.js";
import { codeOf, EXIT, Failure } from "./failure.js";

const BUILD_SECONDS = 120;
const MESSAGE_LINES = 30;

/** A file or folder among the shims and the stand-ins for the courses' support files, which ship beside the command. */
export function shimPath(...parts: string[]): string {
  return join(__dirname, "..", "shims", ...parts);
}

/** How a tool's run went. */
export interface ToolRun {
  readonly status: "done" | "failed" | "missing";
  readonly message: string;
}

/** Runs a compiler or an interpreter to its end, or to Cave's. */
export function runTool(program: string, args: readonly string[], cwd: string): Promise<ToolRun> {
  return new Promise((resolve) => {
    // execFile's own limit would end only the tool, and not the compilers that it started.
    const timer = setTimeout(() => {
      end();
      resolve({ status: "failed", message: `${program} took over ${BUILD_SECONDS} s` });
      for (const pipe of [tool.stdout, tool.stderr]) pipe?.destroy();
    }, BUILD_SECONDS * 1000);
    const tool = execFile(program, args, { cwd, maxBuffer: 2 ** 26 }, (error, stdout, stderr) => {
      clearTimeout(timer);
      end();
      if (!error) return resolve({ status: "done", message: stdout.trim() });
      if (codeOf(error) === "ENOENT") return resolve({ status: "missing", message: "" });
      resolve({ status: "failed", message: stderr || stdout || error.message });
    });
    const end = atExit(() => {
      if (tool.pid === undefined || tool.exitCode !== null || tool.signalCode !== null) return;
      killTree(tool.pid, true);
      tool.kill("SIGKILL");
    });
    tool.stdin?.end();
  });
}

/** Runs the first of these programs that is installed. With none, the failure says what to install. */
export async function runFirstInstalled(
  programs: readonly string[],
  args: readonly string[],
  cwd: string,
  install: string,
): Promise<ToolRun & { readonly program: string }> {
  for (const program of programs) {
    const run = await runTool(program, args, cwd);
    if (run.status !== "missing") return { ...run, program };
  }
  throw new Failure(
    `this program needs ${programs[0]}, which was not found`,
    `install ${install}, and put it on the PATH.`,
  );
}

/** A compiler's complaint, of which the start is the part worth reading. */
export function compileFailure(file: string, message: string, help?: string): Failure {
  const lines = message.trimEnd().split(/\r?\n/);
  const rest = lines.length > MESSAGE_LINES ? [`… and ${lines.length - MESSAGE_LINES} more lines`] : [];
  return new Failure(`${file} does not compile`, help, EXIT.badCall, [...lines.slice(0, MESSAGE_LINES), ...rest]);
}
