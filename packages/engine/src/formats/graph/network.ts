import { lentDescriptions } from "../../model/descriptions.js";
import { DEFAULT_HAZARDS, roomsNeeded } from "../../model/hazards.js";
import type { Hazards, Point, Room, TunnelCave } from "../../model/tunnel-cave.js";

/** A cave as graph tools see it: the common ground of the graph formats and graphology. */
export interface Network {
  readonly name?: string;
  readonly hazards?: Hazards;
  readonly nodes: readonly NetworkNode[];
  /** By the nodes' indexes. */
  readonly edges: readonly NetworkEdge[];
}

/** A room. */
export interface NetworkNode {
  readonly key: string;
  readonly name?: string;
  readonly area?: string;
  readonly description?: string;
  readonly position?: Point;
  /** The order of its tunnels, which a graph has no other way to keep. It is used only if the edges agree. */
  readonly order?: readonly number[];
}

/** A tunnel, which is directed if it is one-way. */
export interface NetworkEdge {
  readonly source: number;
  readonly target: number;
  readonly isDirected: boolean;
}

/** A cave's rooms in order of number, and each number's index among them, or -1. */
function rank(cave: TunnelCave): { rooms: readonly Room[]; indexOf: (id: number) => number; isRenumbered: boolean } {
  const countsFromOne = (rooms: readonly Room[]): boolean => rooms.every(({ id }, index) => id === index + 1);
  const rooms = countsFromOne(cave.rooms) ? cave.rooms : cave.rooms.toSorted((first, second) => first.id - second.id);
  if (countsFromOne(rooms)) {
    const indexOf = (id: number): number => (Number.isInteger(id) && id >= 1 && id <= rooms.length ? id - 1 : -1);
    return { rooms, indexOf, isRenumbered: false };
  }
  const indexes = new Map(rooms.map(({ id }, index) => [id, index]));
  return { rooms, indexOf: (id) => indexes.get(id) ?? -1, isRenumbered: true };
}

/** Visits a cave's edges, and returns what they lose. A tunnel that only one end lists is a directed edge. */
export function forEachEdge(
  cave: TunnelCave,
  visit: (source: number, target: number, isDirected: boolean) => void,
): string[] {
  const { rooms, indexOf, isRenumbered } = rank(cave);
  // Room r's targets are sorted, from starts[r] up to starts[r + 1].
  const starts = new Int32Array(rooms.length + 1);
  const targets = new Int32Array(rooms.reduce((sum, { tunnels }) => sum + tunnels.length, 0));
  let filled = 0;
  rooms.forEach(({ tunnels }, room) => {
    let isSorted = true;
    for (const id of tunnels) {
      const target = indexOf(id);
      if (target < 0) continue;
      isSorted &&= filled === starts[room] || targets[filled - 1] <= target;
      targets[filled++] = target;
    }
    if (!isSorted) targets.subarray(starts[room], filled).sort();
    starts[room + 1] = filled;
  });
  // The far ends are looked at in a pass of their own, which lets the processor fetch many at once.
  const directed = new Uint8Array(filled);
  for (let source = 0; source < rooms.length; source++) {
    for (let at = starts[source], repeat = 0; at < starts[source + 1]; at++) {
      const target = targets[at];
      repeat = at > starts[source] && targets[at - 1] === target ? repeat + 1 : 0;
      const back = firstIndexOf(targets, starts[target], starts[target + 1], source) + repeat;
      if (back >= starts[target + 1] || targets[back] !== source) directed[at] = 1;
    }
  }
  for (let source = 0; source < rooms.length; source++)
    for (let at = starts[source]; at < starts[source + 1]; at++)
      if (directed[at] || source <= targets[at]) visit(source, targets[at], directed[at] === 1);
  return [
    ...(isRenumbered ? ["room numbers other than 1 to N"] : []),
    ...(filled < targets.length ? ["tunnels that lead to no room"] : []),
  ];
}

/** A cave as a network, and what was lost on the way. */
export function toNetwork(cave: TunnelCave): Network & { leftOut: string[] } {
  const { rooms, indexOf } = rank(cave);
  const edges: NetworkEdge[] = [];
  const leftOut = forEachEdge(cave, (source, target, isDirected) => edges.push({ source, target, isDirected }));
  const nodes = rooms.map(({ name, area, description, position, tunnels }, index) => ({
    key: `${index + 1}`,
    name,
    area,
    description,
    position,
    order: tunnels.flatMap((id) => indexOf(id) + 1 || []),
  }));
  return { name: cave.name, hazards: cave.hazards, nodes, edges, leftOut };
}

/** Where a value starts in a sorted stretch of a list, or would. */
function firstIndexOf(sorted: Int32Array, start: number, end: number, value: number): number {
  if (end - start === 3)
    return start + +(sorted[start] < value) + +(sorted[start + 1] < value) + +(sorted[start + 2] < value);
  let low = start;
  for (let high = end; low < high; ) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * A network as a cave, whose rooms are in the order of the nodes. They are numbered from 1: in the order of their
 * keys if those are all numbers. A bare graph gets Cave's own descriptions, and hazards that fit.
 */
export function fromNetwork({ name, hazards, nodes, edges }: Network): TunnelCave {
  const ranked = [...nodes.keys()];
  if (nodes.every(({ key }) => /^\d+$/.test(key)))
    ranked.sort((first, second) => Number(nodes[first].key) - Number(nodes[second].key));
  const ids = new Int32Array(nodes.length);
  for (const [rank, index] of ranked.entries()) ids[index] = rank + 1;
  const lists = nodes.map((): number[] => []);
  for (const { source, target, isDirected } of edges) {
    lists[source].push(ids[target]);
    if (!isDirected && source !== target) lists[target].push(ids[source]);
  }

  const isBare = nodes.every(({ description }) => description === undefined);
  const describe = lentDescriptions();
  const ascending = (numbers: readonly number[]): number[] => numbers.toSorted((first, second) => first - second);
  const rooms = nodes.map(({ name, area, description = "", position, order }, index): Room => {
    const sorted = ascending(lists[index]);
    const tunnels = order && ascending(order).join() === sorted.join() ? order : sorted;
    return {
      id: ids[index],
      tunnels,
      description: isBare ? describe(ids[index] - 1) : description,
      ...(position && { position }),
      ...(name && { name }),
      ...(area && { area }),
    };
  });
  const stated =
    hazards ?? (isBare && rooms.length < roomsNeeded(DEFAULT_HAZARDS) ? { spiders: 1, pits: 1 } : undefined);
  return { kind: "tunnels", ...(name !== undefined && { name }), ...(stated && { hazards: stated }), rooms };
}
