// The folder after `cave grade -o`. A hidden record in it holds the results, and a hash of each file that Cave wrote.
import { createHash } from "node:crypto";
import { closeSync, existsSync, openSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Findings } from "@cave/classroom/marks";
import { list } from "@cave/engine/wording";
import { asFailure, codeOf, Failure, fileFailure } from "../failure.js";
import { remark } from "../terminal/remarks.js";
import { isWithin } from "./find.js";
import { isFolder } from "./patterns.js";
import { makeFolder, requireWritable, writeAtomically } from "./write.js";

const RECORD = ".cave-marks.json";
const KEPT = "The results so far are kept.";

interface MarksRecord {
  /** What each file may hash to. The record is written before the files, so it has the old hash and the new. */
  readonly files: [name: string, hashes: string[]][];
  /** The build of Cave that found the results. */
  readonly judge: string;
  /** Every result by its fingerprint, so that a run with other flags or fewer students loses none. */
  readonly results: [key: string, findings: Findings][];
  /** What --main has chosen for each student. */
  readonly mains: [student: string, main: string][];
}

const hashOf = (content: string | Uint8Array): string => createHash("sha256").update(content).digest("hex");

/** A hash of the command's code and shims. The version number is not enough, since many builds share one. */
function hashOfJudge(): string {
  const paths = [__dirname, join(__dirname, "..", "shims")].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
  );
  const files = paths.filter((path) => !path.includes("__pycache__") && statSync(path).isFile()).sort();
  return hashOf(files.map((path) => hashOf(readFileSync(path))).join());
}

/** Whether Cave has written marks to a folder. */
export const isMarksFolder = (path: string): boolean => existsSync(join(path, RECORD));

/** The record in a folder of marks. It is saved with its own hash, so none of it is believed if any has changed. */
function recordIn(folder: string): MarksRecord {
  const path = join(folder, RECORD);
  try {
    const { hash, ...record } = JSON.parse(readFileSync(path, "utf8"));
    if (hash === hashOf(JSON.stringify(record))) return record;
  } catch (error) {
    if (codeOf(error)) throw fileFailure("read", path, error);
  }
  throw new Failure(
    `${path} is damaged or has been edited, so Cave cannot tell which files in ${folder} are its own`,
    "name a new folder after -o, and Cave will grade every hand-in again.",
  );
}

/** Reads and writes a folder of marks. It replaces or removes only files that are just as Cave left them. */
export class MarksFolder {
  /** The hashes by each name in upper case, since Windows and macOS take Ada.html and ada.html for one file. */
  private written = new Map<string, string[]>();
  private readonly judge = hashOfJudge();
  /** The results by the fingerprint of the hand-in and its settings. `save` keeps them for later runs. */
  readonly results: Map<string, Findings> = new Map();
  /** What --main has chosen for each student, which is kept in the same way. */
  readonly mains: Map<string, string> = new Map();

  /** Nothing is written yet. The folder must be apart from the hand-ins at `given`, or be a new one among them. */
  constructor(
    readonly path: string,
    given: readonly string[],
  ) {
    if (existsSync(path) && !isFolder(path))
      throw new Failure(`${path} is a file`, "name a folder after -o, such as `-o marks`, or a .csv file.");
    const isOccupied = existsSync(path) && !isMarksFolder(path) && readdirSync(path).some((name) => name[0] !== ".");
    if (isOccupied && given.some((each) => isWithin(path, each)))
      throw new Failure(`${path} is among the hand-ins`, "name a new folder after -o, such as `-o marks`.");
    if (!isMarksFolder(path)) return;
    const { files, judge, results, mains } = recordIn(path);
    [this.written, this.mains] = [new Map(files), new Map(mains)];
    if (judge === this.judge) this.results = new Map(results);
    else remark("note", `another version of Cave made the marks in ${path}, so every hand-in is graded again`);
  }

  /** Makes the folder, and refuses it before any grading if one of these files could not be saved there. */
  prepareFor(names: readonly string[]): void {
    makeFolder(this.path);
    requireWritable(join(this.path, RECORD));
    for (const name of names) {
      const obstacle = this.obstacleTo(name);
      if (obstacle) throw obstacle;
    }
  }

  /** Why a file must not be written, if there is a reason. */
  private obstacleTo(name: string): Failure | undefined {
    const path = join(this.path, name);
    const isOpen = new Failure(`${path} is open in another program`, `close it, and run the command again. ${KEPT}`);
    if (!existsSync(path)) return undefined;
    if (!this.written.has(name.toUpperCase()))
      return new Failure(
        `${path} is not Cave's own file, so Cave will not replace it`,
        "move it, or name another folder after -o.",
      );
    // Excel and LibreOffice leave such a file beside one that they have open, and Windows locks the file itself.
    if ([`~$${name}`, `.~lock.${name}#`].some((lock) => existsSync(join(this.path, lock)))) return isOpen;
    try {
      closeSync(openSync(path, "r+"));
      if (this.written.get(name.toUpperCase())?.includes(hashOf(readFileSync(path)))) return undefined;
    } catch (error) {
      return codeOf(error) === "EBUSY" ? isOpen : fileFailure("write", path, error);
    }
    return new Failure(
      `${path} has been edited since Cave wrote it, so Cave will not replace it`,
      `rename it to keep your changes, and run the command again. ${KEPT}`,
    );
  }

  /**
   * Brings the folder up to date, and gives the reason for each file that it could not write.
   * Outdated pages are removed, with a note unless they are among those `toCome` in this run.
   */
  async save(files: ReadonlyMap<string, string>, toCome: readonly string[]): Promise<Failure[]> {
    makeFolder(this.path);
    const outdated = readdirSync(this.path).filter(
      (name) => !files.has(name) && this.written.has(name.toUpperCase()) && !this.obstacleTo(name),
    );
    for (const name of outdated) rmSync(join(this.path, name));
    const gone = outdated.filter((name) => !toCome.includes(name));
    if (gone.length > 0) remark("note", `removed the pages of hand-ins that are not in this run: ${list(gone)}`);
    const failures: Failure[] = [];
    const changed = [...files].filter(([name, text]) => {
      const [path, obstacle] = [join(this.path, name), this.obstacleTo(name)];
      if (obstacle) failures.push(obstacle);
      const old = obstacle || !existsSync(path) ? [] : [hashOf(readFileSync(path))];
      if (!obstacle) this.written.set(name.toUpperCase(), [...old, hashOf(text)]);
      return !obstacle && old[0] !== hashOf(text);
    });
    const record: MarksRecord = {
      files: [...this.written],
      judge: this.judge,
      results: [...this.results],
      mains: [...this.mains],
    };
    await writeAtomically(join(this.path, RECORD), [
      JSON.stringify({ ...record, hash: hashOf(JSON.stringify(record)) }),
    ]);
    for (const [name, text] of changed)
      await writeAtomically(join(this.path, name), [text]).catch((error) => failures.push(asFailure(error)));
    return failures;
  }
}
