import { moveRooms } from "@cave/engine/edit";
import { type MapRoom, ROOM_RADIUS, type Snap } from "@cave/engine/map";
import { type Box, boxAround, distance, type Point } from "@cave/engine/model";
import { batch, signal } from "@preact/signals";
import type { Gesture } from "../canvas/pointers.js";
import { applyEdit } from "../state/editor.js";
import { addRoomAt, dig, FIELD_IDS, focusField } from "./actions.js";
import { roomAt, roomWithExitAt, tunnelAt } from "./hit-test.js";
import { holds } from "./in-view.js";
import { camera, caveMap, select, selection, toggleRoom, toggleTunnel, tool, tunnelCave } from "./selection.js";
import { snapperNear } from "./snapping.js";

/** The rooms that are being dragged. The cave itself changes only on the drop, so a drag is one step. */
export const draggedRooms = signal<readonly number[]>([]);
const UNMOVED: Point = { x: 0, y: 0 };
export const dragOffset = signal(UNMOVED);
/** Where the room under the pointer has snapped to. */
export const snap = signal<Snap | undefined>(undefined);

/** The tunnel that is being dug, and the room that it would reach. */
export const digging = signal<{ from: Point; to: Point; target?: MapRoom } | undefined>(undefined);
export const marquee = signal<Box | undefined>(undefined);

function cleanUp(): void {
  batch(() => {
    if (draggedRooms.value.length > 0) draggedRooms.value = [];
    dragOffset.value = UNMOVED;
    snap.value = undefined;
    digging.value = undefined;
    marquee.value = undefined;
  });
}

/** Where a room that is added at a point goes. */
function spotFor(point: Point, event: MouseEvent): Point {
  return snapperNear(point)(point, event)?.point ?? point;
}

function otherRoomAt(point: Point, from: MapRoom, slack: number): MapRoom | undefined {
  const room = roomAt(caveMap.value.rooms, point, slack);
  return room === from ? undefined : room;
}

/** Dragging to a room joins the two, and dragging to bare rock digs a new room there. */
function digGesture(from: MapRoom, slack: number): Gesture {
  return {
    tap: () => {
      const [earlier, ...others] = selection.value.rooms;
      const joins = tool.value === "tunnel" && earlier !== undefined && earlier !== from.index && others.length === 0;
      select({ rooms: joins && dig({ from: earlier, to: from.index }) ? [] : [from.index] });
    },
    drag: (to) => {
      const target = otherRoomAt(to, from, 10 + slack);
      digging.value = { from, to: target ?? to, target };
    },
    drop: (at, event) => {
      const target = otherRoomAt(at, from, 10 + slack);
      if (target) dig({ from: from.index, to: target.index });
      else if (distance(at, from) > 2.5 * ROOM_RADIUS) addRoomAt(spotFor(at, event), from.index);
    },
    cleanUp,
  };
}

/** Dragging moves the selection. A single room that is dropped on another stays put and is joined to it. */
function moveGesture(room: MapRoom, start: Point, adds: boolean): Gesture {
  const moved = selection.value.rooms.includes(room.index) ? selection.value.rooms : [room.index];
  const targetAt = (point: Point): MapRoom | undefined =>
    moved.length === 1 && room.freeExits.length > 0 ? otherRoomAt(point, room, 4) : undefined;
  const snapper = snapperNear(room, moved);
  const follow = (pointer: Point, event: PointerEvent): { offset: Point; snapped?: Snap } => {
    const free = { x: room.x + pointer.x - start.x, y: room.y + pointer.y - start.y };
    const snapped = snapper(free, event);
    const { x, y } = snapped?.point ?? free;
    return { offset: { x: x - room.x, y: y - room.y }, snapped };
  };
  return {
    tap: () => (adds ? toggleRoom(room.index) : select({ rooms: [room.index] })),
    drag: (to, event) =>
      batch(() => {
        const target = targetAt(to);
        if (draggedRooms.value !== moved) select({ rooms: moved });
        draggedRooms.value = moved;
        const { offset, snapped } = follow(to, event);
        dragOffset.value = target ? UNMOVED : offset;
        snap.value = target ? undefined : snapped;
        digging.value = target && { from: room, to: target, target };
      }),
    drop: (at, event) => {
      const target = targetAt(at);
      const { offset } = follow(at, event);
      if (target) dig({ from: room.index, to: target.index });
      else if (offset.x || offset.y) applyEdit(moveRooms(tunnelCave.value, moved, offset));
    },
    cleanUp,
  };
}

function marqueeGesture(start: Point): Gesture {
  return {
    drag: (to) => {
      marquee.value = boxAround([start, to]);
    },
    drop: (at) => {
      const box = boxAround([start, at]);
      const inside = caveMap.value.rooms.filter((room) => holds(box, room));
      select({ rooms: [...new Set([...selection.value.rooms, ...inside.map(({ index }) => index)])] });
    },
    cleanUp,
  };
}

/** In pixels: a room takes a touch from this far, unless it is drawn too small to aim at. */
const TOUCH = { reach: 22, leastRadius: 6 };

/** What a press on the design map leads to, by the tool and by what is under it. */
export function pressOnMap(at: Point, event: PointerEvent): Gesture {
  const { scale } = camera.view.value;
  const isTouch = event.pointerType === "touch";
  if (isTouch && ROOM_RADIUS * scale < TOUCH.leastRadius) return { tap: () => camera.lookAt(at, 1) };
  const slack = Math.min(20, (event.pointerType === "mouse" ? 5 : 12) / scale);
  const adds = event.shiftKey || tool.value === "select";
  const exitOf = adds ? undefined : roomWithExitAt(caveMap.value, at, slack);
  const reach = isTouch ? Math.max(slack, TOUCH.reach / scale - ROOM_RADIUS) : slack;
  const room = exitOf ?? roomAt(caveMap.value.rooms, at, reach);
  if (room) return exitOf || tool.value === "tunnel" ? digGesture(room, slack) : moveGesture(room, at, adds);

  const tap = (): void => {
    const tunnel = tunnelAt(caveMap.value, at, slack);
    if (tool.value === "room") addRoomAt(spotFor(at, event));
    else if (tunnel && adds) toggleTunnel(tunnel);
    else select({ tunnels: tunnel ? [tunnel] : [] });
  };
  return adds ? { ...marqueeGesture(at), tap } : { tap };
}

/** A double click describes a room, or adds one on bare rock. */
export function doubleClickOnMap(at: Point, event: MouseEvent): void {
  if (tool.value !== "move") return;
  if (roomAt(caveMap.value.rooms, at, 12)) focusField(FIELD_IDS.description);
  else addRoomAt(spotFor(at, event));
}
