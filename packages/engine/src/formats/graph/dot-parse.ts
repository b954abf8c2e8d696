import { type GraphASTNode, parse } from "@ts-graphviz/ast";
import { quoted } from "../../wording/phrases.js";
import { FILE_START, fail } from "../reading.js";

/** The parser builds a tree of the whole file, so DOT has a lower limit than other formats. */
const MAX_LENGTH = 2 * 2 ** 20;
const MAX_DEPTH = 8;

const STRING = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"?`;
const JOINED = new RegExp(STRING, "g");
const COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|$(?![^]))|#.*`;
const TOKEN = new RegExp(
  String.raw`${STRING}(?:\s*\+\s*${STRING})*|<(?:[^<>]|<[^<>]*>)*>|${COMMENT}|\]\s*\[|[{}]`,
  "gm",
);

/**
 * Rewrites the DOT that the parser cannot read, keeping every offset: comments in mid-statement, texts joined by "+", and
 * one attribute list after another.
 */
function simplified(text: string): { plain: string; hasComments: boolean } {
  let [depth, hasComments] = [0, false];
  const plain = text.replace(TOKEN, (token, offset: number) => {
    depth += Number(token === "{") - Number(token === "}");
    if (depth > MAX_DEPTH) {
      const message = `the DOT is nested more than ${MAX_DEPTH} levels deep`;
      fail(message, "a cave needs no subgraphs.", { offset, length: 1 }, "too-large");
    }
    const parts = (token[0] === '"' && token.endsWith('"') && token.match(JOINED)) || [];
    if (parts.length > 1) return `"${parts.map((part) => part.slice(1, -1)).join("")}"`.padEnd(token.length);
    const isComment = /^[/#]/.test(token);
    hasComments ||= isComment;
    return isComment || token[0] === "]" ? " ".repeat(token.length) : token;
  });
  return { plain, hasComments };
}

/** The one graph in a DOT file. It calls `fail` if there is none. */
export function parseDot(text: string): { graph: GraphASTNode; hasComments: boolean } {
  if (text.length > MAX_LENGTH) {
    const message = `the DOT is longer than ${MAX_LENGTH / 2 ** 20} MB`;
    fail(message, "use GraphML for a cave this large.", FILE_START, "too-large");
  }
  const { plain, hasComments } = simplified(text);
  try {
    const { children } = parse(plain, { maxASTNodes: 0 });
    return { graph: children.find(({ type }) => type === "Graph") as GraphASTNode, hasComments };
  } catch (error) {
    const { message, cause } = error as Error & {
      cause?: { expected?: unknown; location?: { start: { offset: number } } };
    };
    const offset = cause?.location?.start.offset ?? 0;
    const [found] = /^(?:\w+|\S)?/u.exec(plain.slice(offset, offset + 40)) as RegExpExecArray;
    const surprise = found ? `${quoted(found)} was not expected here` : "it ends too soon";
    const reason = cause?.expected ? surprise : message.replace(/\.$/, "").slice(0, 100);
    const help =
      "check this place and the text just before it. If Graphviz accepts the file, `dot -Tcanon` writes a simpler form of it.";
    const at = { offset: Math.min(offset, text.trimEnd().length), length: found.length };
    fail(`the DOT cannot be read: ${reason}`, help, at);
  }
}
