import type { Problem } from "../../model/diagnostic.js";
import { isSameCell, START_CELL } from "../../model/grid-cave.js";
import { endOf, replacing, type Span, type TextEdit, textOf } from "../../model/text-edits.js";
import { count, quoted } from "../../wording/phrases.js";
import { CourseFile } from "./rows.js";
import type { Listed, Row, Word } from "./world.js";

// What Holder's simulator demands of a file that Cave can read either way.

/** The words of the format, in the order that the simulator reads them. */
export const KEYWORDS = ["size", "wumpus", "gold", "pit"] as const;

type Statement = readonly Word[];

const rankOf = ([first]: Statement): number => (KEYWORDS as readonly string[]).indexOf(first.text.toLowerCase());
const hasCapitals = ([first]: Statement): boolean => first.text !== first.text.toLowerCase();

/** Puts the statements in order and in lower case. Where each has a line of its own, its comment moves with it. */
function standardised(text: string, rows: readonly Row[], statements: readonly Statement[]): TextEdit[] {
  const isLineEach =
    rows.length === statements.length && rows.every(({ words }, index) => words[0] === statements[index][0]);
  const slots = statements.map((statement, index): Span & { statement: Statement } => {
    const span = CourseFile.spanOf(statement);
    return { offset: span.offset, length: endOf((isLineEach && rows[index].aside) || span) - span.offset, statement };
  });
  return slots
    .toSorted((first, second) => rankOf(first.statement) - rankOf(second.statement))
    .flatMap((moved, index) => {
      const slot = slots[index];
      if (moved === slot && !hasCapitals(slot.statement)) return [];
      const keyword = moved.statement[0].text;
      return replacing(slot.offset, endOf(slot), textOf(text, moved).replace(keyword, keyword.toLowerCase()));
    });
}

/** A warning for each thing that makes the simulator stop, in a file whose statements are all sound. */
export function holderRefusals(
  text: string,
  rows: readonly Row[],
  statements: readonly Statement[],
  gold?: Listed,
): Problem[] {
  const code = "simulator-refuses";
  const mend: Problem["mend"] = () => ({
    title: "Write the lines as the simulator reads them",
    edits: standardised(text, rows, statements),
  });
  const problems: Problem[] = [];
  const capitals = statements.filter(hasCapitals).map(([first]) => first);
  if (capitals.length > 0) {
    const others = capitals.length > 1 ? `, and ${count(capitals.length - 1, "more word")} with capitals` : "";
    problems.push({
      code,
      message: `Holder's simulator refuses ${quoted(capitals[0].text)}${others}`,
      help: `write "${capitals[0].text.toLowerCase()}", in lower case.`,
      at: capitals[0],
      mended: "wrote the keywords in lower case",
      mend,
    });
  }
  const late = statements.findIndex((each, index) => index > 0 && rankOf(each) < rankOf(statements[index - 1]));
  if (late > 0)
    problems.push({
      code,
      message: `Holder's simulator refuses "${KEYWORDS[rankOf(statements[late - 1])]}" before "${KEYWORDS[rankOf(statements[late])]}"`,
      help: "the order is size, wumpus, gold, and then the pits.",
      at: statements[late - 1][0],
      mended: "put the lines in the order size, wumpus, gold, pits",
      mend,
    });
  if (gold && isSameCell(gold.cell, START_CELL))
    problems.push({
      code,
      message: "Holder's simulator refuses gold on the start cell",
      help: "move the gold to any cell except 1 1.",
      at: gold.at,
      cells: [gold.cell],
    });
  return problems;
}
