import type { IsMeant } from "./loose-plan.js";
import type { LooseWiring } from "./loose-wiring.js";

/** Makes every room reachable from the start: by a new tunnel where any count will do, or else by moving spare ones. */
export function reachAllRooms(wiring: LooseWiring, isMeant: IsMeant): void {
  const { size } = wiring.listing;
  const parents = new Int32Array(size).fill(-1);
  /** Tunnels that no room needs in order to be reached. */
  const spares: [number, number][] = [];
  const flood = (start: number, parent: number): void => {
    if (parents[start] >= 0) return;
    parents[start] = parent;
    const queue = [start];
    for (const slot of queue)
      for (const target of wiring.targetsOf(slot)) {
        if (parents[target] < 0) {
          parents[target] = slot;
          queue.push(target);
        } else if (target !== slot && (parents[slot] !== target || isMeant("one-way-tunnel")))
          spares.push([slot, target]);
      }
  };
  flood(0, 0);
  for (let slot = parents.indexOf(-1); slot >= 0; slot = parents.indexOf(-1, slot + 1)) {
    if (isMeant("neighbour-count")) {
      wiring.join(slot - 1, slot);
      flood(slot, slot - 1);
      continue;
    }
    const isSingle = (from: number, to: number): boolean =>
      wiring.exitsOf(from).filter((exit) => exit === to).length === 1;
    const isPlain = (from: number, to: number): boolean => from !== to && isSingle(from, to) && isSingle(to, from);
    const partner = wiring.targetsOf(slot).find((other) => isPlain(slot, other));
    const canSwap = ([near, far]: [number, number]): boolean =>
      partner !== undefined &&
      isPlain(near, far) &&
      parents[near] !== far &&
      parents[far] !== near &&
      !wiring.joins(slot, near) &&
      !wiring.joins(partner, far);
    const canTurn = ([near, far]: [number, number]): boolean => isMeant("one-way-tunnel") && isSingle(near, far);
    const swap = partner === undefined ? undefined : spares.findLast(canSwap);
    const [near, far] = swap ?? spares.findLast(canTurn) ?? [];
    if (near === undefined || far === undefined) continue;
    if (swap && partner !== undefined) {
      wiring.part(near, far);
      wiring.part(slot, partner);
      wiring.join(near, slot);
      wiring.join(far, partner);
      flood(partner, far);
    } else {
      wiring.close(near, far);
      wiring.lead(near, slot);
    }
    flood(slot, near);
  }
}
