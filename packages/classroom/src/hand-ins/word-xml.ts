import { SaxesParser } from "saxes";

const DEEPEST = 200;

/** Gives an attribute of the element that has just begun, by its name without a prefix. */
export type Attribute = (name: string) => string | undefined;

/** What is told of each piece of XML. A path is the names of the open elements without prefixes, innermost first. */
export interface Visitor {
  open(path: readonly string[], attribute: Attribute): void;
  close?(path: readonly string[]): void;
  text?(path: readonly string[], text: string): void;
}

/** What Word does not show: deleted and moved text, earlier formatting, and a text box's copy for old programs. */
const UNSEEN = new Set(["del", "moveFrom", "pPrChange", "rPrChange", "trPrChange", "Fallback"]);

/** Walks one part of a Word document, but not the inside of what is unseen. Throws if the XML is damaged. */
export function walkXml(xml: string, visitor: Visitor): void {
  const parser = new SaxesParser({ xmlns: false, position: false });
  const path: string[] = [];
  let unseenDepth = Number.POSITIVE_INFINITY;
  parser.on("opentag", ({ name, attributes }) => {
    const prefix = name.slice(0, name.indexOf(":") + 1);
    if (path.unshift(name.slice(prefix.length)) > DEEPEST) throw new Error("the XML is nested too deeply");
    if (path.length > unseenDepth) return;
    visitor.open(path, (key) => attributes[prefix + key]);
    if (UNSEEN.has(path[0])) unseenDepth = path.length;
  });
  parser.on("closetag", () => {
    if (path.length < unseenDepth) visitor.close?.(path);
    else if (path.length === unseenDepth) unseenDepth = Number.POSITIVE_INFINITY;
    path.shift();
  });
  for (const event of ["text", "cdata"] as const)
    parser.on(event, (text: string) => path.length < unseenDepth && visitor.text?.(path, text));
  parser.write(xml).close();
}
