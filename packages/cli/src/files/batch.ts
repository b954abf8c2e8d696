import { existsSync, statSync } from "node:fs";
import { dirname, extname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { formatOfName, mayChangeWhenFound } from "@cave/engine/formats";
import { count, list } from "@cave/engine/wording";
import { asFailure, EXIT, Failure } from "../failure.js";
import { complain, remark, remarkingOn } from "../terminal/remarks.js";
import { isWithin, type SearchOptions } from "./find.js";
import { openCaveFile } from "./load.js";
import { isFromPattern } from "./patterns.js";
import { forgetInput, identityAt, STANDARD_STREAM } from "./read.js";
import { isFile } from "./save.js";
import { findCaveFiles } from "./strays.js";
import { makeFolder } from "./write.js";

/** One file of several. */
export interface BatchFile {
  readonly path: string;
  /** Its path from the batch's root. */
  readonly shortPath: string;
  /** Its place in the batch, from 1. */
  readonly number: number;
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function commonFolder(first: string, second: string): string {
  const way = relative(first, second);
  const isOutside = way.split(sep)[0] === ".." || isAbsolute(way);
  return isOutside && dirname(first) !== first ? commonFolder(dirname(first), second) : first;
}

/** The path with another ending. */
export function withEnding(path: string, ending: string): string {
  return path.slice(0, path.length - extname(path).length) + ending;
}

/** Whether the paths are more than one plain file: several, a folder or a pattern. */
export function isBatch(paths: readonly string[]): boolean {
  return paths.length > 1 || paths.some((path) => isFolder(path) || isFromPattern(path));
}

/** The files that a command works through. A bad file is reported and the rest go on. The worst exit status is kept. */
export class Batch {
  members: readonly BatchFile[] = [];
  /** The deepest folder that contains all the given paths. */
  root = "";
  private readonly named: ReadonlySet<string>;
  private status: number = EXIT.fine;

  private constructor(private readonly paths: readonly string[]) {
    if (paths.includes(STANDARD_STREAM)) throw new Failure("standard input cannot be one of several files");
    this.named = new Set(paths.flatMap((path) => (isFromPattern(path) ? [] : resolve(path))));
  }

  /** The caves that these paths name, or lead to. */
  static async of(paths: readonly string[], options?: SearchOptions): Promise<Batch> {
    const batch = new Batch(paths);
    await batch.search(options);
    return batch;
  }

  private async search(options?: SearchOptions): Promise<void> {
    const { paths } = this;
    const found = new Map<string, string>();
    for (const given of paths)
      try {
        for (const path of await findCaveFiles(given, options))
          if (!found.has(resolve(path))) found.set(resolve(path), path);
      } catch (error) {
        this.reportFailure(error);
      }
    if (found.size === 0) throw new Failure("no cave files were found");
    const folders = paths.filter(isFolder).map((path) => resolve(path));
    this.root = [...folders, ...[...found.keys()].map(dirname)].reduce(commonFolder);
    this.members = [...found].map(([whole, path], index) => ({
      path,
      shortPath: relative(this.root, whole),
      number: index + 1,
    }));
  }

  /** Whether a file was named, or else is one that a search may lead to a change in. */
  private async mayChange({ path, shortPath }: BatchFile): Promise<boolean> {
    if (this.named.has(resolve(path))) return true;
    try {
      const [reading] = (await openCaveFile(path)).readings();
      return mayChangeWhenFound(shortPath, reading);
    } catch {
      // The command reports a file that cannot be read, when it comes to it.
      return true;
    }
  }

  /** Leaves out, and names, the files that a search must not change, among those that `wouldChange`. */
  async spareProtected(wouldChange: (member: BatchFile) => boolean = () => true): Promise<void> {
    const spared = new Set<BatchFile>();
    for (const member of this.members) if (wouldChange(member) && !(await this.mayChange(member))) spared.add(member);
    if (spared.size === 0) return;
    this.members = this.members.filter((member) => !spared.has(member));
    const names = list([...spared].map(({ path }) => path));
    remark(
      "note",
      `left ${names} alone: source code, a README, a backup or a longer text is changed only if you name it, and a Word document never is`,
    );
  }

  private reportFailure(error: unknown): Failure {
    const failure = asFailure(error);
    complain(failure.message, failure.help, failure.quoted);
    this.keepWorstStatus(failure.status);
    return failure;
  }

  private keepWorstStatus(status: number): void {
    this.status = Math.max(this.status, status);
    process.exitCode = this.status;
  }

  /** What `work` gives for each file in turn, or why it failed. Every message printed meanwhile names the file. */
  async map<T>(work: (member: BatchFile) => T | Promise<T>): Promise<(T | Failure)[]> {
    const results: (T | Failure)[] = [];
    for (const member of this.members) {
      // Giving the event loop a turn lets Ctrl+C stop the batch here.
      const attempt = (): Promise<T | Failure> =>
        setImmediate(member)
          .then(work)
          .catch((error) => this.reportFailure(error));
      results.push(await remarkingOn(member.path, attempt));
      this.keepWorstStatus(Number(process.exitCode ?? EXIT.fine));
    }
    return results;
  }

  /**
   * Calls `write` for each file, with an output in `folder` named by `nameOf`. Writes nothing if names clash.
   * `isCopy` tells whether a file beside the inputs holds just what `write` would put there.
   */
  async writeInto(
    folder: string | undefined,
    nameOf: (member: BatchFile) => string | Promise<string>,
    write: (member: BatchFile, output: string) => Promise<unknown>,
    isCopy?: (source: string, output: string) => Promise<boolean>,
  ): Promise<void> {
    if (!isFile(folder)) throw new Failure("several caves need an output folder", "add `-o FOLDER`.");
    if (!isFolder(folder) && (existsSync(folder) || formatOfName(folder) || /\.(svg|html?|png|pdf)$/i.test(folder)))
      throw new Failure(`several caves cannot go into the one file ${folder}`, "name a folder after -o.");
    const planned = await this.map(async (member) => join(folder, await nameOf(member)));
    const earlier = await this.earlierOutputs(folder, planned, isCopy);
    for (const { path } of earlier) forgetInput(path);
    const outputs = planned.filter((_, index) => !earlier.has(this.members[index]));
    this.members = this.members
      .filter((member) => !earlier.has(member))
      .map((member, index) => ({ ...member, number: index + 1 }));
    this.refuseClashes(outputs);
    await this.spareProtected(({ path, number }) => {
      const output = outputs[number - 1];
      return !(output instanceof Failure) && identityAt(output) === identityAt(path);
    });
    const results = await this.map(async (member) => {
      const output = outputs[member.number - 1];
      if (output instanceof Failure) return output;
      makeFolder(dirname(output));
      await write(member, output);
      return output;
    });
    const written = results.filter((result) => !(result instanceof Failure)).length;
    const share = written < this.members.length ? `${written} of ` : "";
    remark("note", `wrote ${share}${count(this.members.length, "file")} to ${folder}`);
  }

  /**
   * The files that the search found, but that an earlier run wrote. In a folder that is only for output, their names
   * show that. Beside the inputs, a file of the right name may be the user's own, so its content must show it too.
   */
  private async earlierOutputs(
    folder: string,
    outputs: readonly (string | Failure)[],
    isCopy?: (source: string, output: string) => Promise<boolean>,
  ): Promise<Set<BatchFile>> {
    const isOnlyForOutput = !this.paths.some((path) => isWithin(path, folder));
    const byPath = new Map(this.members.map((member) => [resolve(member.path), member]));
    const earlier = new Set<BatchFile>();
    for (const [index, output] of outputs.entries()) {
      const source = this.members[index];
      const found = output instanceof Failure ? undefined : byPath.get(resolve(output));
      if (!found || found === source || earlier.has(source)) continue;
      if (isOnlyForOutput || (await isCopy?.(source.path, found.path))) earlier.add(found);
    }
    return earlier;
  }

  /** An output may be its own input, which is checked when it is written, but not another file's input or output. */
  private refuseClashes(outputs: readonly (string | Failure)[]): void {
    const inputs = new Map(this.members.map(({ path }) => [identityAt(path), path]));
    const sources = new Map<string, string>();
    for (const [index, output] of outputs.entries()) {
      if (output instanceof Failure) continue;
      const { path } = this.members[index];
      const identity = identityAt(output);
      if (identity && identity !== identityAt(path) && inputs.has(identity))
        throw new Failure(
          `${path} would be written over ${inputs.get(identity)}, which is also an input, so nothing was written`,
          "name another folder after -o. If that file is an old output that may be replaced, leave it out with --exclude.",
        );
      // On Windows and macOS, names that differ only in case are the same file.
      for (const key of [output.normalize().toLowerCase(), ...(identity ? [identity] : [])]) {
        if (sources.has(key))
          throw new Failure(
            `${sources.get(key)} and ${path} would both become ${output}, so nothing was written`,
            "rename one of them, or leave it out with --exclude.",
          );
        sources.set(key, path);
      }
    }
  }
}
