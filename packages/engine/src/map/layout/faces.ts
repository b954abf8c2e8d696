import type { Graph } from "../../model/graph.js";
import type { Random } from "../../model/random.js";

/** The faces of a drawing without crossings. */
export interface Faces {
  /** Each face as the vertices on the way round it. */
  readonly walks: readonly (readonly number[])[];
  /** The face beside each vertex's each edge, in the order of its rotation. */
  readonly beside: readonly (readonly number[])[];
}

/** Traces the faces, given each vertex's neighbours in clockwise order. */
export function facesOf(rotations: Graph): Faces {
  const beside = rotations.map((around) => around.map(() => -1));
  const walks: number[][] = [];
  for (const start of rotations.keys()) {
    for (const startExit of rotations[start].keys()) {
      const walk: number[] = [];
      for (let vertex = start, exit = startExit; beside[vertex][exit] < 0; ) {
        beside[vertex][exit] = walks.length;
        walk.push(vertex);
        const next = rotations[vertex][exit];
        exit = (rotations[next].indexOf(vertex) + 1) % rotations[next].length;
        vertex = next;
      }
      if (walk.length > 0) walks.push(walk);
    }
  }
  return { walks, beside };
}

/** How deeply the vertices are buried if this face is the outside. Shallow drawings have room for everything. */
function depth({ walks, beside }: Faces, outer: number): number {
  const depths = new Int32Array(walks.length).fill(-1);
  const counted = new Uint8Array(beside.length);
  const queue = [outer];
  let total = 0;
  depths[outer] = 0;
  for (const face of queue) {
    for (const vertex of walks[face]) {
      if (counted[vertex]++) continue;
      total += depths[face] ** 2;
      for (const next of beside[vertex]) {
        if (depths[next] >= 0) continue;
        depths[next] = depths[face] + 1;
        queue.push(next);
      }
    }
  }
  return total;
}

/** The faces, those that make the best outside first. Only the `most` largest are judged. */
export function rankOuterFaces(faces: Faces, most = Infinity): { face: number; depth: number }[] {
  const largest = [...faces.walks.keys()].sort(
    (first, second) => faces.walks[second].length - faces.walks[first].length,
  );
  return largest
    .slice(0, most)
    .map((face) => ({ face, depth: depth(faces, face) }))
    .sort((a, b) => a.depth - b.depth);
}

/** The groups of edges that lie between the same two faces. Any two edges of a group cut the graph in two. */
function narrows(rotations: Graph, { beside }: Faces): (readonly [number, number])[][] {
  const groups = new Map<number, [number, number][]>();
  rotations.forEach((around, from) => {
    around.forEach((to, exit) => {
      const [left, right] = [beside[from][exit], beside[to][rotations[to].indexOf(from)]];
      const key = left * 2 * rotations.length + right;
      if (left < right) groups.set(key, [...(groups.get(key) ?? []), [from, to]]);
    });
  });
  return [...groups.values()].filter((group) => group.length > 1);
}

/** Mirrors the part on one side of a two-edge cut, which leaves the drawing free of crossings. */
function flip(rotations: Graph, cut: readonly (readonly [number, number])[]): Graph {
  const side = new Set([cut[0][0]]);
  const isCut = (from: number, to: number): boolean => cut.some((edge) => edge.includes(from) && edge.includes(to));
  for (const vertex of side) for (const next of rotations[vertex]) if (!isCut(vertex, next)) side.add(next);
  return rotations.map((around, vertex) => (side.has(vertex) ? around.toReversed() : around));
}

/** Turns the parts behind chokepoints outwards, so that they are not crammed inside small faces. */
export function unfold(start: Graph, random: Random, steps: number): Faces {
  const judge = (rotations: Graph): { rotations: Graph; faces: Faces; depth: number } => {
    const faces = facesOf(rotations);
    return { rotations, faces, depth: rankOuterFaces(faces, 3)[0].depth };
  };
  let best = judge(start);
  let groups = narrows(start, best.faces);
  for (let step = 0; step < steps && groups.length > 0 && best.depth > 0; step++) {
    const tried = judge(flip(best.rotations, random.shuffle(groups[random.below(groups.length)]).slice(0, 2)));
    if (tried.depth > best.depth) continue;
    best = tried;
    groups = narrows(best.rotations, best.faces);
  }
  return best.faces;
}
