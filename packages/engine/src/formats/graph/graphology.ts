import Graph from "graphology";
import type { AbstractGraph } from "graphology-types";
import type { TunnelCave } from "../../model/tunnel-cave.js";
import { graphAttributes, graphFrom, nodeAttributes, nodeFrom } from "./attributes.js";
import { fromNetwork, type NetworkEdge, toNetwork } from "./network.js";

/**
 * A cave as a graphology graph. Nodes are "1" to "N", with `name`, `area`, `description`, `x`, `y` and `tunnels`.
 * A sound cave gives a simple undirected graph; one-way tunnels are directed edges.
 */
export function toGraphology(cave: TunnelCave): AbstractGraph {
  const network = toNetwork(cave);
  const { nodes, edges } = network;
  const multi = cave.rooms.some(({ tunnels }) => new Set(tunnels).size < tunnels.length);
  const graph = new Graph({ type: edges.some(({ isDirected }) => isDirected) ? "mixed" : "undirected", multi });
  graph.replaceAttributes(graphAttributes(network));
  for (const node of nodes) graph.addNode(node.key, nodeAttributes(node));
  for (const { source, target, isDirected } of edges)
    graph[isDirected ? "addDirectedEdge" : "addUndirectedEdge"](nodes[source].key, nodes[target].key);
  return graph;
}

/** Any graphology graph as a cave, which may not be valid. Rooms are numbered from 1, and described if no node is. */
export function fromGraphology(graph: AbstractGraph): TunnelCave {
  const nodes = graph.mapNodes(nodeFrom);
  const indexes = new Map(nodes.map(({ key }, index) => [key, index]));
  const edges = graph.mapEdges((edge, _, source, target): NetworkEdge => {
    return {
      source: indexes.get(source) as number,
      target: indexes.get(target) as number,
      isDirected: graph.isDirected(edge),
    };
  });
  return fromNetwork({ ...graphFrom(graph.getAttributes()), nodes, edges });
}
