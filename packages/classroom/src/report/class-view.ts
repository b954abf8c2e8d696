// The class's page in parts, as plain data that a worker can send to a screen.
import { spellOutControls } from "@cave/engine/wording";
import { type Column, shown, type TableCell } from "../pages/page.js";
import { cellsOf, columnsOf, detailsOf, footnoteOf, type PageContent, summaryOf, uncheckedList } from "./class-page.js";
import { type Remark, remarksOn } from "./remarks.js";
import { type ClassRow, titleOf } from "./row.js";

/** One row. `title` is plain text. `cells` and `details` are HTML, in which the students' text is escaped. */
export interface RowView {
  readonly title: string;
  readonly cells: readonly TableCell[];
  /** Empty until the cave has been studied. */
  readonly details: string;
  /** Whether there is a cave, or a text that was meant as one, for an editor to show. */
  readonly canBeOpened: boolean;
}

/** The whole report. `summary` and `footnote` are plain text, and `unchecked` is HTML. */
export interface ClassView {
  readonly summary: string;
  readonly columns: readonly Column[];
  readonly rows: readonly RowView[];
  readonly footnote: string;
  readonly unchecked: string;
}

const hasStudents = (rows: readonly ClassRow[]): boolean => rows.some(({ student }) => student);

/** A row with only its verdict. */
export function withoutStudy(row: ClassRow): ClassRow {
  return { ...row, cave: row.cave && { ...row.cave, study: undefined } };
}

/** One of the rows of the class `all`. A file that is no student's goes by its own name. */
export function rowView(row: ClassRow, remarks: readonly Remark[], all: readonly ClassRow[]): RowView {
  return {
    title: spellOutControls(titleOf(row)),
    cells: cellsOf(row, remarks, hasStudents(all)).with(0, shown(row.student ?? row.name)),
    details: detailsOf(row, remarks),
    canBeOpened: row.cave !== undefined && !row.file.error,
  };
}

/** What `classPage` shows, in parts. */
export function classView(content: PageContent): ClassView {
  const { rows, unchecked } = content;
  const remarks = remarksOn(rows);
  return {
    summary: summaryOf(content),
    columns: columnsOf(hasStudents(rows)),
    rows: rows.map((row, index) => rowView(row, remarks[index], rows)),
    footnote: footnoteOf(rows),
    unchecked: uncheckedList(unchecked),
  };
}
