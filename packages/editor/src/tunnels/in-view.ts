// Which part of a large cave is drawn. The rest is left out, so that the work of a frame does not grow with the cave.
import { passesThrough } from "@cave/engine/map";
import { type Box, boxAround, type Point, TUNNEL_LENGTH } from "@cave/engine/model";
import { computed } from "@preact/signals";
import { camera, caveMap } from "./selection.js";

/** A cave of up to this many rooms is always drawn whole. */
const MOST_DRAWN_WHOLE = 200;
/** How much is drawn past each edge of the view, as a share of the view's longer side. */
const SPARE = 0.25;
/** When more rooms than this are drawn, they are only sketched. */
const MOST_IN_DETAIL = 700;

/** Whether a point lies in a box. */
export function holds({ left, top, right, bottom }: Box, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

let last: { box: Box; scale: number } | undefined;

/** The view with a border. It stays the same until the view leaves it or zooms well in, so most frames draw nothing. */
export const drawnBox = computed((): Box | undefined => {
  if (caveMap.value.rooms.length <= MOST_DRAWN_WHOLE) return undefined;
  const { width, height } = camera.size.value;
  const { scale } = camera.view.value;
  const corners = [camera.toMap({ x: 0, y: 0 }), camera.toMap({ x: width, y: height })];
  const kept = last;
  if (kept && scale < 1.5 * kept.scale && corners.every((corner) => holds(kept.box, corner))) return kept.box;
  last = { box: boxAround(corners, (SPARE * Math.max(width, height)) / scale), scale };
  return last.box;
});

/** The rooms and tunnels that are in view or near it, and whether they are too many to draw in detail. */
export const inView = computed(() => {
  const { rooms, tunnels } = caveMap.value;
  if (!drawnBox.value) return { rooms, tunnels, isSketched: false };
  const { left, top, right, bottom } = drawnBox.value;
  // A room that is just outside may reach in with its name or its loop.
  const box = boxAround(
    [
      { x: left, y: top },
      { x: right, y: bottom },
    ],
    TUNNEL_LENGTH,
  );
  const near = rooms.filter((room) => holds(box, room));
  return {
    rooms: near,
    tunnels: tunnels.filter(({ from, to }) => passesThrough(rooms[from], rooms[to], box)),
    isSketched: near.length > MOST_IN_DETAIL,
  };
});
