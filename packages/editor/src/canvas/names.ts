import type { MapRoom } from "@cave/engine/map";

/** The least scale of the view for each size of letters. Names stay about the same size on the screen. */
const NAME_SIZES = [
  [2.2, 6],
  [1.55, 9],
  [0.9, 13],
  [0.68, 16],
  [0.5, 20],
  [0.38, 26],
];

/** The size of rooms' names in map units, so that zooming in makes space for more. From far away there are none. */
export function nameSizeAt(scale: number): number | undefined {
  return NAME_SIZES.find(([least]) => scale >= least)?.[1];
}

/** What pointing at a room says, if it has a name or an area. */
export function captionOf(room: MapRoom | undefined): string | undefined {
  if (!room?.name && !room?.area) return undefined;
  return `${room.name ?? `Room ${room.id}`}${room.area ? ` (${room.area.name})` : ""}`;
}
