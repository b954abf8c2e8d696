import type { Point } from "../../model/tunnel-cave.js";
import type { Wiring } from "./wiring.js";

/** A slot's place on the map, if it has one. */
export type PositionOf = (slot: number) => Point | undefined;

type Pair = readonly [number, number];

/** With more open slots than this, comparing every pair would cost too much. */
const NEAREST_FIRST_LIMIT = 300;

function joinNearestFirst(wiring: Wiring, open: readonly number[], distance: (pair: Pair) => number): Pair[] {
  const pairs = open.flatMap((slot, index) => open.slice(index + 1).map((other): Pair => [slot, other]));
  const byDistance = pairs.map((pair) => ({ pair, length: distance(pair) })).sort((a, b) => a.length - b.length);
  const joined: Pair[] = [];
  for (const { pair } of byDistance) {
    if (!wiring.canJoin(...pair)) continue;
    wiring.join(...pair);
    joined.push(pair);
  }
  return joined;
}

function joinInOrder(wiring: Wiring, open: readonly number[]): Pair[] {
  const joined: Pair[] = [];
  open.forEach((slot, index) => {
    for (let next = index + 1; next < open.length && wiring.spare(slot) > 0; next++) {
      if (!wiring.canJoin(slot, open[next])) continue;
      wiring.join(slot, open[next]);
      if (joined.length < NEAREST_FIRST_LIMIT) joined.push([slot, open[next]]);
    }
  });
  return joined;
}

/**
 * Digs new tunnels between rooms with spare ends, short ones first. Two ends that cannot be joined
 * to each other are spliced into one of the new tunnels. Returns the slots that are still open.
 */
export function pairSpareEnds(wiring: Wiring, positionOf: PositionOf): number[] {
  const distance = ([slot, other]: Pair): number => {
    // The loop goes last, and as far from the start as it can.
    if (slot === wiring.loop || other === wiring.loop) return 1e12 - slot - other;
    const [from, to] = [positionOf(slot), positionOf(other)];
    return from && to ? Math.hypot(from.x - to.x, from.y - to.y) : Math.abs(slot - other);
  };
  let open = wiring.openSlots();
  const dug = open.length > NEAREST_FIRST_LIMIT ? joinInOrder(wiring, open) : joinNearestFirst(wiring, open, distance);

  for (;;) {
    open = open.filter((slot) => wiring.spare(slot) > 0);
    if (open.length === 0) return open;
    const [first, second = first] = open;
    const fits = (end: number, slot: number): boolean => end !== first && end !== second && !wiring.joins(slot, end);
    const detour = ([near, far]: Pair): number => distance([first, near]) + distance([second, far]);
    const [splice] = dug
      .flatMap(([near, far]): Pair[] =>
        wiring.joins(near, far)
          ? [
              [near, far],
              [far, near],
            ]
          : [],
      )
      .filter(([near, far]) => fits(near, first) && fits(far, second))
      .sort((a, b) => detour(a) - detour(b));
    if (!splice) return open;
    wiring.separate(...splice);
    wiring.join(first, splice[0]);
    wiring.join(second, splice[1]);
    dug.push([first, splice[0]], [second, splice[1]]);
  }
}
