// Putting rooms in line: snapping one that is dragged, and aligning or spreading several.

import { storable } from "../model/geometry.js";
import type { Point, TunnelCave } from "../model/tunnel-cave.js";
import { ROOM_RADIUS } from "./cave-map.js";

/** The distance between the lines of the grid that rooms snap to. */
export const GRID_STEP = 20;

/** The direction of a row, or of a column. */
export type Axis = "x" | "y";

/** Where a room comes to rest, and the rooms that it is then in line with. */
export interface Snap {
  readonly point: Point;
  readonly guides: readonly Point[];
}

const LEAST_GAP = 3 * ROOM_RADIUS;

/** Moves a point into the row or column of one of `others` that is within `reach`, and otherwise onto the grid. */
export function snapPoint(point: Point, others: readonly Point[], reach: number): Snap {
  const [column, row] = (["x", "y"] as const).map((axis) => {
    const gap = (other: Point): number => Math.abs(other[axis] - point[axis]);
    return others
      .filter((other) => gap(other) <= reach)
      .sort((first, second) => gap(first) - gap(second))
      .at(0);
  });
  const onGrid = (value: number): number => Math.round(value / GRID_STEP) * GRID_STEP || 0;
  return {
    point: { x: column?.x ?? onGrid(point.x), y: row?.y ?? onGrid(point.y) },
    guides: [column ?? [], row ?? []].flat(),
  };
}

/** The cave with rooms at new places, by index. It is the same object if no room moves. */
export function withRoomsAt(cave: TunnelCave, places: ReadonlyMap<number, Point | undefined>): TunnelCave {
  const rooms = cave.rooms.map((room, index) => {
    const place = places.get(index);
    if (!place) return room;
    const { x, y } = place;
    return x === room.position?.x && y === room.position.y ? room : { ...room, position: place };
  });
  return rooms.some((room, index) => room !== cave.rooms[index]) ? { ...cave, rooms } : cave;
}

/** Hands `move` the rooms' places in their order along an axis, and puts the rooms where it says. */
function rearranged(
  cave: TunnelCave,
  indexes: readonly number[],
  along: Axis,
  move: (points: readonly Point[]) => Point[],
): TunnelCave {
  const placeOf = (index: number): Point => cave.rooms[index].position ?? { x: 0, y: 0 };
  const ordered = [...indexes].sort((first, second) => placeOf(first)[along] - placeOf(second)[along]);
  const moved = move(ordered.map(placeOf));
  return withRoomsAt(cave, new Map(ordered.map((index, order) => [index, storable(moved[order])])));
}

/** Puts rooms in one row (along `x`) or one column. Rooms that would land on each other are moved apart. */
export function alignRooms(cave: TunnelCave, indexes: readonly number[], along: Axis): TunnelCave {
  const across = along === "x" ? "y" : "x";
  return rearranged(cave, indexes, along, (points) => {
    const middle = points.reduce((sum, point) => sum + point[across], 0) / points.length;
    let last = -Infinity;
    return points.map((point) => {
      last = Math.max(point[along], last + LEAST_GAP);
      return { ...point, [along]: last, [across]: middle };
    });
  });
}

/** Makes the gaps between rooms equal along an axis. The first and the last room stay where they are. */
export function spreadRooms(cave: TunnelCave, indexes: readonly number[], along: Axis): TunnelCave {
  if (indexes.length < 3) return cave;
  return rearranged(cave, indexes, along, (points) => {
    const step = (points[points.length - 1][along] - points[0][along]) / (points.length - 1);
    return points.map((point, order) => ({ ...point, [along]: points[0][along] + step * order }));
  });
}
