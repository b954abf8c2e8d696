// The last step of a repair: making every room reachable, under the usual plan or the loose one.
import { leaderOf } from "../../model/graph.js";
import type { AllowsCode } from "./loose-plan.js";
import type { LooseWiring } from "./loose-wiring.js";
import type { Wiring } from "./wiring.js";

interface Tunnel {
  readonly ends: readonly [number, number];
  readonly entriesKept: number;
}

/** Each island's cheapest tunnel, and its cheapest that lies on a cycle and so can go without splitting it. */
function findCheapest(wiring: Wiring): { any: Tunnel; onCycle: Tunnel }[] {
  const leaders = new Int32Array(wiring.loop).map((_, slot) => slot);

  // A tunnel costs the entries that removing it would change. The costliest go into the spanning forest
  // first, so the cheapest are left to close the cycles.
  const byEntriesKept: number[][] = [[], [], []];
  for (let slot = 0; slot < wiring.loop; slot++) {
    for (const other of wiring.exitsOf(slot))
      if (slot < other) byEntriesKept[wiring.entriesKept(slot, other)].push(slot, other);
  }
  const closesCycle = byEntriesKept.map((ends) => new Uint8Array(ends.length));
  const forEachTunnel = (visit: (first: number, second: number, entriesKept: number, index: number) => void): void => {
    for (const entriesKept of [2, 1, 0]) {
      for (let index = 0; index < byEntriesKept[entriesKept].length; index += 2)
        visit(byEntriesKept[entriesKept][index], byEntriesKept[entriesKept][index + 1], entriesKept, index);
    }
  };
  forEachTunnel((first, second, entriesKept, index) => {
    if (leaderOf(leaders, first) === leaderOf(leaders, second)) closesCycle[entriesKept][index] = 1;
    else leaders[leaderOf(leaders, first)] = leaderOf(leaders, second);
  });
  const islands = new Map<number, { any: Tunnel; onCycle: Tunnel }>();
  forEachTunnel((first, second, entriesKept, index) => {
    const tunnel: Tunnel = { ends: [first, second], entriesKept };
    const onCycle = closesCycle[entriesKept][index]
      ? tunnel
      : (islands.get(leaderOf(leaders, first))?.onCycle ?? tunnel);
    islands.set(leaderOf(leaders, first), { any: tunnel, onCycle });
  });
  return [...islands.values()];
}

/**
 * Joins the islands of a finished wiring into one cave. One tunnel of each is opened, and the loose ends are
 * joined in a ring, which costs at most two entries an island. One island in the ring may be opened anywhere.
 */
export function joinIslands(wiring: Wiring): void {
  const islands = findCheapest(wiring);
  if (islands.length < 2) return;
  const saving = ({ any, onCycle }: (typeof islands)[number]): number => onCycle.entriesKept - any.entriesKept;
  const freest = islands.reduce((best, island) => (saving(island) > saving(best) ? island : best));
  const opened = islands.map((island) => (island === freest ? island.any : island.onCycle).ends);
  for (const ends of opened) wiring.separate(...ends);
  for (const [index, ends] of opened.entries()) wiring.join(ends[1], opened[(index + 1) % opened.length][0]);
}

/** Makes every room reachable from the start: by a new tunnel where any count will do, or else by moving spare ones. */
export function reachAllRooms(wiring: LooseWiring, allows: AllowsCode): void {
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
        } else if (target !== slot && (parents[slot] !== target || allows("one-way-tunnel")))
          spares.push([slot, target]);
      }
  };
  flood(0, 0);
  for (let slot = parents.indexOf(-1); slot >= 0; slot = parents.indexOf(-1, slot + 1)) {
    if (allows("neighbour-count")) {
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
    const canTurn = ([near, far]: [number, number]): boolean => allows("one-way-tunnel") && isSingle(near, far);
    const swap = partner === undefined ? undefined : spares.findLast(canSwap);
    const [near, far] = swap ?? spares.findLast(canTurn) ?? [];
    if (near === undefined || far === undefined) continue;
    if (swap && partner !== undefined) {
      wiring.separate(near, far);
      wiring.separate(slot, partner);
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
