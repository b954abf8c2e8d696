import { SaxesParser, type SaxesTagPlain } from "saxes";
import type { Path } from "../../model/diagnostic.js";
import { COUNTED_KINDS } from "../../model/hazards.js";
import { MAX_ROOMS } from "../../model/limits.js";
import type { Span } from "../../model/text-edits.js";
import { grouped, quoted } from "../../wording/phrases.js";
import type { Decoded } from "../file/decode.js";
import { FILE_START, fail, type Reading, untilFault } from "../reading.js";
import { graphFrom, isCount, KNOWN_ATTRIBUTES, nodeFrom, unpackedCounts } from "./attributes.js";
import { fromNetwork, type NetworkEdge, type NetworkNode } from "./network.js";
import { addToShape, asDrawn, type YedShape } from "./yed.js";

const MAX_DEPTH = 64;
const MAX_ELEMENTS_IN_A_ROW = 100_000;
const MAX_EDGES = 3 * MAX_ROOMS;

/** The elements that Cave reads, each with the attributes that it reads or that only describe the markup. */
const KNOWN_MARKUP: ReadonlyMap<string, RegExp> = new Map([
  ["graphml", /^(xmlns|xsi:)/],
  ["key", /^(id|for|attr\.name|attr\.type)$/],
  ["default", /^$/],
  ["graph", /^(edgedefault$|parse\.)/],
  ["node", /^(id$|parse\.)/],
  ["edge", /^(source|target|directed)$/],
  ["data", /^key$/],
]);
const HOLDS_TEXT: readonly string[] = ["data", "default", "NodeLabel"];
const MOST_NAMED = 100;

/** An element that is open, with the values that have been read inside it. */
interface OpenElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly at: Span;
  readonly values: Record<string, string>;
  text: string;
  drawing?: YedShape;
}

/** Where Cave reads a value that was `found` on or declared for some element. A name may be a room's or the cave's. */
function ownerOf(key: string, found?: string): "graph" | "node" {
  if (key === "name") return found === "node" ? "node" : "graph";
  return COUNTED_KINDS.some((kind) => kind === key) ? "graph" : "node";
}

/** Gathers one graph from a stream of XML events, so that no tree of the whole file is built. */
class GraphmlReader {
  private readonly parser = new SaxesParser({ xmlns: false, position: false });
  private readonly open: OpenElement[] = [];
  private readonly keyNames = new Map<string | undefined, string | undefined>();
  private readonly defaults: Record<"node" | "graph", Record<string, string>> = { node: {}, graph: {} };
  private readonly indexes = new Map<string, number>();
  private readonly nodes: NetworkNode[] = [];
  private readonly nodeSpans: Span[] = [];
  private readonly links: { source?: string; target?: string; isDirected: boolean; at: Span; drawing?: YedShape }[] =
    [];
  private readonly drawnLabels: (string | undefined)[] = [];
  private readonly drawingKeys = new Set<string | undefined>();
  private packedCounts?: string;
  private readonly dropped = new Set<string>();
  private graph?: OpenElement;
  private elementsSinceNodeOrEdge = 0;

  constructor(private readonly text: string) {}

  /** Notes something that rewriting the file would lose. */
  private passOver(what: string): void {
    this.dropped.add(this.dropped.size < MOST_NAMED || this.dropped.has(what) ? what : "other things like these");
  }

  /** Notes a value that has a name which Cave knows, but stands where Cave does not read it. */
  private passOverMisplaced(key: string, owner?: string): void {
    const reader = ownerOf(key, owner);
    if (KNOWN_ATTRIBUTES.includes(key) && owner !== reader)
      this.passOver(`the data ${quoted(key)} outside a ${reader}`);
  }

  /** Whether an element declares or holds yEd's drawing. */
  private isDrawing({ name, attributes }: OpenElement): boolean {
    return name === "key"
      ? this.drawingKeys.has(attributes.id)
      : name === "data" && this.drawingKeys.has(attributes.key);
  }

  private begin({ name: fullName, attributes }: SaxesTagPlain): void {
    const offset = this.text.lastIndexOf("<", this.parser.position - 1);
    const name = fullName.slice(fullName.indexOf(":") + 1);
    const at = { offset, length: this.parser.position - offset };
    const element: OpenElement = { name, attributes, at, values: Object.create(null), text: "" };
    if (this.open.length === 0 && name !== "graphml")
      fail(`this is ${quoted(`<${fullName}>`)} markup, not GraphML`, "save the cave itself as plain text or JSON.", at);
    if (this.open.push(element) > MAX_DEPTH)
      fail(`the XML is nested more than ${MAX_DEPTH} levels deep`, "a cave is only 4 levels deep.", at, "too-large");
    if (name === "node" || name === "edge") this.elementsSinceNodeOrEdge = 0;
    else if (++this.elementsSinceNodeOrEdge > MAX_ELEMENTS_IN_A_ROW) {
      const message = `the XML has more than ${grouped(MAX_ELEMENTS_IN_A_ROW)} elements in a row with no node or edge`;
      fail(message, "check that this is the right file.", at, "too-large");
    }
    const help = "keep one plain graph in the file.";
    if (name === "hyperedge") fail("a cave cannot have a hyperedge", help, at);
    if (name === "graph" && this.graph) fail("a cave cannot have a second or nested graph", help, at);
    if (name === "key" && attributes["yfiles.type"]) this.drawingKeys.add(attributes.id);
    if (this.drawingKeys.size > 0 && this.open.some((each) => this.isDrawing(each))) {
      this.passOver("yEd's shapes and colours");
      return;
    }
    const known = KNOWN_MARKUP.get(name);
    if (!known) this.passOver(`the element ${quoted(`<${fullName}>`)}`);
    for (const attribute of Object.keys(attributes))
      if (known?.test(attribute) === false) this.passOver(`the attribute ${quoted(attribute)} of <${name}>`);
    if (name === "graph") this.graph = element;
    if (name === "key") this.keyNames.set(attributes.id, (attributes["attr.name"] ?? attributes.id)?.toLowerCase());
  }

  private end(): void {
    const { name, attributes, at, values, text, drawing } = this.open.pop() as OpenElement;
    const parent = this.open.at(-1);
    if (name === "data" && this.drawingKeys.has(attributes.key)) return;
    if (name === "data" && parent) {
      const key = this.keyNames.get(attributes.key) ?? attributes.key ?? "";
      if (!KNOWN_ATTRIBUTES.includes(key) || key in parent.values) this.passOver(`the data ${quoted(key)}`);
      this.passOverMisplaced(key, parent.name);
      parent.values[key] = text;
    } else if (name === "default" && parent) {
      const key = this.keyNames.get(parent.attributes.id) ?? "";
      const owner = ownerOf(key, parent.attributes.for);
      if ([owner, "all", undefined].includes(parent.attributes.for)) this.defaults[owner][key] = text;
      else this.passOver(`the default for ${quoted(key)}`);
    } else if (name === "node") {
      if (values.label && "description" in values && values.label !== values.description)
        this.passOver("the nodes' labels");
      const { id } = attributes;
      const help = "give each node an id of its own.";
      if (id === undefined) fail("a node has no id", help, at);
      if (this.indexes.has(id)) fail(`two nodes have the id ${quoted(id)}`, help, at);
      const drawn = drawing && { ...drawing.centre, ...(drawing.label && { label: drawing.label }) };
      this.indexes.set(id, this.nodes.push(nodeFrom(id, { ...this.defaults.node, ...drawn, ...values })) - 1);
      this.drawnLabels.push(drawing?.label);
      this.packedCounts ??= values.hazards;
      this.nodeSpans.push(at);
    } else if (name === "edge") {
      const isDirected = attributes.directed
        ? ["true", "1"].includes(attributes.directed)
        : this.graph?.attributes.edgedefault === "directed";
      this.links.push({ source: attributes.source, target: attributes.target, isDirected, at, drawing });
    } else {
      const owner = this.open.findLast((element) => element.name === "node" || element.name === "edge");
      if (owner) {
        owner.drawing ??= {};
        addToShape(owner.drawing, name, attributes, text);
      }
    }
    if (this.nodes.length > MAX_ROOMS || this.links.length > MAX_EDGES)
      fail(
        "the graph is larger than the largest cave",
        `a cave may have at most ${grouped(MAX_ROOMS)} rooms.`,
        at,
        "too-large",
      );
  }

  private parse(): void {
    const { parser, text } = this;
    const start = text.indexOf("<");
    const gather = (more: string): void => {
      const element = this.open.at(-1);
      if (element && HOLDS_TEXT.includes(element.name)) element.text += more;
      else if (more.trim() !== "") this.passOver(`the text ${quoted(more.trim())}`);
    };
    parser.on("opentag", (tag) => this.begin(tag));
    parser.on("closetag", () => this.end());
    parser.on("text", gather);
    parser.on("cdata", gather);
    parser.on("comment", (comment) => this.passOver(`the comment ${quoted(comment.trim())}`));
    parser.on("processinginstruction", ({ target }) => this.passOver(`the instruction ${quoted(`<?${target}?>`)}`));
    // The parser expands no entity of a file's own. This says why, rather than fail at the first use of one.
    parser.on("doctype", (doctype) => {
      this.passOver("the DOCTYPE");
      const at = { offset: Math.max(0, text.indexOf("<!ENTITY")), length: 8 };
      if (doctype.includes("<!ENTITY"))
        fail("the XML defines entities, which could expand to any size", "GraphML needs none. Remove the DOCTYPE.", at);
    });
    parser.on("error", ({ message }) => {
      const at = { offset: Math.max(0, parser.position - 1), length: 1 };
      fail(
        `the XML cannot be read: ${message.replace(/\.$/, "").slice(0, 100)}`,
        "check this place and the text just before it. Inside text, write & as &amp; and < as &lt;.",
        at,
      );
    });
    // Nothing may stand above an XML declaration, not even the blank lines that pasting adds, so it is blanked out.
    parser
      .write(start > 0 ? text.replace(/<\?xml\s[^>]*>/, (declaration) => " ".repeat(declaration.length)) : text)
      .close();
  }

  /** Labels that are all different numbers, as yEd gives by itself, number the rooms and do not describe them. */
  private numberedNodes(): NetworkNode[] {
    const { nodes, drawnLabels: labels } = this;
    if (!labels.every((label = "") => /^\d+$/.test(label)) || new Set(labels).size < nodes.length) return nodes;
    return nodes.map(({ description, ...node }, index) => {
      return { ...node, key: labels[index] as string, ...(description !== labels[index] && { description }) };
    });
  }

  read(): Reading {
    this.parse();
    const graph =
      this.graph ?? fail("the GraphML has no graph", "it needs a <graph> with a <node> for each room.", FILE_START);
    const values = { ...this.defaults.graph, ...unpackedCounts(this.packedCounts), ...graph.values };
    const badCount = COUNTED_KINDS.find((kind) => kind in values && !isCount(values[kind]));
    if (badCount)
      fail(`"${badCount}" is ${quoted(values[badCount])}, not a count`, "write a whole number from 0 up.", graph.at);
    const edges = this.links.map(({ source, target, isDirected, at, drawing }): NetworkEdge => {
      const indexOf = (key = ""): number =>
        this.indexes.get(key) ??
        fail(`an edge leads to ${quoted(key)}, but no node has that id`, "add that node, or correct the id.", at);
      return asDrawn({ source: indexOf(source), target: indexOf(target), isDirected }, drawing?.heads);
    });
    const spanOf = ([part, index]: Path): Span =>
      (part === "rooms" ? this.nodeSpans[index as number] : undefined) ?? graph.at;
    const unused = [...new Set(this.keyNames.values())].filter((name = "") => !KNOWN_ATTRIBUTES.includes(name));
    const isRenumbered = this.nodes.some((_, index) => !this.indexes.has(`${index + 1}`));
    const passedOver = [
      ...(isRenumbered ? ["the nodes' own ids"] : []),
      ...new Set([...unused.map((name = "") => `the data ${quoted(name)}`), ...this.dropped]),
    ];
    return {
      passedOver,
      draft: fromNetwork({ ...graphFrom(values), nodes: this.numberedNodes(), edges }),
      problems: [],
      spanOf,
    };
  }
}

/** Reads GraphML from any tool. Values that Cave has no use for are passed over. */
export function readGraphml({ text }: Decoded): Reading {
  return untilFault(() => new GraphmlReader(text).read());
}
