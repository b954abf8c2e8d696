import { leaderOf } from "../cave/graph.js";
import type { Wiring } from "./wiring.js";

interface Tunnel {
  readonly ends: readonly [number, number];
  readonly worth: number;
}

/** Each island's cheapest tunnel, and its cheapest that lies on a cycle and so can go without splitting it. */
function findCheapest(wiring: Wiring): { any: Tunnel; onCycle: Tunnel }[] {
  const leaders = new Int32Array(wiring.loop).map((_, slot) => slot);

  // The dearest tunnels go into the spanning forest first, so the cheapest are left to close the cycles.
  const byWorth: number[][] = [[], [], []];
  for (let slot = 0; slot < wiring.loop; slot++) {
    for (const other of wiring.exitsOf(slot)) if (slot < other) byWorth[wiring.worth(slot, other)].push(slot, other);
  }
  const closesCycle = byWorth.map((ends) => new Uint8Array(ends.length));
  const forEachTunnel = (visit: (first: number, second: number, worth: number, index: number) => void): void => {
    for (const worth of [2, 1, 0]) {
      for (let index = 0; index < byWorth[worth].length; index += 2)
        visit(byWorth[worth][index], byWorth[worth][index + 1], worth, index);
    }
  };
  forEachTunnel((first, second, worth, index) => {
    if (leaderOf(leaders, first) === leaderOf(leaders, second)) closesCycle[worth][index] = 1;
    else leaders[leaderOf(leaders, first)] = leaderOf(leaders, second);
  });
  const islands = new Map<number, { any: Tunnel; onCycle: Tunnel }>();
  forEachTunnel((first, second, worth, index) => {
    const tunnel: Tunnel = { ends: [first, second], worth };
    const onCycle = closesCycle[worth][index] ? tunnel : (islands.get(leaderOf(leaders, first))?.onCycle ?? tunnel);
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
  const saving = ({ any, onCycle }: (typeof islands)[number]): number => onCycle.worth - any.worth;
  const freest = islands.reduce((best, island) => (saving(island) > saving(best) ? island : best));
  const opened = islands.map((island) => (island === freest ? island.any : island.onCycle).ends);
  for (const ends of opened) wiring.part(...ends);
  for (const [index, ends] of opened.entries()) wiring.join(ends[1], opened[(index + 1) % opened.length][0]);
}
