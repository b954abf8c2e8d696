import { expect, test } from "vitest";
import { ROOM_RADIUS } from "../../engine/src/map/cave-map.js";
import { distanceToSegment } from "../../engine/src/model/geometry.js";
import { clearSpot } from "../src/tunnels/clear-spot.js";

test("among eight rooms, each added beside the last, no tunnel would pass through a third room", () => {
  const rooms = [];
  while (rooms.length < 8) rooms.push(clearSpot(rooms, rooms.at(-1) ?? { x: 0, y: 0 }));
  const others = (...taken) => rooms.filter((room) => !taken.includes(room));
  const gaps = rooms.flatMap((a) => others(a).flatMap((b) => others(a, b).map((c) => distanceToSegment(c, a, b))));
  expect(Math.min(...gaps)).toBeGreaterThan(ROOM_RADIUS);
});
