// Crossings beside other layouts', the gaps, and the time that a layout takes.
import { generateTunnelCave, layOutCave } from "cave";
import { joinAtChokepoints, KNOTTED_CAVES, measureMap, NAMED_CAVES } from "./maps.js";
import { cave, median, notMeasured, repeat, report, scratch } from "./measure.js";
import { hasGraphviz, PEERS } from "./peers.js";

const FEWEST = { dodecahedron: 0, tutte: 0, "ten rooms": 1, petersen: 2, heawood: 3, coxeter: 11, "tutte-coxeter": 13 };
const generated = (rooms, seed, shape) => generateTunnelCave({ rooms, seed, shape, spiders: 0, pits: 0 }).value;
const sum = (values) => values.reduce((total, value) => total + value, 0);
const spaced = [];

function compare(caves) {
  const ours = caves.map((each) => measureMap(layOutCave(each).value));
  spaced.push(...ours.filter((_, index) => caves[index].rooms.length <= 100));
  const theirs = Object.values(PEERS).map((place) => caves.map((each) => measureMap(each, place(each)).crossings));
  const crossings = sum(ours.map((map) => map.crossings));
  const peers = Object.keys(PEERS).map((name, index) => `${name} ${sum(theirs[index])}`);
  const peersBest = sum(caves.map((_, index) => Math.min(...theirs.map((counts) => counts[index]))));
  return { crossings, peersBest, figure: `${crossings} (${peers.join(", ")})` };
}

function reportGaps(what, maps) {
  const [rooms, tunnels] = ["roomGap", "tunnelGap"].map((key) => Math.min(...maps.map((map) => map[key])));
  report(
    what,
    `${rooms.toFixed(2)} L and ${tunnels.toFixed(2)} L`,
    "≥ 0.4 L and 0.15 L",
    rooms >= 0.4 && tunnels >= 0.15,
  );
}

if (!hasGraphviz) notMeasured("neato and sfdp", "graphviz");
for (const [name, named] of Object.entries({ ...NAMED_CAVES, ...KNOTTED_CAVES })) {
  const { crossings, figure } = compare([named]);
  report(`crossings, ${name}`, figure, `${FEWEST[name]}`, crossings === FEWEST[name]);
}
let picks = 0;
const chokepoints = (parts) =>
  joinAtChokepoints(
    repeat(parts, (part) => generated(4 + 4 * (part % 3), part, "planar")),
    (bound) => (++picks * 7919) % bound,
  );
const planar = compare([
  ...[25, 50, 100, 200].map((rooms) => generated(rooms, 1, "planar")),
  ...[3, 10, 20].map(chokepoints),
]);
report("crossings, 7 planar caves of up to 200 rooms", planar.figure, "0", planar.crossings === 0);
for (const rooms of [24, 50, 100]) {
  const { crossings, peersBest, figure } = compare(repeat(5, (seed) => generated(rooms, seed)));
  report(
    `crossings, 5 random caves of ${rooms} rooms`,
    figure,
    `${(crossings / peersBest).toFixed(2)}× their best; ≤ 0.65×`,
    crossings <= 0.65 * peersBest,
  );
}
reportGaps("smallest gaps in those, to rooms and to tunnels", spaced);

for (const [rooms, most] of [
  [25, 0.5],
  [100, 3],
  [5000, 20],
]) {
  cave(["generate", "--rooms", rooms, "--seed", 1, "-o", scratch("layout.txt")]);
  const seconds = median(repeat(3, () => cave(["layout", scratch("layout.txt")]).seconds));
  report(`cave layout, ${rooms} random rooms`, `${seconds.toFixed(2)} s`, `< ${most} s`, seconds < most);
}
