// Writes rooms' names beside them, wherever there is space.

import { type Box, boxAround, outFrom, segmentsCross } from "../model/geometry.js";
import type { Point } from "../model/tunnel-cave.js";
import { escapeMarkup, rounded, wrap } from "../wording/safe-text.js";
import { type CaveMap, type MapRoom, ROOM_RADIUS } from "./cave-map.js";
import { AREA_RADIUS, areaMarkOf, EXIT_DISTANCE, LOOP_REACH, type RoomLook } from "./draw-map.js";

/** A room's name, and the space that it takes on the map. */
export interface PlacedName {
  readonly room: MapRoom;
  readonly lines: readonly string[];
  readonly box: Box;
  /** Whether the name was too long to be written in full. */
  readonly isShortened: boolean;
}

/** How names are placed. */
export interface NameOptions {
  /** The height of the letters, in map units. */
  readonly size?: number;
  /** Tells which rooms have pictures beside them, which a name must not cover. */
  readonly lookOf?: (room: MapRoom) => RoomLook;
  /** How far from a room's centre its name must stay, if more than the room is drawn there. */
  readonly clearanceOf?: (room: MapRoom) => number;
}

const USUAL_SIZE = 13;
const LINE_LETTERS = 14;
const MOST_LINES = 3;
const LINE_HEIGHT = 1.15;
const CELL = 100;
/** How far past the outermost rooms a fitted view reaches. */
const FRAME = 60;
/** Past this many tunnels, a name crosses one wherever it goes. */
const MOST_TUNNELS_AVOIDED = 300;
/** The sides of a room, from the best for a name to the worst. */
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

/** The boxes that are taken, filed by the cells of a coarse grid so that only near ones are compared. */
class TakenSpace {
  private readonly cells = new Map<string, Box[]>();

  private listsUnder({ left, top, right, bottom }: Box): Box[][] {
    const lists: Box[][] = [];
    for (let x = Math.floor(left / CELL); x <= right / CELL; x++)
      for (let y = Math.floor(top / CELL); y <= bottom / CELL; y++) {
        const list = this.cells.get(`${x} ${y}`) ?? [];
        this.cells.set(`${x} ${y}`, list);
        lists.push(list);
      }
    return lists;
  }

  take(box: Box): void {
    for (const list of this.listsUnder(box)) list.push(box);
  }

  boxesIn(box: Box): Box[] {
    return [...new Set(this.listsUnder(box).flat())].filter((other) => boxesOverlap(box, other));
  }
}

function widened({ left, top, right, bottom }: Box, across: number, down: number): Box {
  return { left: left - across, top: top - down, right: right + across, bottom: bottom + down };
}

/** Whether two boxes share any space. */
function boxesOverlap(first: Box, second: Box): boolean {
  return (
    first.left < second.right && second.left < first.right && first.top < second.bottom && second.top < first.bottom
  );
}

/** Whether any part of a segment lies in a box. */
export function passesThrough(from: Point, to: Point, { left, top, right, bottom }: Box): boolean {
  const isInside = ({ x, y }: Point): boolean => x >= left && x <= right && y >= top && y <= bottom;
  return (
    isInside(from) ||
    isInside(to) ||
    segmentsCross(from, to, { x: left, y: top }, { x: right, y: bottom }) ||
    segmentsCross(from, to, { x: left, y: bottom }, { x: right, y: top })
  );
}

/** The engine cannot measure text, so it allows for a broad font, and for the wide letters of Chinese or an emoji. */
function widthOf(line: string, size: number): number {
  return (
    [...line].reduce((sum, letter) => sum + (letter >= "\u2e80" ? 1.1 : /[A-Z]/.test(letter) ? 0.74 : 0.6), 0) * size
  );
}

function spaceOf(room: MapRoom, { badges = [] }: RoomLook): Box[] {
  const spot = (angle: number, length: number, radius: number): Box =>
    boxAround([outFrom(room, angle, length)], radius);
  return [
    boxAround([room], ROOM_RADIUS),
    ...room.freeExits.map((angle) => spot(angle, EXIT_DISTANCE, 7)),
    ...(room.area ? [boxAround([areaMarkOf(room, room)], 8)] : []),
    ...(room.loop === undefined ? [] : [spot(room.loop, 0.7 * LOOP_REACH, 16)]),
    ...(badges.length > 0 ? [spot(room.labelAngle, 34, 15)] : []),
    ...(room.isStart ? [spot(room.labelAngle, badges.length > 0 ? 72 : 42, 19)] : []),
  ];
}

/** Finds a place for the name of each of `rooms` that covers no room and no other name. A name that has none is left out. */
export function placeNames(
  map: CaveMap,
  rooms: readonly MapRoom[] = map.rooms,
  { size = USUAL_SIZE, lookOf, clearanceOf }: NameOptions = {},
): PlacedName[] {
  if (!rooms.some(({ name }) => name)) return [];
  const taken = new TakenSpace();
  for (const room of rooms) for (const box of spaceOf(room, lookOf?.(room) ?? {})) taken.take(box);
  const chambers = new TakenSpace();
  const outlines = rooms.map((room) => boxAround([room], ROOM_RADIUS));
  for (const outline of outlines) chambers.take(outline);
  const avoided = map.tunnels.length > MOST_TUNNELS_AVOIDED ? [] : map.tunnels;
  const whole = boxAround(rooms, FRAME);
  /** A name is worse for each tunnel that it crosses, for being near enough to pass for another room's, and for sticking out. */
  const cost = (box: Box, own: Box): number =>
    avoided.filter(({ from, to }) => passesThrough(map.rooms[from], map.rooms[to], box)).length +
    1.5 * chambers.boxesIn(widened(box, 14, 14)).filter((other) => other !== own).length +
    2.5 * Number(box.left < whole.left || box.right > whole.right);

  return rooms.flatMap((room, order) => {
    if (!room.name) return [];
    const lines = wrap(room.name, LINE_LETTERS);
    const isShortened = lines.splice(MOST_LINES).length > 0;
    if (isShortened) lines[MOST_LINES - 1] += "…";
    const halfWidth = Math.max(...lines.map((line) => widthOf(line, size))) / 2;
    const halfHeight = (lines.length * size * LINE_HEIGHT) / 2;
    const gap = Math.max(clearanceOf?.(room) ?? 0, room.area ? AREA_RADIUS + 2 : ROOM_RADIUS + 8);
    const boxes = SIDES.map(([across, down]): Box => {
      const reach = across && down ? 0.76 * gap : gap;
      const [x, y] = [room.x + across * (reach + halfWidth), room.y + down * (reach + halfHeight)];
      return { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight };
    });
    const [box] = boxes
      .filter((each) => taken.boxesIn(each).length === 0)
      .sort((first, second) => cost(first, outlines[order]) - cost(second, outlines[order]));
    if (!box) return [];
    taken.take(widened(box, 0.6 * size, 0.3 * size));
    return { room, lines, box, isShortened };
  });
}

/** Placed names as SVG. */
export function drawNames(names: readonly PlacedName[]): string {
  const drawn = names.flatMap(({ room, lines, box }) => {
    const step = (box.bottom - box.top) / lines.length;
    // A name hugs its room, since its box is usually wider than its letters.
    const [anchor, x] =
      box.left > room.x ? ["start", box.left] : box.right < room.x ? ["end", box.right] : ["middle", room.x];
    return lines.map(
      (line, row) =>
        `<text class="room-name" x="${rounded(x)}" y="${rounded(box.top + step * (row + 0.78))}" font-size="${rounded(step / LINE_HEIGHT)}" text-anchor="${anchor}">${escapeMarkup(line)}</text>`,
    );
  });
  return drawn.join("");
}
