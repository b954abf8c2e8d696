import type { Format } from "@cave/engine/formats";

// The build gives the engine this module in place of the DOT parser, which is fetched only when DOT turns up.

let parser: typeof import("@ts-graphviz/ast") | undefined;

/** Fetches what reading a format needs. After a failure the reading says so, and the next one tries again. */
export async function prepareToRead(format?: Format): Promise<void> {
  if (format === "dot") parser ??= await import("@ts-graphviz/ast").catch(() => undefined);
}

/** The parser's own `parse`, once it has arrived. */
export function parse(text: string, options: { maxASTNodes: number }): unknown {
  if (parser) return parser.parse(text, options);
  void prepareToRead("dot");
  throw new Error("its reader has not loaded yet, so try again in a moment");
}
