import { type Cell, isInside } from "../../model/grid-cave.js";
import { endOf, narrowed, replacing, type TextEdit, textOf } from "../../model/text-edits.js";
import type { Revision } from "../revision.js";
import { lineEnd, lineStart } from "../text/lines.js";
import type { Listed, Row, Word, World } from "./world.js";

/** Turns a revision into edits of a course file. */
export class CoursePatcher {
  constructor(
    private readonly text: string,
    private readonly world: World,
  ) {}

  /** `unwanted` are pits that the reader dropped, and that are to go from the file too. */
  patch({ fields = {}, pits: changes = [] }: Revision, unwanted: readonly Listed[] = []): TextEdit[] {
    const { size, wumpus, gold, pits, pitCount, dropped = [] } = this.world;
    const { width = size.cell[0], height = size.cell[1] } = fields;
    // A pit that was off the grid must not come to life because the grid grows.
    const revived =
      (fields.width ?? fields.height) ? dropped.filter(({ cell }) => isInside({ width, height }, cell)) : [];
    const gone = [...unwanted, ...revived];
    let added = 0;
    const edits = changes.flatMap((change) => {
      if (change.type === "set") return this.move(pits[change.index], change.item);
      if (change.type === "remove") gone.push(pits[change.index]);
      if (change.type !== "add") return [];
      added++;
      return this.add(pits[change.after] ?? pitCount ?? this.lastOf([size, wumpus, gold]), change.item);
    });
    return [
      ...this.overwrite(size, this.world.style.isSquare ? [width] : [width, height]),
      ...this.move(wumpus, fields.wumpus),
      ...this.move(gold, fields.gold),
      ...(pitCount ? this.overwrite(pitCount, [pitCount.cell[0] + added - gone.length]) : []),
      ...edits,
      ...gone.flatMap((pit) => this.remove(pit)),
    ];
  }

  private lastOf(listed: readonly Listed[]): Listed {
    return listed.reduce((last, each) => (each.at.offset > last.at.offset ? each : last));
  }

  private numbersOf(cell: Cell): number[] {
    return cell.map((number) => number + this.world.style.cellBase);
  }

  private overwrite({ words }: Listed, numbers: readonly number[]): TextEdit[] {
    return words.slice(-numbers.length).flatMap((word, index) => {
      if (word.value === numbers[index]) return [];
      return narrowed(
        this.text,
        replacing(word.offset, endOf(word), textOf(this.text, word).replace(word.text, `${numbers[index]}`)),
      );
    });
  }

  private move(listed: Listed, cell?: Cell): TextEdit[] {
    return cell ? this.overwrite(listed, this.numbersOf(cell)) : [];
  }

  private add({ words }: Listed, cell: Cell): TextEdit {
    const { text, world } = this;
    const last = words[words.length - 1];
    const gap = words.length > 1 ? text.slice(endOf(words[words.length - 2]), last.offset) : "";
    const written = [...world.style.pitWords, ...this.numbersOf(cell)].join(
      /^[ \t]$/.test(gap) ? gap : world.style.separator,
    );
    if (last !== world.rowOf(last).words.at(-1)) return replacing(endOf(last), endOf(last), ` ${written}`);
    const end = lineEnd(text, last.offset);
    return end < text.length ? replacing(end + 1, end + 1, `${written}\n`) : replacing(end, end, `\n${written}`);
  }

  /** A pit's words may share a line with others, or run over several. */
  private remove({ words }: Listed): TextEdit[] {
    const rows = new Set(words.map((word) => this.world.rowOf(word)));
    return [...rows].map((row) =>
      this.removeFrom(
        row,
        words.filter((word) => this.world.rowOf(word) === row),
      ),
    );
  }

  private removeFrom(row: Row, words: readonly Word[]): TextEdit {
    const { text } = this;
    const { line, aside } = row;
    if (words.length < row.words.length) return replacing(words[0].offset, endOf(words[words.length - 1]), "");
    // A remark that is left alone on its line has to be marked as a comment.
    if (aside) return replacing(line.start, aside.offset, row.hasRemark ? "# " : "");
    return replacing(lineStart(text, line.start), Math.min(text.length, lineEnd(text, line.end) + 1), "");
  }
}
