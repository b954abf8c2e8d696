import type { Cave } from "./cave.js";
import { type Cell, type GridCave, goldOf, startOf, wumpusesOf } from "./grid-cave.js";
import { indexesByNumber, type TunnelCave } from "./tunnel-cave.js";

/** The largest tunnel cave whose shape is worked out. */
export const MOST_SHAPED_ROOMS = 1000;

/** Each step looks at one room or one tunnel. */
const MOST_STEPS = 50_000_000;

function mix(first: number, second: number): number {
  const stirred = Math.imul(first ^ (first >>> 15), 0x2c1b3c6d) + Math.imul(second + 1, 0x297a2d39);
  return Math.imul(stirred ^ (stirred >>> 13), 0x5bd1e995) ^ (stirred >>> 16);
}

/**
 * Finds a numbering that depends on the tunnels alone. Rooms are coloured by what surrounds them, and where
 * that leaves some alike, each is singled out in turn. Colours are hashes, but they only guide the search:
 * the key spells out every tunnel, so two shapes never share one.
 */
class ShapeSearch {
  private steps = 0;
  private readonly size: number;
  /** Each spelling found, with the rooms that were singled out to reach it. */
  private readonly found = new Map<string, readonly number[]>();

  constructor(private readonly exits: readonly (readonly number[])[]) {
    this.size = exits.reduce((sum, targets) => sum + 1 + targets.length, 0);
  }

  key(): string | undefined {
    if (this.size * this.exits.length > MOST_STEPS) return undefined;
    const firstColours = Int32Array.from(this.exits, (_, room) =>
      this.distancesFrom(room).reduce((sum, distance) => (sum + mix(distance, 0)) | 0, 0),
    );
    this.search(firstColours, []);
    return this.steps > MOST_STEPS ? undefined : [...this.found.keys()].sort()[0];
  }

  private distancesFrom(start: number): Int32Array {
    this.steps += this.size;
    const distances = new Int32Array(this.exits.length).fill(-1);
    distances[start] = 0;
    const queue = [start];
    for (const room of queue)
      for (const next of this.exits[room]) {
        if (distances[next] >= 0) continue;
        distances[next] = distances[room] + 1;
        queue.push(next);
      }
    return distances;
  }

  /** Mixes each room's colour with its neighbours' until that tells no more rooms apart. */
  private refine(start: Int32Array): Int32Array {
    for (let colours = start, kinds = new Set(start).size; ; ) {
      this.steps += 4 * this.size;
      const next = colours.map((colour) => mix(colour, 0));
      this.exits.forEach((targets, from) => {
        for (const to of targets) {
          next[from] += mix(colours[to], to === from ? 1 : 2);
          next[to] += mix(colours[from], 3);
        }
      });
      const nextKinds = new Set(next).size;
      if (nextKinds <= kinds) return colours;
      [colours, kinds] = [next, nextKinds];
    }
  }

  private spell(order: readonly number[]): string {
    this.steps += 10 * this.size;
    const numbers = new Int32Array(order.length);
    for (const [number, room] of order.entries()) numbers[room] = number;
    const spellRoom = (room: number): string =>
      this.exits[room]
        .map((to) => numbers[to])
        .sort((a, b) => a - b)
        .join();
    return order.map(spellRoom).join(";");
  }

  /** Returns the depth at which to go on. A spelling seen before shows a symmetry, so the whole branch is a repeat. */
  private search(start: Int32Array, path: readonly number[]): number {
    if (this.steps > MOST_STEPS) return -1;
    const colours = this.refine(start);
    const order = [...colours.keys()].sort((a, b) => colours[a] - colours[b]);
    const alike = order.find((room, rank) => colours[room] === colours[order[rank + 1]]);
    if (alike === undefined) {
      const spelling = this.spell(order);
      const earlier = this.found.get(spelling);
      if (earlier) return path.findIndex((room, depth) => room !== earlier[depth]);
      this.found.set(spelling, path);
      return path.length;
    }
    for (const room of order.filter((other) => colours[other] === colours[alike])) {
      const singled = this.distancesFrom(room).map((distance, other) => mix(colours[other], distance));
      const depth = this.search(singled, [...path, room]);
      if (depth < path.length) return depth;
    }
    return path.length;
  }
}

function tunnelKey(cave: TunnelCave): string | undefined {
  if (cave.rooms.length > MOST_SHAPED_ROOMS) return undefined;
  const indexes = indexesByNumber(cave);
  return new ShapeSearch(cave.rooms.map(({ tunnels }) => tunnels.flatMap((id) => indexes.get(id) ?? []))).key();
}

function worldKey(cave: GridCave): string {
  const spell = (cells: readonly Cell[]): string => [...new Set(cells.map(String))].sort().join(" ");
  const things = [[startOf(cave)], wumpusesOf(cave), goldOf(cave), cave.pits];
  return `${cave.width}x${cave.height}/${things.map(spell).join("/")}`;
}

/**
 * Text that is equal exactly when two caves have the same tunnels under some renumbering, or two worlds have the
 * same things in the same cells. Tunnels to no room are left out. Undefined past `MOST_SHAPED_ROOMS` or the step limit.
 */
export function shapeKey(cave: Cave): string | undefined {
  return cave.kind === "grid" ? worldKey(cave) : tunnelKey(cave);
}
