import { describeRooms } from "../../cave/descriptions.js";
import { DEFAULT_HAZARDS, roomsNeeded } from "../../cave/hazards.js";
import type { Hazards, Point, Room, TunnelCave } from "../../cave/tunnel-cave.js";

/** A cave as graph tools see it: the common ground of the graph formats and graphology. */
export interface Network {
  readonly name?: string;
  readonly hazards?: Hazards;
  readonly nodes: readonly NetworkNode[];
  /** By the nodes' indexes. */
  readonly edges: readonly NetworkEdge[];
}

export interface NetworkNode {
  readonly key: string;
  readonly description?: string;
  readonly position?: Point;
  /** The order of its tunnels, which a graph has no other way to keep. It is used only if the edges agree. */
  readonly order?: readonly number[];
}

export interface NetworkEdge {
  readonly source: number;
  readonly target: number;
  readonly isDirected: boolean;
}

/** A cave as a network, and what was lost on the way. A tunnel that only one end lists is a directed edge. */
export function toNetwork(cave: TunnelCave): Network & { leftOut: string[] } {
  const rooms = cave.rooms.toSorted((first, second) => first.id - second.id);
  const indexes = new Map(rooms.map(({ id }, index) => [id, index]));
  const isRenumbered = rooms.some(({ id }, index) => id !== index + 1);
  const edges: NetworkEdge[] = [];
  let hasDeadEnds = false;
  const listed = rooms.map(({ tunnels }) =>
    tunnels.flatMap((id) => indexes.get(id) ?? []).sort((first, second) => first - second),
  );
  listed.forEach((targets, source) => {
    hasDeadEnds ||= targets.length < rooms[source].tunnels.length;
    for (let at = 0, repeat = 0; at < targets.length; at++) {
      const target = targets[at];
      repeat = targets[at - 1] === target ? repeat + 1 : 0;
      const isDirected = listed[target][firstIndexOf(listed[target], source) + repeat] !== source;
      if (isDirected || source <= target) edges.push({ source, target, isDirected });
    }
  });
  const nodes = rooms.map(({ description, position, tunnels }, index) => {
    return {
      key: `${index + 1}`,
      description,
      position,
      order: tunnels.flatMap((id) => (indexes.get(id) ?? -1) + 1 || []),
    };
  });
  const leftOut = [
    ...(isRenumbered ? ["room numbers other than 1 to N"] : []),
    ...(hasDeadEnds ? ["tunnels that lead to no room"] : []),
  ];
  return { name: cave.name, hazards: cave.hazards, nodes, edges, leftOut };
}

/** Where a value starts in a sorted list, or would. */
function firstIndexOf(sorted: readonly number[], value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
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
  const describe = describeRooms("graph");
  const ascending = (numbers: readonly number[]): number[] => numbers.toSorted((first, second) => first - second);
  const rooms = nodes.map(({ description = "", position, order }, index): Room => {
    const sorted = ascending(lists[index]);
    const tunnels = order && ascending(order).join() === sorted.join() ? order : sorted;
    return {
      id: ids[index],
      tunnels,
      description: isBare ? describe(ids[index] - 1) : description,
      ...(position && { position }),
    };
  });
  const stated =
    hazards ?? (isBare && rooms.length < roomsNeeded(DEFAULT_HAZARDS) ? { spiders: 1, pits: 1 } : undefined);
  return { kind: "tunnels", ...(name !== undefined && { name }), ...(stated && { hazards: stated }), rooms };
}
