import type {
  ClusterStatementASTNode,
  EdgeASTNode,
  GraphASTNode,
  LiteralASTNode,
  NodeRefASTNode,
} from "@ts-graphviz/ast";
import type { Path } from "../../model/diagnostic.js";
import { COUNTED_KINDS } from "../../model/hazards.js";
import type { Span } from "../../model/text-edits.js";
import { quoted } from "../../wording/phrases.js";
import type { Decoded } from "../file/decode.js";
import { fail, type Reading, untilFault } from "../reading.js";
import { graphFrom, isCount, nodeFrom } from "./attributes.js";
import { parseDot } from "./dot-parse.js";
import { fromNetwork, type NetworkEdge, type NetworkNode } from "./network.js";

const MAX_EDGES = 500_000;
const MOST_NAMED = 100;
const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };

type Owner = "Graph" | "Node" | "Edge";
type Values = Record<string, LiteralASTNode | undefined>;

/** The attributes that Cave reads. */
const KNOWN: Readonly<Record<Owner, readonly string[]>> = {
  Graph: ["label", ...COUNTED_KINDS],
  Node: ["tooltip", "label", "xlabel", "region", "pos", "tunnels", "shape"],
  Edge: ["dir"],
};

function spanOf({ location }: Pick<LiteralASTNode, "location">): Span {
  const offset = location?.start.offset ?? 0;
  return { offset, length: (location?.end.offset ?? 0) - offset };
}

/** Undoes Graphviz's backslash escapes once. `\N` is the node's name, and a line break becomes a space. */
function unescaped(text: string, name: string): string {
  return text.replace(/\\(.)/g, (whole, letter: string) =>
    letter === "\\" ? letter : letter === "N" ? name : "nlr".includes(letter) ? " " : whole,
  );
}

/** A label or a tooltip as Graphviz shows it. */
function shown({ value, quoted: quoting }: LiteralASTNode, name: string, isTooltip = false): string {
  const once = quoting === "html" ? value.replace(/<[^<>]*>/g, " ").replace(/\s+/g, " ") : unescaped(value, name);
  return (isTooltip ? unescaped(once, name) : once)
    .replace(/&(?:#(\d{1,5})|([a-z]{2,4}));/g, (whole, code, entity) =>
      code ? String.fromCodePoint(Number(code)) : (ENTITIES[entity] ?? whole),
    )
    .replaceAll("\n", " ")
    .trim();
}

/** Gathers the nodes and edges of a graph and its subgraphs, with the defaults that were in force for each. */
class DotReader {
  private readonly nodes = new Map<string, { index: number; values: Values; at: Span }>();
  private readonly edges: NetworkEdge[] = [];
  private readonly joined = new Set<string>();
  private readonly dropped = new Set<string>();
  private readonly values: Values = {};
  private edgesSeen = 0;

  constructor(private readonly graph: GraphASTNode) {}

  /** Notes something that rewriting the file would lose. */
  passOver(what: string): void {
    this.dropped.add(this.dropped.size < MOST_NAMED || this.dropped.has(what) ? what : "other things like these");
  }

  private valuesIn(statements: readonly ClusterStatementASTNode[], owner: Owner): Values {
    const values: Values = {};
    for (const each of statements) {
      if (each.type !== "Attribute") continue;
      if (KNOWN[owner].includes(each.key.value)) values[each.key.value] = each.value;
      else this.passOver(`the attribute ${quoted(each.key.value)}`);
    }
    return values;
  }

  private node(id: LiteralASTNode, defaults: Values, own?: Values): number {
    // The parser takes this keyword for a name when it stands at an edge's end.
    if (!id.quoted && id.value.toLowerCase() === "subgraph")
      fail("an edge leads to a subgraph", "list its nodes in plain braces: a -- {b c}.", spanOf(id));
    const node = this.nodes.get(id.value) ?? { index: this.nodes.size, values: { ...defaults }, at: spanOf(id) };
    this.nodes.set(id.value, node);
    Object.assign(node.values, own);
    return node.index;
  }

  private addEdges(edge: EdgeASTNode, nodeDefaults: Values, edgeDefaults: Values): void {
    const { directed, strict } = this.graph;
    const { dir } = { ...edgeDefaults, ...this.valuesIn(edge.children, "Edge") };
    const heads = dir?.value ?? (directed ? "forward" : "none");
    const indexOf = ({ id, port, compass }: NodeRefASTNode): number => {
      if (port || compass) this.passOver("the edges' ports");
      return this.node(id, nodeDefaults);
    };
    const ends = edge.targets.map((end) => (end.type === "NodeRef" ? [end] : end.children).map(indexOf));
    for (let step = 1; step < ends.length; step++) {
      this.edgesSeen += ends[step - 1].length * ends[step].length;
      if (this.edgesSeen > MAX_EDGES)
        fail(
          "the DOT has too many edges",
          "a cave has only three edges for every two rooms.",
          spanOf(edge),
          "too-large",
        );
      for (const [tail, head] of ends[step - 1].flatMap((from) => ends[step].map((to) => [from, to]))) {
        const pair = directed || tail < head ? `${tail} ${head}` : `${head} ${tail}`;
        if (strict && this.joined.has(pair)) continue;
        if (strict) this.joined.add(pair);
        const [source, target] = heads === "back" ? [head, tail] : [tail, head];
        this.edges.push({ source, target, isDirected: heads === "forward" || heads === "back" });
      }
    }
  }

  private walk(statements: readonly ClusterStatementASTNode[], defaults: Record<Owner, Values>): void {
    for (const each of statements) {
      if (each.type === "Attribute") Object.assign(defaults.Graph, this.valuesIn([each], "Graph"));
      if (each.type === "AttributeList") Object.assign(defaults[each.kind], this.valuesIn(each.children, each.kind));
      if (each.type === "Node") this.node(each.id, defaults.Node, this.valuesIn(each.children, "Node"));
      if (each.type === "Edge") this.addEdges(each, defaults.Node, defaults.Edge);
      if (each.type !== "Subgraph") continue;
      this.passOver("the subgraphs");
      this.walk(each.children, { Graph: {}, Node: { ...defaults.Node }, Edge: { ...defaults.Edge } });
    }
  }

  /** A room is described by its tooltip, or else by the words that Graphviz would draw in it. */
  private toNode(name: string, { tooltip, label, xlabel, region, pos, tunnels, shape }: Values): NetworkNode {
    const drawn = label ? shown(label, name) : name;
    const words = drawn === name && /^\d+$/.test(name) ? undefined : drawn;
    if (tooltip && drawn !== name) this.passOver("the nodes' labels");
    if ([label, xlabel].some((each) => each?.quoted === "html")) this.passOver("the labels' markup");
    if (shape && shape.value !== (name === "1" ? "doublecircle" : "circle")) this.passOver("the nodes' shapes");
    const [x, y] = pos?.value.split(",").map(Number.parseFloat) ?? [];
    const description = tooltip ? shown(tooltip, name, true) : words;
    const labels = { name: xlabel && shown(xlabel, name), area: region && shown(region, name) };
    // Graphviz's y grows upwards.
    return nodeFrom(name, { ...labels, description, x, y: 0 - y, tunnels: tunnels?.value });
  }

  read(): Reading {
    const { graph, values } = this;
    this.walk(graph.children, { Graph: values, Node: {}, Edge: {} });
    const counts = COUNTED_KINDS.map((kind) => {
      const count = values[kind];
      if (count && !isCount(count.value))
        fail(`"${kind}" is ${quoted(count.value)}, not a count`, "write a whole number from 0 up.", spanOf(count));
      return [kind, count?.value];
    });
    const nodes = Array.from(this.nodes, ([name, node]) => this.toNode(name, node.values));
    const spans = Array.from(this.nodes.values(), ({ at }) => at);
    if (nodes.some((_, index) => !this.nodes.has(`${index + 1}`))) this.passOver("the nodes' own ids");
    if (graph.id && graph.id.value !== "cave") this.passOver(`the graph's id ${quoted(graph.id.value)}`);
    const whole = graphFrom({ name: values.label && shown(values.label, ""), ...Object.fromEntries(counts) });
    const start = { offset: spanOf(graph).offset, length: 1 };
    return {
      draft: fromNetwork({ ...whole, nodes, edges: this.edges }),
      problems: [],
      passedOver: [...this.dropped],
      spanOf: ([part, index]: Path) => (part === "rooms" ? spans[index as number] : undefined) ?? start,
    };
  }
}

/** Whether the text opens a graph, after any comments. */
export function looksLikeDot(head: string): boolean {
  const start = head.replace(/^(?:\s|(?:\/\/|#).*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*/, "");
  return /^(strict\s+)?(di)?graph\b[^\n{]*(\n\s*)?\{/i.test(start);
}

/** Reads Graphviz's DOT. An edge is one-way if Graphviz would draw it with one arrowhead. */
export function readDot({ text }: Decoded): Reading {
  return untilFault(() => {
    const { graph, hasComments } = parseDot(text);
    const reader = new DotReader(graph);
    if (hasComments) reader.passOver("comments");
    return reader.read();
  });
}
