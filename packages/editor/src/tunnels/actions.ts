import {
  addRoom,
  deleteRooms,
  digTunnel,
  type Ends,
  growCave,
  moveRooms,
  removeTunnel,
  swapTunnels,
} from "@cave/engine/edit";
import type { Result } from "@cave/engine/model";
import { drawSeed, type Point, Random, type TunnelCave, unusedDescription } from "@cave/engine/model";
import { applyEdit } from "../state/editor.js";
import { notify } from "../state/notices.js";
import { focusSoon, sideTab } from "../state/screen.js";
import { clearSpot } from "./clear-spot.js";
import { camera, chart, goToRooms, select, selection, tunnelCave } from "./selection.js";

/** The ids of the inspector's fields that keys lead to. */
export const FIELD_IDS = { description: "room-description", dig: "dig-to", find: "find-room" } as const;

const describe = (cave: TunnelCave): string => unusedDescription(cave.rooms);
const chance = (): Random => Random.from(drawSeed(), "edit");

/** Adds a room, joined to another if one is given, and selects it. */
export function addRoomAt(point: Point, joinedTo?: number): void {
  const cave = addRoom(tunnelCave.value, point, describe(tunnelCave.value));
  const index = cave.rooms.length - 1;
  applyEdit(joinedTo === undefined ? cave : digTunnel(cave, { from: joinedTo, to: index }), {
    andThen: () => select({ rooms: [index] }),
  });
}

/** Adds a room in the nearest clear spot: the way to add one without a pointer. */
export function addRoomNearby(): void {
  const { rooms } = chart.value;
  const centre = rooms[selection.value.rooms[0]] ?? camera.view.value;
  addRoomAt(clearSpot(rooms, centre));
  goToRooms(selection.value.rooms);
}

export function dig(ends: Ends): boolean {
  return applyEdit(digTunnel(tunnelCave.value, ends));
}

/** Joins two selected rooms, or asks where the one selected room should lead. */
export function digFromSelection(): void {
  const [from, to, third] = selection.value.rooms;
  if (from === undefined || third !== undefined) notify({ text: "Select one room or two to dig a tunnel." });
  else if (to === undefined) focusField(FIELD_IDS.dig);
  else dig({ from, to });
}

export function focusField(id: string): void {
  sideTab.value = "details";
  focusSoon(id);
}

export function deleteSelection(): void {
  const { rooms, tunnels } = selection.value;
  if (rooms.length + tunnels.length === 0) return;
  applyEdit(deleteRooms(tunnels.reduce(removeTunnel, tunnelCave.value), rooms), { andThen: select });
}

/** Moves the selected rooms a little, or the view if none is selected. */
export function nudge(by: Point): void {
  const { rooms } = selection.value;
  if (rooms.length === 0) camera.pan({ x: -4 * by.x, y: -4 * by.y });
  else applyEdit(moveRooms(tunnelCave.value, rooms, by), { run: `nudge ${rooms}` });
}

/** Selects the room before or after the last selected one, in place of the selection or as well. */
export function stepSelection(step: 1 | -1, keepsOthers: boolean): void {
  const { length } = chart.value.rooms;
  const { rooms } = selection.value;
  const next = ((rooms.at(-1) ?? (step > 0 ? -1 : 0)) + step + length) % length;
  if (length > 0) goToRooms(keepsOthers ? [...rooms.filter((index) => index !== next), next] : [next]);
}

/** Applies a reshaping, and selects the rooms whose tunnels it changed so that the change can be seen. */
function reshape(result: Result<TunnelCave>): void {
  const before = tunnelCave.value.rooms;
  if (!applyEdit(result)) return;
  const { rooms } = tunnelCave.value;
  const isGrown = rooms.length > before.length;
  goToRooms([...rooms.keys()].filter((index) => (isGrown ? index >= before.length : rooms[index] !== before[index])));
}

export function grow(): void {
  reshape(growCave(tunnelCave.value, selection.value.tunnels, describe, chance()));
}

export function swap(): void {
  reshape(swapTunnels(tunnelCave.value, selection.value.tunnels, chance()));
}
