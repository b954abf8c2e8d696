import type { Diagnostic } from "../model/diagnostic.js";
import { between, distance, outFrom } from "../model/geometry.js";
import { OCCUPANTS, type Occupant, roomsHolding } from "../model/hazards.js";
import type { Placement, Point, Tunnel } from "../model/tunnel-cave.js";
import { escapeMarkup, rounded } from "../wording/safe-text.js";
import { type CaveMap, type MapArea, type MapRoom, ROOM_RADIUS } from "./cave-map.js";
import { AREA_TINTS, type Picture, showArt } from "./style.js";

/** How one room differs from the plain look. */
export interface RoomLook {
  readonly state?: "faulty" | "here" | "unseen";
  /** Small pictures to show beside it. */
  readonly badges?: readonly Picture[];
  /** How deadly it is: a shade from 0 to 1, and the figure to write in it, so that colour is not the only sign. */
  readonly danger?: { readonly shade: number; readonly label: string };
}

/** How far from a room's centre its free exits stand. */
export const EXIT_DISTANCE = ROOM_RADIUS + 9;

/** How far from a room's centre its loop reaches. */
export const LOOP_REACH = ROOM_RADIUS + 26;

/** How far from a room's centre the tint of its area reaches. */
export const AREA_RADIUS = ROOM_RADIUS + 11;

const BADGE_RADIUS = 15;

/** What each room holds under a deal or a set of pins, by room number. */
export function occupantsByRoom(placement: Placement | undefined): Map<number, Occupant> {
  return new Map(OCCUPANTS.flatMap((kind) => roomsHolding(placement, kind).map((room) => [room, kind] as const)));
}

/** Marks the rooms with errors, and shows what is placed in each. A room with a free exit needs no mark, since that is drawn. */
export function roomLooks(diagnostics: readonly Diagnostic[], placement?: Placement): (room: MapRoom) => RoomLook {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const faulty = new Set(
    errors.flatMap(({ code, rooms }) => (code === "unreachable-room" ? rooms : rooms.slice(0, 1))),
  );
  const occupants = occupantsByRoom(placement);
  return ({ id, freeExits }) => {
    const occupant = occupants.get(id);
    return { state: faulty.has(id) && freeExits.length === 0 ? "faulty" : undefined, badges: occupant && [occupant] };
  };
}

function xy({ x, y }: Point): string {
  return `${rounded(x)} ${rounded(y)}`;
}

/** Slightly uneven outlines, so that rooms look dug rather than drilled. */
const OUTLINES = [0, 1, 2, 3, 4].map((variant) => {
  const corners = Array.from({ length: 7 }, (_, corner) => {
    const bulge = 1.1 + 0.085 * Math.sin(corner * 2.4 + variant * 1.9);
    return outFrom({ x: 0, y: 0 }, (corner * 2 * Math.PI) / 7 + variant, ROOM_RADIUS * bulge);
  });
  const curves = corners.map((corner, index) => `Q${xy(corner)} ${xy(between(corner, corners[(index + 1) % 7]))}`);
  return `M${xy(between(corners[6], corners[0]))}${curves.join("")}Z`;
});

/** The path along a tunnel's middle. */
export function tunnelPath({ rooms }: CaveMap, { from, to }: Pick<Tunnel, "from" | "to">): string {
  const room = rooms[from];
  if (from !== to) return `M${xy(room)}L${xy(rooms[to])}`;
  const [left, right] = [-0.68, 0.68].map((turn) => outFrom(room, (room.loop ?? 0) + turn, 1.7 * LOOP_REACH));
  return `M${xy(room)}C${xy(left)} ${xy(right)} ${xy(room)}`;
}

function drawArrow(from: Point, to: Point, isAllowed = false): string {
  const [shaft, point] = isAllowed ? ["chute", "chute-head"] : ["one-way", "arrowhead"];
  const back = Math.atan2(from.y - to.y, from.x - to.x);
  const tip = outFrom(to, back, Math.min(ROOM_RADIUS + 2, distance(from, to) / 2));
  const head = `M${xy(tip)}L${xy(outFrom(tip, back + 0.45, 18))}L${xy(outFrom(tip, back - 0.45, 18))}Z`;
  return `<path class="${shaft}" d="M${xy(from)}L${xy(outFrom(tip, back, 12))}"/><path class="${point}" d="${head}"/>`;
}

/** The given tunnels as SVG: passages for two-way tunnels and loops, and arrows for one-way tunnels. */
export function drawTunnels(map: CaveMap, tunnels: readonly Tunnel[] = map.tunnels): string {
  // Each is drawn whole before the next, so that a crossing looks like a bridge and not a junction.
  const drawn = tunnels.map((tunnel) => {
    if (tunnel.isOneWay) return drawArrow(map.rooms[tunnel.from], map.rooms[tunnel.to], map.isOneWayAllowed);
    const path = tunnelPath(map, tunnel);
    return `<path class="walls" d="${path}"/><path class="passages" d="${path}"/>`;
  });
  return drawn.join("");
}

function label(className: string, { x, y }: Point, text: string | number): string {
  return `<text class="${className}" x="${rounded(x)}" y="${rounded(y)}" dy=".35em">${text}</text>`;
}

function tintOf({ order }: MapArea): string {
  return `tint-${order % AREA_TINTS.length}`;
}

/** An area's letter on a disc of its tint, as it stands on its rooms and in the legend. */
export function drawAreaMark(area: MapArea, at: Point): string {
  const disc = `<circle class="area-mark ${tintOf(area)}" cx="${rounded(at.x)}" cy="${rounded(at.y)}" r="8.5"/>`;
  return disc + label("area-letter", at, escapeMarkup(area.mark));
}

/** Where the area's letter stands on a room that is drawn at `centre`: away from its pictures and its START label. */
export function areaMarkOf({ labelAngle }: MapRoom, centre: Point): Point {
  const isUpperLeftTaken = Math.cos(labelAngle - 1.25 * Math.PI) > 0.6;
  return outFrom(centre, (isUpperLeftTaken ? 1.8 : 1.2) * Math.PI, ROOM_RADIUS + 4);
}

/** Very many rooms and tunnels as a few plain shapes, for a view from so far away that no detail would show. */
export function drawSketch(
  map: CaveMap,
  tunnels: readonly Tunnel[],
  rooms: readonly MapRoom[],
  lookOf: (room: MapRoom) => RoomLook,
): string {
  const paths = new Map<string, string>();
  const add = (className: string, path: string): unknown => paths.set(className, (paths.get(className) ?? "") + path);
  for (const tunnel of tunnels)
    add(tunnel.isOneWay && !map.isOneWayAllowed ? "one-way" : "passages", tunnelPath(map, tunnel));
  for (const room of rooms) if (room.area) add(`area ${tintOf(room.area)}`, circlePath(room, AREA_RADIUS));
  for (const room of rooms) {
    const isFaulty = lookOf(room).state === "faulty" || room.freeExits.length > 0;
    add(isFaulty ? "chamber faulty" : room.isStart ? "chamber start" : "chamber", circlePath(room, ROOM_RADIUS));
  }
  for (const room of rooms) {
    const { danger } = lookOf(room);
    if (danger) add(danger.shade > 0.5 ? "danger" : "danger slight", circlePath(room, ROOM_RADIUS));
  }
  return `<g class="sketch">${[...paths].map(([name, path]) => `<path class="${name}" d="${path}"/>`).join("")}</g>`;
}

/** A circle as part of a path, so that many can be one element. */
export function circlePath({ x, y }: Point, radius: number): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${xy({ x: x - radius, y })}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0Z`;
}

/** One room as SVG, with its number, its free exits, and the tunnels that lead nowhere. */
export function drawRoom(room: MapRoom, { state, badges = [], danger }: RoomLook = {}): string {
  const out = (angle: number, length: number): Point => outFrom({ x: 0, y: 0 }, angle, length);
  const circle = (className: string, { x, y }: Point, radius: number): string =>
    `<circle class="${className}" cx="${rounded(x)}" cy="${rounded(y)}" r="${radius}"/>`;
  const tagDistance =
    ROOM_RADIUS + 13 + 12 * Math.abs(Math.cos(room.labelAngle)) + (badges.length > 0 ? 2 * BADGE_RADIUS : 0);
  const parts = [
    room.area ? circle(`area ${tintOf(room.area)}`, { x: 0, y: 0 }, AREA_RADIUS) : "",
    ...room.deadEnds.map(
      (angle) => `<path class="one-way" d="M0 0L${xy(out(angle, 44))}"/>${label("tag dead-end", out(angle, 54), "?")}`,
    ),
    `<path class="chamber" d="${OUTLINES[room.id % OUTLINES.length]}"/>`,
    danger
      ? `<path class="danger" d="${OUTLINES[room.id % OUTLINES.length]}" opacity="${danger.shade.toFixed(2)}"/>`
      : "",
    label(room.id > 999 ? "number long" : "number", { x: 0, y: danger ? -6 : 0 }, room.id),
    danger ? label("death-share", { x: 0, y: 9 }, danger.label) : "",
    room.area ? drawAreaMark(room.area, areaMarkOf(room, { x: 0, y: 0 })) : "",
    ...room.freeExits.map((angle) => circle("free-exit", out(angle, EXIT_DISTANCE), 7)),
    ...badges.map((picture, index) => {
      const centre = out(room.labelAngle + 0.9 * (index - (badges.length - 1) / 2), ROOM_RADIUS + BADGE_RADIUS - 2);
      return circle("badge", centre, BADGE_RADIUS) + showArt(picture, centre.x, centre.y, 25);
    }),
    room.isStart ? label("tag", out(room.labelAngle, tagDistance), "START") : "",
  ];
  const classes = ["room", room.isStart && "start", state].filter(Boolean).join(" ");
  return `<g class="${classes}" data-room="${room.id}" transform="translate(${xy(room)})">${parts.join("")}</g>`;
}
