// Makes the manual's picture of Cave's maps beside other layouts'. It needs Graphviz.
import { writeFileSync } from "node:fs";
import { generateTunnelCave, layOutCave } from "cave";
import { measureMap, NAMED_CAVES } from "../bench/maps.js";
import { hasGraphviz, PEERS } from "../bench/peers.js";
import { inRoot } from "./project.js";

if (!hasGraphviz) throw new Error("Install Graphviz to make this picture.");

const SIDE = 220;
const CAVES = [NAMED_CAVES.dodecahedron, NAMED_CAVES.tutte, generateTunnelCave({ rooms: 24, seed: 0 }).value];
const LAYOUTS = { Cave: (cave) => layOutCave(cave).value.rooms.map(({ position }) => position), ...PEERS };

function panel(cave, name, left, top) {
  const points = LAYOUTS[name](cave);
  const ranges = ["x", "y"].map((axis) =>
    [Math.min, Math.max].map((end) => end(...points.map((point) => point[axis]))),
  );
  const scale = (SIDE - 50) / Math.max(...ranges.map(([least, most]) => most - least));
  const placeOn = (value, [least, most], start) => Math.round(start + SIDE / 2 + scale * (value - (least + most) / 2));
  const at = (id) => `${placeOn(points[id - 1].x, ranges[0], left)} ${placeOn(points[id - 1].y, ranges[1], top - 8)}`;
  const tunnels = cave.rooms.flatMap(({ id, tunnels }) =>
    tunnels.flatMap((to) => (id < to ? `M${at(id)}L${at(to)}` : [])),
  );
  const { crossings } = measureMap(cave, points);
  return `<path d="${tunnels.join("")}" stroke="#a08c6c" stroke-width="2"/>
<path d="${cave.rooms.map(({ id }) => `M${at(id)}h0`).join("")}" stroke="#2c241a" stroke-width="8" stroke-linecap="round"/>
<text x="${left + SIDE / 2}" y="${top + SIDE - 10}">${name}: ${crossings} crossing${crossings === 1 ? "" : "s"}</text>`;
}

const panels = CAVES.flatMap((cave, row) =>
  Object.keys(LAYOUTS).map((name, column) => panel(cave, name, column * SIDE, row * SIDE)),
);
writeFileSync(
  inRoot("docs/images/maps.svg"),
  `<svg xmlns="http://www.w3.org/2000/svg" width="${4 * SIDE}" height="${3 * SIDE}" font-family="sans-serif" font-size="13" text-anchor="middle">
<rect width="100%" height="100%" fill="#fff"/>\n${panels.join("\n")}\n</svg>\n`,
);
