import { type Ends, isSameTunnel } from "@cave/engine/edit";
import { mapOf, ROOM_RADIUS } from "@cave/engine/map";
import { boxAround, type TunnelCave } from "@cave/engine/model";
import { computed, signal } from "@preact/signals";
import { Camera } from "../canvas/camera.js";
import { cave, history, work } from "../state/editor.js";

/** Rooms by their index in the cave's list, and tunnels by the indexes at their ends. */
export interface Selection {
  readonly rooms: readonly number[];
  readonly tunnels: readonly Ends[];
}

export type Tool = "move" | "select" | "room" | "tunnel";

const ROOM_MARGIN = 60;
const READABLE_SCALE = 0.7;
const NO_ROOMS: TunnelCave = { kind: "tunnels", rooms: [] };

export const tunnelCave = computed(() => (cave.value.kind === "tunnels" ? cave.value : NO_ROOMS));
export const caveMap = computed(() => mapOf(tunnelCave.value));
export const camera = new Camera();
export const tool = signal<Tool>("move");

const chosen = signal<Selection & { work: string }>({ work: "", rooms: [], tunnels: [] });

/** What is selected, without whatever an undo or an edit has since taken away. */
export const selection = computed((): Selection => {
  const { rooms, tunnels } = chosen.value.work === work.value ? chosen.value : { rooms: [], tunnels: [] };
  return {
    rooms: rooms.filter((index) => index < caveMap.value.rooms.length),
    tunnels: tunnels.filter((ends) => caveMap.value.tunnels.some((tunnel) => isSameTunnel(tunnel, ends))),
  };
});

export function select({ rooms = [], tunnels = [] }: Partial<Selection> = {}): void {
  chosen.value = { work: work.value, rooms, tunnels };
}

export function toggleRoom(index: number): void {
  const { rooms } = selection.value;
  select({ rooms: rooms.includes(index) ? rooms.filter((other) => other !== index) : [...rooms, index] });
}

export function toggleTunnel(ends: Ends): void {
  const others = selection.value.tunnels.filter((other) => !isSameTunnel(other, ends));
  select({ tunnels: others.length < selection.value.tunnels.length ? others : [...others, ends] });
}

export function fitCave(): void {
  camera.fit(boxAround(caveMap.value.rooms, caveMap.value.rooms.length < 4 ? 5 * ROOM_MARGIN : ROOM_MARGIN));
}

/** Brings the rooms that an Undo or a Redo moves into view, until the returned function is called. */
export function followUndo(): () => void {
  let before = { steps: history.peek(), rooms: caveMap.peek().rooms };
  return history.subscribe((steps) => {
    const [earlier, { rooms }] = [before, caveMap.peek()];
    before = { steps, rooms };
    const isStep = steps.present === earlier.steps.past.at(-1) || steps.present === earlier.steps.future[0];
    if (!isStep || rooms.length !== earlier.rooms.length) return;
    const moved = rooms.filter(({ x, y, index }) => x !== earlier.rooms[index].x || y !== earlier.rooms[index].y);
    if (moved.length > rooms.length / 2) fitCave();
    else if (moved.length > 0) camera.reveal(boxAround(moved, ROOM_RADIUS));
  });
}

/** Selects rooms and brings them into view, close enough to read. */
export function goToRooms(rooms: readonly number[]): void {
  select({ rooms });
  const points = rooms.map((index) => caveMap.value.rooms[index]);
  if (points.length === 1 && camera.view.value.scale < READABLE_SCALE / 2) camera.lookAt(points[0], READABLE_SCALE);
  if (points.length > 0) camera.reveal(boxAround(points, ROOM_MARGIN));
}
