import { OpenDocument } from "@cave/engine/edit";
import type { ReadFile } from "@cave/engine/formats";
import { count } from "@cave/engine/wording";
import { classPage, type UncheckedFile } from "./class-page.js";
import { type ReportedCave, reportOnCave } from "./study.js";

/** The most caves, and the most unchecked files, that a report lists. */
export const MOST_LISTED = 2000;
/** The most caves that get a section of their own. */
const MOST_STUDIED = 200;
/** Enough to mark every faulty room of a cave that is drawn. */
const MOST_DIAGNOSTICS = 1000;

/** The report on a class's caves. Add the files one at a time, from a disk or from memory, and then ask for the page. */
export class ClassReport {
  readonly caves: ReportedCave[] = [];
  /** Whether a cave had to be left out, so that there is no point in adding more files. */
  isFull = false;
  private readonly unchecked: UncheckedFile[] = [];

  /** `allow` lists the diagnostic codes that do not count as errors. */
  constructor(private readonly allow?: OpenDocument["options"]["allow"]) {}

  /** Checks each cave in a file. The file's text is not kept. */
  add(name: string, file: ReadFile): void {
    for (const reading of file.readings()) {
      this.isFull = this.caves.length === MOST_LISTED;
      if (this.isFull) return;
      const document = new OpenDocument(file, { allow: this.allow, limit: MOST_DIAGNOSTICS, fixes: false }, reading);
      const caveName = reading.ordinal ? `${name} #${reading.ordinal}` : name;
      this.caves.push(reportOnCave(document, caveName, this.caves.length < MOST_STUDIED));
    }
  }

  /** Lists a file that could not be opened, or that holds no cave. */
  addUnchecked(file: UncheckedFile): void {
    this.unchecked.push(file);
  }

  /** Sentences that say what the page leaves out. */
  get omissions(): string[] {
    const unlisted = this.unchecked.length - MOST_LISTED;
    return [
      this.caves.length > MOST_STUDIED &&
        `Only the first ${MOST_STUDIED} caves are drawn, repaired, analysed and compared.`,
      this.isFull && `The table lists only the first ${count(MOST_LISTED, "cave")}.`,
      unlisted > 0 && `The list of files that were not checked leaves out ${count(unlisted, "more file")}.`,
    ].flatMap((sentence) => sentence || []);
  }

  /** The report as one HTML file. Of the unchecked files, those that need the teacher's attention come first. */
  page(title: string, onProgress?: (share: number) => void): string {
    const urgency = ({ cannotBeOpened, help }: UncheckedFile): number => (cannotBeOpened ? 2 : help ? 1 : 0);
    const unchecked = this.unchecked.toSorted((a, b) => urgency(b) - urgency(a)).slice(0, MOST_LISTED);
    return classPage({ title, caves: this.caves, unchecked, omissions: this.omissions }, onProgress);
  }
}
