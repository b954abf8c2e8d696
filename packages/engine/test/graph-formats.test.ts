import { UndirectedGraph } from "graphology";
import { expect, test } from "vitest";
import { fromGraphology, readCave, readCaves, toGraphology, validateCave, writeCave } from "../src/index.js";
import { caveOf, errorsIn, generated, PRISM, textOf, unwrap } from "./caves.js";

const tunnelsOf = ({ rooms }) => rooms.map(({ tunnels }) => tunnels);
const RICH = {
  ...generated(7),
  name: 'A <b>&"',
  rooms: generated(7).rooms.map((room) => ({
    ...room,
    tunnels: room.tunnels.toReversed(),
    description: ` <é> & "${room.id}"\\`,
    position: { x: room.id / 3, y: -2 },
  })),
};

test("graph6 and sparse6 are coded as nauty's manual shows", () => {
  const dense = caveOf([[3, 5], [4], [1], [2, 5], [1, 4]]);
  const sparse = caveOf([[2, 3], [1, 3], [1, 2], [], [], [7], [6]]);
  expect([textOf(dense, "graph6"), textOf(sparse, "sparse6")]).toEqual(["DQc\n", ":Fa@x^\n"]);
  expect([">>graph6<<DQc", ":Fa@x^\r\n"].map((line) => tunnelsOf(readCave(line).cave))).toEqual(
    [dense, sparse].map(tunnelsOf),
  );
});

test.each([4, 8, 16, 28, 60, 62, 64, 400])("a cave of %d rooms comes back from both, valid and described", (rooms) => {
  for (const format of ["graph6", "sparse6"]) {
    const report = readCave(textOf(generated(rooms), format));
    expect(report).toMatchObject({ format, diagnostics: [] });
    expect(tunnelsOf(report.cave)).toEqual(tunnelsOf(generated(rooms)));
  }
});

test("sparse6 holds the loop, and graph6 says that it does not", () => {
  expect(tunnelsOf(readCave(textOf(generated(9), "sparse6")).cave)).toEqual(tunnelsOf(generated(9)));
  expect(unwrap(writeCave(generated(9), "graph6")).leftOut[0]).toContain("loop");
});

test("each line of a file is a cave with a verdict of its own", () => {
  const line = textOf(generated(10), "graph6");
  const verdicts = [...readCaves(`${line}${line.slice(0, -3)}\n\n${line}`)].map(({ diagnostics }) =>
    diagnostics.map(({ code, line: at }) => `${code} ${at}`),
  );
  expect(verdicts).toEqual([[], ["syntax 2"], []]);
  expect([...readCaves(line + textOf(generated(9), "sparse6"))].map(({ format }) => format)).toEqual([
    "graph6",
    "sparse6",
  ]);
  expect(errorsIn(":~~~~~~~~")).toMatchObject([{ code: "too-large" }]);
});

test("GraphML and graphology keep names, hazards, descriptions, positions, order and one-way tunnels", () => {
  for (const cave of [RICH, generated(9, 1, { odd: "one-way" }), readCave(PRISM.replace("2 1 3 6", "2 1 3 3")).cave]) {
    expect(readCave(textOf(cave, "graphml")).cave).toEqual(cave);
    expect(fromGraphology(toGraphology(cave))).toEqual(cave);
  }
  expect(toGraphology(RICH)).toMatchObject({ type: "undirected", multi: false, order: 7, size: 11 });
});

test("another tool's graph becomes a playable cave, whatever its nodes are called", () => {
  const pairs = ["ab", "ac", "ad", "bc", "bd", "cd"];
  const graph = new UndirectedGraph();
  for (const [from, to] of pairs) graph.mergeEdge(from, to);
  expect(validateCave(fromGraphology(graph)).diagnostics).toEqual([]);
  const xml = `\n<?xml version="1.0"?><graphml><graph>${pairs.map(([from, to]) => `<edge source="${from}" target="${to}"/>`).join("")}${[..."abcd"].map((id) => `<node id="${id}"/>`).join("")}</graph></graphml>`;
  expect(readCave(xml).cave).toEqual(fromGraphology(graph));
});

test.each([
  ['<graphml><graph>\n<node id="1"></graph></graphml>', "cannot be read"],
  ['<graphml><graph>\n<edge source="1" target="2"/></graph></graphml>', "no node has that id"],
  ['<!DOCTYPE g [\n<!ENTITY a "b">]><graphml/>', "defines entities"],
  [`<graphml>\n${"<a>".repeat(100_000)}`, "nested"],
  ["<!DOCTYPE svg>\n<svg></svg>", "not GraphML"],
])("faulty XML is one error at its line", (xml, words) => {
  expect(errorsIn(xml)).toMatchObject([{ line: 2, message: expect.stringContaining(words) }]);
});

test("DOT keeps users' text inside its quotes", () => {
  const dot = textOf(RICH, "dot");
  expect(dot).toContain('1 [tooltip="<é> &amp; \\"1\\"\\\\\\\\", pos="0.3333333333333333,2", ');
});
