import type { ListNumber, ListPlace, Lists } from "./word-lists.js";
import { type Attribute, type Visitor, walkXml } from "./word-xml.js";

// The body of a Word document as the lines that its reader sees, with all tracked changes accepted.

/** A finished paragraph, or a line of a table. */
interface Block {
  text: string;
  readonly number?: ListNumber;
}

interface OpenParagraph extends ListPlace {
  text: string;
  isHeading?: boolean;
  /** Set when its end is a tracked deletion, so that it runs on into the next. */
  runsOn?: boolean;
}

const CHARACTERS = new Map(Object.entries({ tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" }));
const HEADING_STYLE = /^(heading|title|caption)/i;
const ONLY_NUMBERS = /^[\d\s,;.]+$/;
/** A room's number with a list's full stop, as it is when Word has not made a list of it. */
const TYPED_LIST_NUMBER = /^(\d+)\.(?=([ \t]+\d+){3}[ \t]*$)/gm;
const THREE_TUNNELS = /^\s*\d+([ \t,;]+\d+){2}(?![ \t,;]*\d)/;

/** A table's row. Cells of numbers that stand side by side are one line, and any other cell has its own lines. */
function linesOfRow(cells: readonly Block[][]): Block[] {
  const lines: Block[] = [];
  let numbers: Block | undefined;
  for (const cell of cells.map((blocks) => blocks.filter(({ text, number }) => number || text.trim()))) {
    // A column of room numbers may be an automatic list of empty paragraphs.
    const text = cell.length === 1 ? cell[0].text.trim() || `${cell[0].number?.value}` : "";
    if (!ONLY_NUMBERS.test(text) || text.includes("\n")) {
      for (const block of cell) lines.push(block);
      if (cell.length > 0) numbers = undefined;
    } else if (numbers) numbers.text += ` ${text}`;
    else {
      numbers = { text: text.replace(/\.$/, ""), number: cell[0].text.trim() ? cell[0].number : undefined };
      lines.push(numbers);
    }
  }
  return lines;
}

/** A table's lines, without a row of column titles, which would part a cave's first line from its rooms. */
function linesOfTable(rows: readonly Block[][][]): Block[] {
  const isTitles = (row: Block[][]): boolean =>
    row.length > 1 && row.every((cell) => cell.length <= 1 && !/^\s*\d|\n/.test(cell[0]?.text ?? ""));
  return rows.filter((row, index) => index > 1 || !isTitles(row)).flatMap(linesOfRow);
}

class BodyReader implements Visitor {
  /** The blocks of the body, and then of each cell that is open. */
  readonly containers: Block[][] = [[]];
  /** A text box has paragraphs inside a paragraph, and a cell may have a table. */
  private readonly paragraphs: OpenParagraph[] = [];
  private readonly tables: Block[][][][] = [];
  private carried = "";
  private isHidden = false;

  constructor(private readonly lists: Lists) {}

  open([name, parent, grandparent]: readonly string[], attribute: Attribute): void {
    const paragraph = this.paragraphs.at(-1);
    if (name === "p") {
      this.paragraphs.push({ text: this.carried });
      this.carried = "";
    } else if (name === "tbl") this.tables.push([]);
    else if (name === "tr") this.tables.at(-1)?.push([]);
    else if (name === "tc") this.containers.push([]);
    else if (name === "r") this.isHidden = false;
    else if (name === "vanish" && grandparent === "r") this.isHidden = !/^(0|false|off)$/.test(attribute("val") ?? "");
    else if (!paragraph) return;
    else if (parent === "r") this.add(CHARACTERS.get(name) ?? "");
    else if (name === "pStyle") paragraph.style = attribute("val");
    else if (name === "outlineLvl") paragraph.isHeading = attribute("val") !== "9";
    else if (name === "numId") paragraph.list = attribute("val");
    else if (name === "ilvl") paragraph.level = attribute("val");
    else if ((name === "del" || name === "moveFrom") && grandparent === "pPr") paragraph.runsOn = true;
  }

  text([name]: readonly string[], text: string): void {
    if (name === "t") this.add(text);
  }

  close([name]: readonly string[]): void {
    const blocks = this.containers.at(-1) as Block[];
    if (name === "p") this.endParagraph(this.paragraphs.pop() as OpenParagraph, blocks);
    else if (name === "tc") this.tables.at(-1)?.at(-1)?.push(blocks);
    else if (name === "tbl") for (const line of linesOfTable(this.tables.pop() ?? [])) blocks.push(line);
    if (name === "tc") this.containers.pop();
  }

  private add(text: string): void {
    const paragraph = this.paragraphs.at(-1);
    if (paragraph && !this.isHidden) paragraph.text += text;
  }

  private endParagraph(paragraph: OpenParagraph, blocks: Block[]): void {
    if (paragraph.runsOn) {
      this.carried = paragraph.text;
      return;
    }
    const text = paragraph.text.replace(/[\u00a0\u2007\u202f]/g, " ").replace(/[\u00ad\u200b\ufeff]/g, "");
    const isHeading = paragraph.isHeading || HEADING_STYLE.test(paragraph.style ?? "");
    const isSection = isHeading && this.containers.length === 1 && /^\s*(\d+\.\s*)?\p{L}/u.test(text);
    blocks.push({ text: isSection ? `\f${text}` : text, number: this.lists.count(paragraph) });
  }
}

/** The text of `word/document.xml`. A heading begins with a form feed. Throws if the XML is damaged. */
export function textOfBody(xml: string, lists: Lists): string {
  const reader = new BodyReader(lists);
  walkXml(xml, reader);
  const [blocks] = reader.containers;
  // Automatic numbers count as text only in a list of rooms. In any other they number steps, or a listing's lines.
  const votes = new Map<string, number>();
  for (const { number, text } of blocks)
    if (number) votes.set(number.series, (votes.get(number.series) ?? 0) + (THREE_TUNNELS.test(text) ? 1 : -1));
  const lineOf = ({ number, text }: Block): string =>
    number && (votes.get(number.series) ?? 0) > 0 && text.trim() ? `${number.value} ${text}\n` : `${text}\n`;
  return blocks.map(lineOf).join("").replace(TYPED_LIST_NUMBER, "$1");
}
