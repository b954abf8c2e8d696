import { basename, join } from "node:path";
import { type Command, describeExit, startProcess } from "./child.js";
import { atExit, killTree } from "./cleanup.js";
import { codeOf, EXIT, Failure, SetupFailure } from "./failure.js";
import type { OwnFolders } from "./sandbox.js";

const BUILD_SECONDS = 120;
const MOST_OUTPUT = 2 ** 26;
const MESSAGE_LINES = 30;

/** A path in `shims`, the folder of code that Cave builds into students' programs. */
export function shimPath(...parts: string[]): string {
  // The built command lies one folder below `shims`'s parent, and this source file two.
  return join(__dirname, basename(__dirname) === "system" ? "../.." : "..", "shims", ...parts);
}

/** How a tool's run went. */
export interface ToolRun {
  readonly status: "done" | "failed" | "missing";
  readonly message: string;
}

/** Runs a compiler or an interpreter until it ends. It is stopped if it takes too long, or if Cave ends first. */
export function runTool(command: Command, cwd: string, own?: OwnFolders): Promise<ToolRun> {
  return new Promise<ToolRun>((resolve, reject) => {
    const tool = startProcess({ command, cwd, ...own });
    const output = { stdout: "", stderr: "" };
    const kill = atExit(() => {
      if (tool.pid !== undefined && tool.exitCode === null && tool.signalCode === null) killTree(tool.pid, true);
    });
    const finish = (status: ToolRun["status"], message: string): void => {
      resolve({ status, message });
      clearTimeout(timer);
      kill();
      for (const pipe of [tool.stdout, tool.stderr]) pipe.destroy();
    };
    const timer = setTimeout(finish, BUILD_SECONDS * 1000, "failed", `the build took over ${BUILD_SECONDS} seconds`);
    for (const name of ["stdout", "stderr"] as const)
      tool[name].setEncoding("utf8").on("data", (text: string) => {
        output[name] += text;
        if (output[name].length > MOST_OUTPUT) finish("failed", output[name]);
      });
    tool.on("error", (error) => {
      reject(error);
      finish("failed", error.message);
    });
    tool.on("close", (status, signal) => {
      if (status === 0) finish("done", output.stdout.trim());
      else finish("failed", output.stderr || output.stdout || `it ${describeExit({ status, signal })}`);
    });
    tool.stdin.end();
  }).catch((error) => ({ status: codeOf(error) === "ENOENT" ? "missing" : "failed", message: error.message }));
}

/** Runs the first of these programs that is installed. With none, a SetupFailure says what to install. */
export async function runFirstInstalled(
  programs: readonly string[],
  args: readonly string[],
  cwd: string,
  install: string,
  own?: OwnFolders,
): Promise<ToolRun & { readonly program: string }> {
  let fault = `${programs[0]}, which was not found`;
  let quoted: string[] = [];
  for (const program of programs) {
    const run = await runTool([program, ...args], cwd, own);
    if (run.status === "missing") continue;
    // macOS and Windows come with stubs of some tools, which fail whatever they are asked.
    const version = program.startsWith("java") ? "-version" : "--version";
    const probe = run.status === "done" ? run : await runTool([program, version], cwd);
    if (probe.status === "done") return { ...run, program };
    fault = `${program}, which does not work on this computer`;
    quoted = linesOf(probe.message);
  }
  throw new SetupFailure(
    `this program needs ${fault}`,
    `install ${install}, and put it on the PATH.`,
    undefined,
    quoted,
  );
}

function linesOf(message: string): string[] {
  const lines = message.trimEnd().split(/\r?\n/);
  const rest = lines.length > MESSAGE_LINES ? [`… and ${lines.length - MESSAGE_LINES} more lines`] : [];
  return [...lines.slice(0, MESSAGE_LINES), ...rest];
}

/** The failure for a file that does not compile. It quotes the start of the compiler's message. */
export function compileFailure(file: string, message: string, help?: string): Failure {
  return new Failure(`${file} does not compile`, help, EXIT.badCall, linesOf(message));
}
