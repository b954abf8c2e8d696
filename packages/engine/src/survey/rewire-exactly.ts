import { heaviestPerfectMatching, type WeightedEdge } from "./matching.js";
import type { Wiring } from "./wiring.js";

/** By entries kept. Among repairs that keep equally many, the small bonus prefers leaving two-way tunnels alone. */
const WEIGHTS = [0, 1000, 2002];

/**
 * Chooses the best tunnels among the given slots afresh, and leaves all others as they are.
 * Returns false if no choice fills every slot, in which case a larger set is needed.
 *
 * Tutte's reduction turns this into a matching. Each spare end is a vertex, and each possible tunnel
 * is two more, which are matched either to each other (not dug) or to an end of each room (dug).
 */
export function rewireExactly(wiring: Wiring, slots: readonly number[]): boolean {
  const inside = new Set(slots);
  for (const slot of slots)
    for (const other of wiring.partnersOf(slot)) if (inside.has(other)) wiring.part(slot, other);

  const potentials: number[] = [];
  const addVertex = (potential: number): number => potentials.push(potential) - 1;
  const open = slots.filter((slot) => wiring.spare(slot) > 0);
  const ends = open.map((slot) => Array.from({ length: wiring.spare(slot) }, () => addVertex(WEIGHTS[2])));
  const edges: WeightedEdge[] = [];
  const tunnels: { slot: number; other: number; vertex: number }[] = [];
  open.forEach((slot, first) => {
    for (let second = first + 1; second < open.length; second++) {
      const weight = WEIGHTS[wiring.worth(slot, open[second])];
      const [near, far] = [addVertex(0), addVertex(0)];
      for (const end of ends[first]) edges.push({ from: near, to: end, weight });
      for (const end of ends[second]) edges.push({ from: far, to: end, weight });
      edges.push({ from: near, to: far, weight: 0 });
      tunnels.push({ slot, other: open[second], vertex: near });
    }
  });

  const mates = heaviestPerfectMatching(edges, potentials);
  if (!mates) return false;
  for (const { slot, other, vertex } of tunnels) if (mates[vertex] !== vertex + 1) wiring.join(slot, other);
  return true;
}
