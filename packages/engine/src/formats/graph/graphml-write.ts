import { COUNTED_KINDS } from "../../model/hazards.js";
import type { TunnelCave } from "../../model/tunnel-cave.js";
import { escapeMarkup, fitsInMarkup } from "../../wording/safe-text.js";
import { inBatches, type Writing } from "../reading.js";
import { type Attributes, graphAttributes, nodeAttributes, packedCounts } from "./attributes.js";
import { toNetwork } from "./network.js";

const KEYS = [
  ["graph", "name", "string"],
  ...COUNTED_KINDS.map((kind) => ["graph", kind, "long"]),
  ["node", "description", "string"],
  ["node", "x", "double"],
  ["node", "y", "double"],
  ["node", "tunnels", "string"],
  ["node", "hazards", "string"],
];

/** These keys are declared only if some room has a value for them. */
const OPTIONAL_NODE_KEYS = ["name", "area"] as const;

/** Keys need different ids, and both the graph and a node can have a name. */
function idOf(owner: string, name: string): string {
  return owner === "node" && name === "name" ? "room-name" : name;
}

function data(owner: "graph" | "node", attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([key, value]) =>
      value === undefined ? "" : `<data key="${idOf(owner, key)}">${escapeMarkup(String(value))}</data>`,
    )
    .join("");
}

/** Writes GraphML. Few tools take a mixed graph, so a cave with one-way tunnels is directed throughout. */
export function writeGraphml(cave: TunnelCave): Writing {
  const network = toNetwork(cave);
  const { nodes, edges } = network;
  const isDirected = edges.some((edge) => edge.isDirected);
  const edge = (source: number, target: number): string =>
    `    <edge source="${nodes[source].key}" target="${nodes[target].key}"/>\n`;
  function* pieces(): Generator<string> {
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n';
    const used = OPTIONAL_NODE_KEYS.filter((name) => nodes.some((node) => node[name]));
    for (const [owner, name, type] of [...KEYS, ...used.map((name) => ["node", name, "string"])])
      yield `  <key id="${idOf(owner, name)}" for="${owner}" attr.name="${name}" attr.type="${type}"/>\n`;
    yield `  <graph edgedefault="${isDirected ? "directed" : "undirected"}">${data("graph", graphAttributes(network))}\n`;
    const counts = data("node", { hazards: packedCounts(network) });
    yield* inBatches(
      nodes,
      (node) =>
        `    <node id="${node.key}">${data("node", nodeAttributes(node))}${node === nodes[0] ? counts : ""}</node>\n`,
    );
    yield* inBatches(
      edges,
      ({ source, target, isDirected: isOneWay }) =>
        edge(source, target) + (isDirected && !isOneWay && source !== target ? edge(target, source) : ""),
    );
    yield "  </graph>\n</graphml>\n";
  }
  const texts = [
    cave.name ?? "",
    ...cave.rooms.map(({ name = "", area = "", description }) => `${name} ${area} ${description}`),
  ];
  const leftOut = [...network.leftOut, ...(texts.every(fitsInMarkup) ? [] : ["control characters"])];
  return { pieces: pieces(), leftOut };
}
