import { FORMATS, type Format } from "@cave/engine/formats";
import { fetchXmlParser } from "./xml-parser.js";

// The build gives the engine this module in place of the DOT parser, which is fetched only when DOT turns up.

let parser: typeof import("@ts-graphviz/ast") | undefined;

async function fetchParser(): Promise<void> {
  parser ??= await import("@ts-graphviz/ast").catch(() => undefined);
}

/** Fetches what reading a format needs. After a failure the reading says so, and the next one tries again. */
export async function prepareToRead(format?: Format): Promise<void> {
  if (format && FORMATS[format].hasLargeParser) await (format === "dot" ? fetchParser() : fetchXmlParser());
}

/** The parser's own `parse`, once it has arrived. */
export function parse(text: string, options: { maxASTNodes: number }): unknown {
  if (parser) return parser.parse(text, options);
  void fetchParser();
  throw new Error("its reader has not loaded yet, so try again in a moment");
}
