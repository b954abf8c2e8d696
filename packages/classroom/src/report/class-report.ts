import { OpenDocument } from "@cave/engine/edit";
import type { ReadFile } from "@cave/engine/formats";
import { summariseFaults } from "@cave/engine/model";
import { count } from "@cave/engine/wording";
import { type HandInFile, partsOf } from "../hand-ins/file.js";
import { ownersOf } from "../hand-ins/students.js";
import { type Taken, takeHandIn } from "../hand-ins/take.js";
import { openZips } from "../hand-ins/zips.js";
import { classCsv } from "./class-csv.js";
import { classPage, type PageContent } from "./class-page.js";
import { type ClassView, classView, type RowView, rowView, withoutStudy } from "./class-view.js";
import type { ClassRow, UncheckedFile } from "./row.js";
import { reportOnCave } from "./study.js";

/** The most caves, and the most unchecked files, that a report lists. */
const MOST_LISTED = 2000;
/** The most caves that get a section of their own. */
const MOST_STUDIED = 200;
/** Enough to mark every faulty room of a cave that is drawn. */
const MOST_DIAGNOSTICS = 1000;

/** How a class is checked. */
export interface ClassOptions {
  /** The diagnostic codes that do not count as errors. */
  readonly allow?: OpenDocument["options"]["allow"];
  /** Called before each file, and awaited, so that a page can draw itself meanwhile. If it throws, the check ends. */
  readonly onProgress?: (done: number, total: number) => unknown;
  /** The folder or zip that all the files are in, which the names of rows leave out. */
  readonly root?: string;
}

type Place = Pick<ClassRow, "student" | "path" | "name" | "file">;

/** The report on a class's caves. `checkClass` makes one. */
export class ClassReport {
  /** A row for each cave, and one for each student who has none. */
  readonly rows: ClassRow[] = [];
  readonly unchecked: UncheckedFile[] = [];
  /** Whether a cave had to be left out, so that there is no point in adding more files. */
  isFull = false;

  constructor(private readonly allow?: ClassOptions["allow"]) {}

  /** Adds the caves in a file, or lists it as not checked. */
  add(place: Place, taken: Taken): void {
    if ("file" in taken) this.addCaves(place, taken.file);
    else if ("reason" in taken) this.unchecked.push({ ...place, reason: taken.reason, help: taken.help });
    else
      this.unchecked.push({ ...place, reason: taken.failure.message, help: taken.failure.help, cannotBeOpened: true });
  }

  private addCaves(place: Place, file: ReadFile): void {
    for (const reading of file.readings()) {
      this.isFull = this.rows.length === MOST_LISTED;
      if (this.isFull) return;
      const { ordinal } = reading;
      const document = new OpenDocument(file, { allow: this.allow, limit: MOST_DIAGNOSTICS, fixes: false }, reading);
      const cave = reportOnCave(document, this.rows.length < MOST_STUDIED);
      const { valid, counts, diagnostics } = document.report;
      const verdict = valid ? "valid" : cave.size === undefined ? "unreadable" : "invalid";
      this.rows.push({
        ...place,
        ...(ordinal && { ordinal, name: `${place.name} #${ordinal}` }),
        verdict,
        result: verdict === "invalid" ? summariseFaults({ ...counts, warning: 0 }) : verdict,
        problem: diagnostics.find(({ severity }) => severity === (valid ? "warning" : "error")),
        cave,
      });
    }
  }

  /** Once all the files are added, gives every student a row, and puts the rows in the order of `files`. */
  finish(files: readonly HandInFile[]): void {
    const order = new Map(files.map((file, index) => [file, index]));
    const legible = new Set(this.rows.filter(({ verdict }) => verdict !== "unreadable").map(({ student }) => student));
    // Beside a student's cave, a .txt file that is no cave is some notes or a sample run.
    for (const row of this.rows.splice(0))
      if (row.student && row.verdict === "unreadable" && legible.has(row.student))
        this.unchecked.push({ ...row, reason: row.problem?.message ?? row.result });
      else this.rows.push(row);

    const listed = new Set(this.rows.map(({ student }) => student));
    for (const { reason, help, cannotBeOpened, ...place } of this.isFull ? [] : this.mostUrgent) {
      // A document that lies in no student's folder is most likely a hand-in by itself.
      if (place.student ? listed.has(place.student) : !help || cannotBeOpened) continue;
      listed.add(place.student);
      const problem =
        help || cannotBeOpened ? { message: reason, help } : { message: "none of the files holds a cave" };
      this.rows.push({ ...place, verdict: "no cave", result: "no cave", problem });
    }
    this.rows.sort((first, second) => (order.get(first.file) ?? 0) - (order.get(second.file) ?? 0));
  }

  /** The unchecked files, with those that need the teacher's attention first. */
  private get mostUrgent(): UncheckedFile[] {
    const urgency = ({ cannotBeOpened, help }: UncheckedFile): number => (cannotBeOpened ? 2 : help ? 1 : 0);
    return this.unchecked.toSorted((a, b) => urgency(b) - urgency(a));
  }

  /** Sentences that say what the page leaves out. */
  get omissions(): string[] {
    const unlisted = this.unchecked.length - MOST_LISTED;
    const studied = this.rows.filter(({ cave }) => cave?.study).length;
    const subject = ["No cave is", "Only the first cave is"][studied] ?? `Only the first ${studied} caves are`;
    return [
      this.rows.some(({ cave }) => cave && !cave.study) && `${subject} drawn, repaired, analysed and compared.`,
      this.isFull && `The table lists only the first ${count(MOST_LISTED, "cave")}.`,
      unlisted > 0 && `The list of files that were not checked leaves out ${count(unlisted, "more file")}.`,
    ].flatMap((sentence) => sentence || []);
  }

  /** The report as one HTML file. It calls `study` for each cave, so it is quick only once that has been done. */
  page(title: string, onProgress?: (share: number) => void): string {
    for (const [index, { cave }] of this.rows.entries()) {
      onProgress?.(index / this.rows.length);
      cave?.study?.();
    }
    return classPage(title, this.content);
  }

  private get content(): PageContent {
    return { rows: this.rows, unchecked: this.mostUrgent.slice(0, MOST_LISTED), omissions: this.omissions };
  }

  /** The parts of the page that need no cave's study, for a screen to show at once. */
  verdicts(): ClassView {
    return classView({ ...this.content, rows: this.rows.map(withoutStudy) });
  }

  /** Studies one row's cave. The row has no remarks yet, because they compare all the caves. */
  studiedRow(index: number): RowView {
    return rowView(this.rows[index], [], this.rows);
  }

  /** Leaves this row and those after it with only their verdicts, so that the report can be finished at once. */
  skipStudiesFrom(index: number): void {
    this.rows.push(...this.rows.splice(index).map(withoutStudy));
  }

  /** All the parts of the page, for a screen. Like `page`, it studies each cave. */
  view(): ClassView {
    return classView(this.content);
  }

  /** The rows as CSV, with the odds, so it calls `study` too. `savedCsv` prepares the text for a file. */
  csv(): string {
    return classCsv(this.rows);
  }
}

/** Opens the zips among the files, and gives each cave its verdict. Maps and odds wait for each cave's `study`. */
export async function checkClass(given: readonly HandInFile[], options: ClassOptions = {}): Promise<ClassReport> {
  const files = await openZips(given);
  const owners = ownersOf(files.map(({ path }) => path));
  const report = new ClassReport(options.allow);
  const root = partsOf(options.root ?? "").filter((part) => part !== "" && part !== ".");
  for (const [index, file] of files.entries()) {
    if (report.isFull) break;
    await options.onProgress?.(index, files.length);
    const { path } = file;
    const owner = owners[index];
    const parts = partsOf(path).filter((part) => part !== "" && part !== ".");
    const isBelow = root.length > 0 && parts.length > root.length && root.every((part, at) => part === parts[at]);
    const name = owner?.name || (isBelow ? parts.slice(root.length).join("/") : path);
    report.add({ student: owner?.student, path, name, file }, await takeHandIn(file, owner));
  }
  report.finish(files);
  return report;
}
