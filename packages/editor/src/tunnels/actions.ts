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
import { drawSeed, type Point, Random, type Result, type TunnelCave, unusedDescription } from "@cave/engine/model";
import { applyEdit } from "../state/editor.js";
import { focusSoon, notify, sideTab } from "../state/screen.js";
import type { Shortcut } from "../widgets/keys.js";
import { clearSpot } from "./clear-spot.js";
import { camera, caveMap, goToRooms, select, selection, type Tool, tool, tunnelCave } from "./selection.js";
import { tidy } from "./tidy.js";

/** The ids of the inspector's fields that keys lead to. */
export const FIELD_IDS = { description: "room-description", dig: "dig-to", find: "find-room" } as const;

const describe = (cave: TunnelCave): string => unusedDescription(cave.rooms);
const freshRandom = (): Random => Random.from(drawSeed(), "edit");

/** Adds a room, joined to another if one is given, and selects it. */
export function addRoomAt(point: Point, joinedTo?: number): void {
  const cave = addRoom(tunnelCave.value, point, describe(tunnelCave.value));
  const index = cave.rooms.length - 1;
  applyEdit(joinedTo === undefined ? cave : digTunnel(cave, { from: joinedTo, to: index }), {
    andThen: () => select({ rooms: [index] }),
  });
}

/** Adds a room in the nearest clear spot: the way to add one without a pointer. */
function addRoomNearby(): void {
  const { rooms } = caveMap.value;
  const centre = rooms[selection.value.rooms[0]] ?? camera.view.value;
  addRoomAt(clearSpot(rooms, centre));
  goToRooms(selection.value.rooms);
}

/** Digs a tunnel between two rooms. Returns whether it could. */
export function dig(ends: Ends): boolean {
  return applyEdit(digTunnel(tunnelCave.value, ends));
}

/** Joins two selected rooms, or asks where the one selected room should lead. */
export function digFromSelection(): void {
  const [from, to, third] = selection.value.rooms;
  if (from === undefined || third !== undefined) notify({ text: "To dig a tunnel, first select one or two rooms." });
  else if (to === undefined) focusField(FIELD_IDS.dig);
  else dig({ from, to });
}

/** Opens the Details panel, and moves the focus to one of its fields. */
export function focusField(id: string): void {
  sideTab.value = "details";
  focusSoon(id);
}

/** Deletes the selected rooms and tunnels. */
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
function stepSelection(step: 1 | -1, keepsOthers: boolean): void {
  const { length } = caveMap.value.rooms;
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

/** Adds two rooms in the selected tunnels, or in random ones. */
export function grow(): void {
  reshape(growCave(tunnelCave.value, selection.value.tunnels, describe, freshRandom()));
}

/** Swaps the ends of the selected tunnels, or of random ones. */
export function swap(): void {
  reshape(swapTunnels(tunnelCave.value, selection.value.tunnels, freshRandom()));
}

const TOOLS: readonly Tool[] = ["move", "select", "room", "tunnel"];
const NUDGES = [
  { x: -10, y: 0 },
  { x: 0, y: -10 },
  { x: 10, y: 0 },
  { x: 0, y: 10 },
];

export function chooseTool(next: Tool): void {
  tool.value = next;
  if (next === "tunnel") select();
}

function clearSelection(): void {
  select();
  chooseTool("move");
}

/** The keys for designing a tunnel cave. */
export const TUNNEL_SHORTCUTS: readonly Shortcut[] = [
  { keys: ["V", "M", "R", "T"], does: "Move, select, room and tunnel tools", run: (index) => chooseTool(TOOLS[index]) },
  { keys: ["[", "]"], does: "Select the previous or next room", run: (index) => stepSelection(index ? 1 : -1, false) },
  {
    keys: ["{", "}"],
    does: "Add the previous or next room to the selection",
    run: (index) => stepSelection(index ? 1 : -1, true),
  },
  { keys: ["Ctrl+A"], does: "Select all rooms", run: () => select({ rooms: [...caveMap.value.rooms.keys()] }) },
  { keys: ["Escape"], does: "Clear the selection", run: clearSelection },
  { keys: ["/"], does: "Find a room", run: () => document.getElementById(FIELD_IDS.find)?.focus() },
  { keys: ["N"], does: "Add a room", run: addRoomNearby },
  { keys: ["D"], does: "Dig a tunnel from the selected room", run: digFromSelection },
  { keys: ["Enter"], does: "Describe the selected room", where: "map", run: () => focusField(FIELD_IDS.description) },
  {
    keys: ["Left", "Up", "Right", "Down"],
    does: "Move the selected rooms, or the view",
    where: "map",
    run: (index) => nudge(NUDGES[index]),
  },
  { keys: ["Delete", "Backspace"], does: "Delete the selection", where: "map", run: deleteSelection },
  { keys: ["G"], does: "Add two rooms, keeping the cave valid", run: grow },
  { keys: ["X"], does: "Swap the ends of two tunnels", run: swap },
  { keys: ["L"], does: "Tidy the layout", run: tidy },
];
