import type { Finding } from "../model/diagnostic.js";
import { list, quoted } from "../wording/phrases.js";

// Shapes in which other programs keep their worlds. They differ in where they count from and in which number comes
// first, and the file does not say, so they are named and not read.

const RETYPE =
  "programs differ in how they number cells, so Cave does not guess. Draw it in the editor, or type it as a letter grid.";

const CELL_WORD = "(safe|empty|blank|none|null|ok|wall|pit|wumpus|gold|agent|start|player|breeze|stench|glitter)";

/** A comment, an empty line or a world's size, which any shape may have. */
const NEUTRAL_LINE = /^(%|\/\/|$|((grid|size|world)\W*)?\d+([\s,x×]+\d+)?$)/i;

/** Each shape, with what most of its lines look like and what one of them must have. */
const SHAPES: readonly { readonly name: string; readonly line: RegExp; readonly sign: RegExp }[] = [
  {
    name: "a Wumpus World written as Prolog facts",
    line: /^(:-.*|[a-z]\w*\(.*\)\s*(\.|:-).*)$/,
    sign: /^\w*(wumpus|pit|gold)\w*\(/im,
  },
  {
    name: "a Wumpus World with a letter and a cell on each line",
    line: /^[a-z]{1,2}[ \t,:(]*\d+([ \t,]+\d+)?\)?$/i,
    sign: /^W[ \t,:(]*\d/im,
  },
  { name: 'a Wumpus World with "#" for walls', line: /^#.*#$/, sign: /^#(?!.*[a-z]{3}).*[WGPwgp].*#$/m },
  {
    name: "a Wumpus World with a word for each cell",
    line: new RegExp(`^[\\W_0]*(${CELL_WORD}[\\W_0]*)+$`, "i"),
    sign: /wumpus.*gold|gold.*wumpus/is,
  },
];

/** Says what a text looks like, if it is a world in a shape that Cave does not read. */
export function nameForeignText(head: string): Finding | undefined {
  const lines = head
    .split("\n", 200)
    .map((line) => line.trim().slice(0, 200))
    .filter((line) => !NEUTRAL_LINE.test(line));
  const shape = SHAPES.find(
    ({ line, sign }) =>
      3 * lines.filter((each) => line.test(each)).length > 2 * Math.max(2, lines.length) && sign.test(lines.join("\n")),
  );
  return shape && { message: `this looks like ${shape.name}, which Cave does not read`, help: RETYPE };
}

const WEB_PAGE = /^(<\?xml[^>]*>\s*)?(<!--([^-]|-(?!->))*-->\s*)*<(!doctype\s+html|html|head|body)\b/i;

/** Says so if a text is HTML. Such a text may still quote a cave. */
export function nameWebPage(head: string): Finding | undefined {
  if (!WEB_PAGE.test(head)) return undefined;
  return {
    message: "this looks like a web page (HTML), not a cave file",
    help: "the command and the editor can open a one-file game that Cave made. If this page shows a cave, download the cave's own file, or copy its lines into a text file.",
  };
}

const OWN_KEYS = ["kind", "version", "$schema"];

/** Says what JSON looks like, if it has none of the marks of Cave's own. */
export function nameForeignJson(value: unknown, text: string): Finding | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  const keys = Array.isArray(value) ? [] : Object.keys(value);
  const head = text.slice(0, 8192);
  // With Cave's own fields it is a cave that lacks a line, and the schema says which.
  const hasOwnFields =
    ["width", "wumpus", "gold"].every((key) => keys.includes(key)) ||
    (keys.includes("rooms") && head.includes('"tunnels"'));
  if (hasOwnFields || OWN_KEYS.some((key) => keys.includes(key))) return undefined;
  const isWorld = /"[^"\n]{0,30}(gold|pit)[^"\n]{0,30}"\s*:|"[WP]"|[[,]\s*"wumpus"\s*[,\]]/i.test(head);
  const isCave = /"(connect|neighbo|exits|adjacen|tunnels|doors|links|edges|rooms)\w*"\s*:/i.test(head);
  if (!isWorld && !isCave) return undefined;
  const fields = keys.length > 0 ? `, with ${list(keys.map((key) => quoted(key)))}` : "";
  return {
    message: `this looks like another program's JSON for ${isCave ? "a cave of rooms" : "a Wumpus World"}${fields}`,
    help: isCave
      ? 'Cave\'s JSON has "version": 1, "kind": "tunnels", and "rooms" that each have an "id" and "tunnels".'
      : 'Cave\'s JSON has "version": 1, "kind": "grid", "width", "height", "wumpus", "gold" and "pits", with cells as [x, y] from 0.',
  };
}
