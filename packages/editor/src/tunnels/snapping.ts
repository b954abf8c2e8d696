import { type MapRoom, type Snap, snapPoint } from "@cave/engine/map";
import { distance, type Point } from "@cave/engine/model";
import { signal } from "@preact/signals";
import { camera, caveMap } from "./selection.js";

const KEY = "cave:snap";
/** In pixels: how near a room must come to another's row or column to snap to it. */
const REACH = 7;
/** With more rooms to choose from, every spot would be in line with one. */
const MOST_GUIDES = 40;

function wasLeftOn(): boolean {
  try {
    return localStorage.getItem(KEY) !== "off";
  } catch {
    return true;
  }
}

/** Whether rooms snap to the grid and to each other. */
export const isSnapping = signal(wasLeftOn());

/** Turns snapping on or off, and remembers the choice in this browser. */
export function toggleSnapping(): void {
  isSnapping.value = !isSnapping.value;
  try {
    localStorage.setItem(KEY, isSnapping.value ? "on" : "off");
  } catch {
    // The choice then lasts until the page is closed.
  }
}

/** Snaps points to the grid and to the rooms near `origin`, other than the `moved` ones. Holding Alt gives no snap. */
export function snapperNear(
  origin: Point,
  moved: readonly number[] = [],
): (point: Point, keys: MouseEvent) => Snap | undefined {
  const skipped = new Set(moved);
  let others: MapRoom[] | undefined;
  return (point, { altKey }) => {
    if (altKey || !isSnapping.value) return undefined;
    others ??= caveMap.value.rooms
      .filter(({ index }) => !skipped.has(index))
      .sort((first, second) => distance(first, origin) - distance(second, origin))
      .slice(0, MOST_GUIDES);
    return snapPoint(point, others, Math.min(2 * REACH, REACH / camera.view.value.scale));
  };
}
