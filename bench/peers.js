// The layouts that Cave's is compared with, each at its default settings.

import { UndirectedGraph } from "graphology";
import forceAtlas2 from "graphology-layout-forceatlas2";
import { pairsOf } from "./maps.js";
import { isInstalled, run } from "./measure.js";

function graphviz(program, cave) {
  const input = `graph { ${cave.rooms.map(({ id }) => id).join(";")}; ${pairsOf(cave)
    .map((pair) => pair.map((room) => room + 1).join("--"))
    .join(";")} }`;
  const nodes = run(program, ["-Tplain", "-Goverlap=true"], { input })
    .stdout.split("\n")
    .filter((line) => line.startsWith("node "));
  return nodes.map((line) => line.split(" ")).map(([, , x, y]) => ({ x: Number(x), y: Number(y) }));
}

function plainForceAtlas2(cave) {
  const graph = new UndirectedGraph();
  for (const { id } of cave.rooms) graph.addNode(id, { x: 100 * Math.sin(id ** 2), y: 100 * Math.sin(id ** 3) });
  for (const pair of pairsOf(cave)) graph.addEdge(pair[0] + 1, pair[1] + 1);
  const points = forceAtlas2(graph, { iterations: 1000, settings: forceAtlas2.inferSettings(graph) });
  return cave.rooms.map(({ id }) => points[id]);
}

export const hasGraphviz = isInstalled("neato");

/** Each peer that is installed, as a function from a cave to its rooms' positions. */
export const PEERS = {
  ...(hasGraphviz && { neato: (cave) => graphviz("neato", cave), sfdp: (cave) => graphviz("sfdp", cave) }),
  ForceAtlas2: plainForceAtlas2,
};
