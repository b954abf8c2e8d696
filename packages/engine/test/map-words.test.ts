import { expect, test } from "vitest";
import { alignRooms, areasOf, mapOf, placeNames, snapPoint, spreadRooms, tunnelSvg } from "../src/map/index.js";

const caveOf = (...rooms) => ({
  kind: "tunnels",
  rooms: rooms.map(([x, y, words], index) => ({
    id: index + 1,
    tunnels: [],
    description: "Dry.",
    position: { x, y },
    ...words,
  })),
});
const places = ({ rooms }) => rooms.map(({ position: { x, y } }) => [x, y]);

test("areas that start alike get different letters, and a blank one is no area", () => {
  const cave = caveOf(...["Engine", "east", " Engine ", " "].map((area, index) => [200 * index, 0, { area }]));
  expect(areasOf(mapOf(cave).rooms)).toEqual([
    { name: "Engine", order: 0, mark: "E" },
    { name: "east", order: 1, mark: "E2" },
  ]);
});

test("an SVG has names, areas and a legend, all as text", () => {
  const svg = tunnelSvg(caveOf([0, 0, { name: "<b>Galley", area: "<i>Deck" }]), { descriptions: true });
  expect(svg).toMatch(/class="room-name"[^>]*>&#60;b&#62;Galley</);
  expect(svg).toMatch(/>&#60;i&#62;Deck<.*>&#60;b&#62;Galley: Dry\.</s);
  expect(svg).not.toMatch(/<[bi]>|><</);
});

test("a name with no space is listed under an SVG, and appears when the letters are smaller", () => {
  const crowd = [-90, 0, 90].flatMap((x) =>
    [-90, 0, 90].map((y) => [x, y, x || y ? {} : { name: "Observation dome of the west wing" }]),
  );
  const cave = caveOf(...crowd);
  const map = mapOf(cave);
  expect([13, 6].map((size) => placeNames(map, map.rooms, { size }).length)).toEqual([0, 1]);
  expect(tunnelSvg(cave)).toMatch(/class="entry"[^>]*>Observation dome of the west wing</);
});

test("a point snaps to a room that is within reach, and otherwise to the grid", () => {
  const room = { x: 103, y: 500 };
  expect(snapPoint({ x: 108, y: 33 }, [room], 7)).toEqual({ point: { x: 103, y: 40 }, guides: [room] });
  expect(snapPoint({ x: 112, y: -3 }, [room], 7)).toEqual({ point: { x: 120, y: 0 }, guides: [] });
});

test("aligning keeps rooms apart, spreading keeps the ends, and doing either again changes nothing", () => {
  const row = alignRooms(caveOf([300, 0], [0, 30], [10, 90], [7, 7]), [0, 1, 2], "x");
  expect(places(row).join(" ")).toBe("300,40 0,40 63,40 7,7");
  const even = spreadRooms(row, [0, 1, 2], "x");
  expect(places(even).join(" ")).toBe("300,40 0,40 150,40 7,7");
  expect(alignRooms(even, [0, 1, 2], "x")).toBe(even);
  expect(spreadRooms(even, [0, 1, 2], "x")).toBe(even);
});
