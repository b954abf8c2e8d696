// Where everything on the map of a tunnel cave goes. `draw-map.ts` turns that into SVG.

import { boxAround, storable, TUNNEL_LENGTH } from "../model/geometry.js";
import { EXITS, indexesByNumber, type Point, type Tunnel, type TunnelCave, tunnelsOf } from "../model/tunnel-cave.js";
import { plainLine } from "../wording/safe-text.js";

/** The radius of a room on the map. */
export const ROOM_RADIUS = 21;

/** A part of the cave, as the map and its legend show it. */
export interface MapArea {
  readonly name: string;
  /** Its place among the cave's areas, which decides its tint. */
  readonly order: number;
  /** Its first letter, with a number if an earlier area has that too. It tells areas apart without colour. */
  readonly mark: string;
}

/** A room as it is drawn. Angles are in radians. */
export interface MapRoom extends Point {
  readonly index: number;
  readonly id: number;
  readonly name?: string;
  readonly area?: MapArea;
  readonly isStart: boolean;
  /** Directions that no tunnel takes, for each free exit. */
  readonly freeExits: readonly number[];
  /** Directions of the tunnels that lead to no room. */
  readonly deadEnds: readonly number[];
  /** The direction of its loop, if it has one. */
  readonly loop?: number;
  /** The emptiest direction that is left, for a label. */
  readonly labelAngle: number;
}

/** The rooms and tunnels of a map. The editor, the game and `cave render` all draw from it. */
export interface CaveMap {
  readonly rooms: readonly MapRoom[];
  readonly tunnels: readonly Tunnel[];
  /** Whether one-way tunnels are drawn as part of the cave, and not as faults. */
  readonly isOneWayAllowed?: boolean;
}

const TURN = 2 * Math.PI;
/** Rooms that are on average closer together than this cannot be told apart on the map. */
const CRAMPED = 12;

/** Adds `wanted` directions to those that are taken, spread over the widest gap between them, and returns them. */
function claimDirections(taken: number[], wanted: number): number[] {
  if (wanted <= 0) return [];
  taken.sort((first, second) => first - second);
  let [start, width] = [-Math.PI / 2 - TURN / wanted, (TURN * (wanted + 1)) / wanted];
  taken.forEach((angle, index) => {
    const gap = (taken[index + 1] ?? taken[0] + TURN) - angle;
    if (index === 0 || gap > width) [start, width] = [angle, gap];
  });
  const claimed = Array.from(
    { length: wanted },
    (_, step) => (start + (width * (step + 1)) / (wanted + 1) + TURN) % TURN,
  );
  taken.push(...claimed);
  return claimed;
}

/** Each room's area. Areas are ordered by their first rooms. */
function areaOfEachRoom({ rooms }: TunnelCave): (MapArea | undefined)[] {
  const areas = new Map<string, MapArea>();
  const uses = new Map<string, number>();
  return rooms.map(({ area = "" }) => {
    const name = plainLine(area);
    if (name && !areas.has(name)) {
      const letter = [...name][0].toUpperCase();
      const use = (uses.get(letter) ?? 0) + 1;
      uses.set(letter, use);
      areas.set(name, { name, order: areas.size, mark: use > 1 ? `${letter}${use}` : letter });
    }
    return areas.get(name);
  });
}

/** The areas that these rooms are in, for a legend. */
export function areasOf(rooms: readonly MapRoom[]): MapArea[] {
  return [...new Set(rooms.flatMap(({ area }) => area ?? []))];
}

/** Works out the map of a cave, broken or not. A room without a position stands at the origin. */
export function mapOf(cave: TunnelCave): CaveMap {
  const tunnels = tunnelsOf(cave);
  const indexes = indexesByNumber(cave);
  const points = cave.rooms.map(({ position }) => position ?? { x: 0, y: 0 });
  const directions = points.map((): number[] => []);
  for (const { from, to } of tunnels) {
    if (from === to) continue;
    const angle = Math.atan2(points[to].y - points[from].y, points[to].x - points[from].x);
    directions[from].push((angle + TURN) % TURN);
    directions[to].push(angle + Math.PI);
  }
  const start = cave.rules === "yob" ? undefined : (indexes.get(0) ?? indexes.get(1));
  const areas = areaOfEachRoom(cave);
  const rooms = cave.rooms.map(({ id, name = "", tunnels: listed }, index): MapRoom => {
    const taken = directions[index];
    const [loop] = claimDirections(taken, Number(listed.includes(id)));
    const deadEnds = claimDirections(taken, Math.min(EXITS, listed.filter((other) => !indexes.has(other)).length));
    const freeExits = claimDirections(taken, EXITS - listed.length);
    const [labelAngle] = claimDirections(taken, 1);
    const { x, y } = points[index];
    const words = { name: plainLine(name) || undefined, area: areas[index] };
    return { x, y, index, id, ...words, isStart: index === start, loop, deadEnds, freeExits, labelAngle };
  });
  return { rooms, tunnels, ...(cave.allow?.includes("one-way-tunnel") && { isOneWayAllowed: true }) };
}

/** Other tools place nodes within a unit square, or all at the origin. Such positions are enlarged, or dropped. */
export function withUsablePositions(cave: TunnelCave): TunnelCave {
  const points = cave.rooms.flatMap(({ position }) => position ?? []);
  const { left, top, right, bottom } = boxAround(points);
  const spacing = Math.max(right - left, bottom - top) / Math.sqrt(points.length);
  if (points.length < 4 || spacing >= CRAMPED) return cave;
  const scale = (1.2 * TUNNEL_LENGTH) / spacing;
  const rooms = cave.rooms.map(({ position, ...room }) =>
    position && Number.isFinite(scale)
      ? { ...room, position: storable({ x: (position.x - left) * scale, y: (position.y - top) * scale }) }
      : room,
  );
  return { ...cave, rooms };
}
