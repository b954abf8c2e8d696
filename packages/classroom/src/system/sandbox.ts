// --sandbox. Once it is on, bubblewrap starts each program with no network, in an empty and read-only file system.
// Only the installed tools and the program's own folders are added to that.
import { spawnSync } from "node:child_process";
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { SetupFailure } from "./failure.js";

/** A program's own folders. No folder that is named in any launch may lie below one that a program can write to,
 * since the program could put a link in its place. */
export interface OwnFolders {
  readonly readable?: readonly string[];
  /** By default, the folder that it starts in. The first also takes its temporary files. */
  readonly writable?: readonly string[];
}

interface Sandbox {
  readonly bwrap: string;
  readonly tools: readonly string[];
  readonly secrets: readonly string[];
}

type Access = "hidden" | "readable" | "writable" | "link";

/** Root would otherwise keep the power to undo the mounts, and a shared session would let a program type in the terminal. */
const ISOLATION = ["--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--new-session", "--die-with-parent"];
const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
/** What tools need from /etc. The rest may hold passwords. */
const SETTINGS = /^(alternatives|ld\.so\..*|java.*|.*jdk.*|python.*|crypto-policies|localtime|passwd|group)$/;
/** What tools need from the environment. The rest may hold tokens. */
const VARIABLES =
  /^(\w*PATH|HOME|USER|LANG|LC_\w+|TZ|PYTHON\w+|(PYENV|ASDF)_\w+|JAVA_(HOME|TOOL_OPTIONS)|NODE_OPTIONS|CC|CXX)$/;
/** These are often links to an installation that is not on the PATH itself. */
const TOOLS = ["python3", "python", "python2", "java", "javac", "g++", "clang++", "c++", "make", "node"];

let sandbox: Sandbox | undefined;

/** Whether programs are started in the sandbox. */
export const isSandboxed = (): boolean => sandbox !== undefined;

/** Whether an absolute path is the folder or lies below it. */
export const holds = (folder: string, path: string): boolean => path === folder || path.startsWith(join(folder, "/"));

/** The path without links, if it exists. */
export const realPath = (path: string): string => (existsSync(path) ? realpathSync.native(path) : resolve(path));

/** Whether every program in the sandbox can see this path, as a part of the installed tools. */
export const isInstalled = (path: string): boolean => !!sandbox && accessTo(path, layOut(sandbox, {})) !== "hidden";

// A relative entry would be looked up in a student's folder.
const searchPath = (): string[] => (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);

const onPath = (name: string): string | undefined =>
  searchPath()
    .map((folder) => join(folder, name))
    .find(existsSync);

/** A path, and each path that its links lead through. */
function linkChain(path: string): string[] {
  if (!lstatSync(path).isSymbolicLink()) return [path];
  return [path, ...linkChain(resolve(realPath(dirname(path)), readlinkSync(path)))];
}

/** What a folder of programs needs: the installation around it, as with pyenv, nvm, sdkman and conda. */
function installationOf(programs: string): string[] {
  const around = dirname(programs);
  const libraries = ["lib", "libexec"].map((name) => join(around, name)).filter(existsSync);
  const isPersonal = holds(realPath(around), realPath(homedir())) || basename(around) === ".local";
  return [programs, ...(libraries.length === 0 || isPersonal ? libraries : [around])];
}

function toolFolders(secrets: readonly string[]): string[] {
  const programs = [process.execPath, ...TOOLS.flatMap((name) => onPath(name) ?? [])].flatMap(linkChain);
  const settings = readdirSync("/etc").flatMap((name) => (SETTINGS.test(name) ? join("/etc", name) : []));
  const installed = [...searchPath(), ...programs.map(dirname)].flatMap((folder) => installationOf(resolve(folder)));
  // The last is Cave's own build, which has the shims and the bot.
  return [...new Set([...SYSTEM, ...settings, ...installed, dirname(__dirname)])].filter(
    (path) => existsSync(path) && !secrets.includes(realPath(path)) && !holds(realPath(path), realPath(homedir())),
  );
}

const accessTo = (path: string, layout: readonly [string, Access][]): Access =>
  layout.filter(([folder]) => holds(folder, path)).at(-1)?.[1] ?? "hidden";

/** The paths at which a program's access changes, from the outermost. */
function layOut({ tools, secrets }: Sandbox, { readable = [], writable = [] }: OwnFolders): [string, Access][] {
  const wanted = new Map<string, Access>(secrets.filter(existsSync).map((path) => [path, "hidden"]));
  for (const path of [...tools, ...readable, ...writable])
    wanted.set(path, "link").set(realPath(path), writable.includes(path) ? "writable" : "readable");
  const layout: [string, Access][] = [];
  for (const [path, access] of [...wanted].sort(([a], [b]) => a.length - b.length)) {
    const around = accessTo(path, layout);
    if (access === "link" ? around === "hidden" : access !== around) layout.push([path, access]);
  }
  return layout;
}

function mountsOf(layout: readonly [string, Access][], cwd: string): string[] {
  const emptied = ["/", "/dev"];
  const mounts = layout.flatMap(([path, access]) => {
    if (access === "link") return ["--symlink", realPath(path), path];
    if (access !== "hidden") return [access === "writable" ? "--bind" : "--ro-bind", path, path];
    if (!statSync(path).isDirectory()) return ["--ro-bind", "/dev/null", path];
    emptied.push(path);
    return ["--tmpfs", path];
  });
  const start = [...(accessTo(cwd, layout) === "hidden" ? ["--dir", cwd] : []), "--chdir", cwd];
  return [
    "--proc",
    "/proc",
    "--dev",
    "/dev",
    ...mounts,
    ...start,
    ...emptied.flatMap((path) => ["--remount-ro", path]),
  ];
}

/** How to start a program in the sandbox, or nothing if that is off. It throws if there is no such program. */
export function inSandbox(
  command: readonly string[] | string,
  cwd: string | undefined,
  env: NodeJS.ProcessEnv,
  { readable, writable = cwd === undefined ? [] : [cwd] }: OwnFolders,
): { program: string; args: string[]; env: NodeJS.ProcessEnv } | undefined {
  if (!sandbox) return undefined;
  const words = typeof command === "string" ? ["/bin/sh", "-c", command] : command;
  // bwrap would report a missing program as one that failed.
  accessSync(words[0].includes("/") ? resolve(cwd ?? "", words[0]) : (onPath(words[0]) ?? ""), constants.X_OK);
  // These are set inside, so that LD_PRELOAD does not reach bwrap itself.
  const added = Object.entries({ TMPDIR: writable[0], ...env }).flatMap(([name, value]) =>
    value === undefined ? [] : ["--setenv", name, value],
  );
  const mounts = mountsOf(layOut(sandbox, { readable, writable }), resolve(cwd ?? ""));
  return {
    program: sandbox.bwrap,
    args: [...ISOLATION, ...mounts, ...added, "--", ...words],
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => VARIABLES.test(name))),
  };
}

function refusal(reason: string, remedy: string, quoted: readonly string[] = []): SetupFailure {
  const help = `nothing was run. ${remedy} in a container: see "A container" in Cave's docs/integrations.md.`;
  return new SetupFailure(`--sandbox ${reason}`, help, undefined, quoted);
}

/** Starts every later program in the sandbox, or throws a Failure if this computer has none. `hidden` stay out of
 * sight even if they lie among the installed tools, as do the home, current and temporary folders. */
export function useSandbox(hidden: readonly string[]): void {
  if (process.platform !== "linux") throw refusal("works only on Linux", "Run Cave");
  const bwrap = onPath("bwrap");
  if (!bwrap) throw refusal("needs bwrap, which was not found", "Install the package bubblewrap, or run Cave");
  const secrets = [...hidden, homedir(), ".", tmpdir()].map(realPath);
  sandbox = { bwrap, tools: toolFolders(secrets), secrets };
  const { args, env } = inSandbox([process.execPath, "--version"], undefined, {}, {}) ?? {};
  const { status, stderr, error } = spawnSync(bwrap, args, { env });
  if (status !== 0)
    throw refusal(
      "needs bwrap, which does not work on this computer",
      "Allow bwrap to make user namespaces, or run Cave",
      String(error?.message ?? stderr)
        .trimEnd()
        .split("\n"),
    );
}
