/** An edge between two numbered vertices. */
export interface WeightedEdge {
  readonly from: number;
  readonly to: number;
  readonly weight: number;
}

type Link = readonly [from: number, to: number];

const reversed = ([from, to]: Link): Link => [to, from];

const FREE = 0;
const OUTER = 1;
const INNER = 2;

/** A vertex, or an odd cycle of blossoms that is treated as one. `links[i]` joins child i to the next. */
class Blossom {
  parent?: Blossom;
  children: Blossom[] = [];
  links: Link[] = [];
  potential = 0;
  label: typeof FREE | typeof OUTER | typeof INNER = FREE;
  /** The edge by which the search tree reached it, from outside in. */
  via?: Link;

  constructor(public base: number) {}

  forEachVertex(visit: (vertex: number) => void): void {
    for (const pending: Blossom[] = [this]; pending.length > 0; ) {
      const blossom = pending.pop() as Blossom;
      if (blossom.children.length === 0) visit(blossom.base);
      for (const child of blossom.children) pending.push(child);
    }
  }
}

/** Edmonds' primal-dual blossom algorithm. The search starts afresh after each change, which keeps it short. */
class Matcher {
  readonly mates: Int32Array;
  private readonly leaves: Blossom[];
  private readonly tops: Blossom[];
  private readonly incident: WeightedEdge[][];

  constructor(
    private readonly edges: readonly WeightedEdge[],
    private readonly potentials: number[],
  ) {
    this.mates = new Int32Array(potentials.length).fill(-1);
    this.leaves = potentials.map((_, vertex) => new Blossom(vertex));
    this.tops = [...this.leaves];
    this.incident = potentials.map(() => []);
    for (const edge of edges) {
      this.incident[edge.from].push(edge);
      this.incident[edge.to].push(edge);
      if (this.slack(edge) === 0 && this.mates[edge.from] < 0 && this.mates[edge.to] < 0) this.pair(edge.from, edge.to);
    }
  }

  solve(): boolean {
    while (this.mates.includes(-1)) {
      this.dissolveSpentBlossoms();
      if (!this.search() && !this.shiftPotentials()) return false;
    }
    return true;
  }

  private slack({ from, to, weight }: WeightedEdge): number {
    return this.potentials[from] + this.potentials[to] - weight;
  }

  private pair(vertex: number, other: number): void {
    this.mates[vertex] = other;
    this.mates[other] = vertex;
  }

  private promote(blossom: Blossom): void {
    blossom.parent = undefined;
    blossom.forEachVertex((vertex) => {
      this.tops[vertex] = blossom;
    });
  }

  private dissolveSpentBlossoms(): void {
    const isSpent = (blossom: Blossom): boolean => blossom.children.length > 0 && blossom.potential === 0;
    for (const top of this.tops) {
      if (!isSpent(top)) continue;
      for (const pending = [top]; pending.length > 0; ) {
        const blossom = pending.pop() as Blossom;
        if (isSpent(blossom)) pending.push(...blossom.children);
        else this.promote(blossom);
      }
    }
  }

  /** Grows trees from the unmatched vertices along edges without slack. True if it enlarged the matching. */
  private search(): boolean {
    const { tops, mates } = this;
    const queue: number[] = [];
    const markOuter = (blossom: Blossom): void => {
      blossom.label = OUTER;
      blossom.forEachVertex((vertex) => queue.push(vertex));
    };
    for (const top of tops) {
      top.label = FREE;
      top.via = undefined;
    }
    for (let vertex = mates.indexOf(-1); vertex >= 0; vertex = mates.indexOf(-1, vertex + 1)) markOuter(tops[vertex]);

    for (const vertex of queue) {
      for (const edge of this.incident[vertex]) {
        const other = edge.from + edge.to - vertex;
        const reached = tops[other];
        if (reached === tops[vertex] || reached.label === INNER || this.slack(edge) > 0) continue;
        if (reached.label === FREE) {
          reached.label = INNER;
          reached.via = [vertex, other];
          const beyond = tops[mates[reached.base]];
          beyond.via = [reached.base, beyond.base];
          markOuter(beyond);
          continue;
        }
        const [near, far] = [this.pathToRoot(vertex), this.pathToRoot(other)];
        if (near.at(-1) !== far.at(-1)) {
          this.flipPath(near, vertex);
          this.flipPath(far, other);
          this.pair(vertex, other);
          return true;
        }
        const { children } = this.shrink(near, far, [vertex, other]);
        for (const child of children) if (child.label === INNER) markOuter(child);
      }
    }
    return false;
  }

  private pathToRoot(vertex: number): Blossom[] {
    const path = [this.tops[vertex]];
    for (let { via } = path[0]; via; { via } = path[path.length - 1]) path.push(this.tops[via[0]]);
    return path;
  }

  /** Shrinks the cycle that `bridge` closes between two paths to one root. */
  private shrink(near: Blossom[], far: Blossom[], bridge: Link): Blossom {
    let stem = near[near.length - 1];
    while (near.length > 0 && near.at(-1) === far.at(-1)) {
      stem = near.pop() as Blossom;
      far.pop();
    }
    const down = near.toReversed();
    const blossom = new Blossom(stem.base);
    blossom.children = [stem, ...down, ...far];
    blossom.links = [...down.map(({ via }) => via as Link), bridge, ...far.map(({ via }) => reversed(via as Link))];
    blossom.label = OUTER;
    blossom.via = stem.via;
    for (const child of blossom.children) child.parent = blossom;
    this.promote(blossom);
    return blossom;
  }

  /** Swaps matched and unmatched edges from `vertex` up to its tree's root. */
  private flipPath(path: readonly Blossom[], vertex: number): void {
    this.rebase(path[0], vertex);
    for (let inner = 1; inner < path.length; inner += 2) {
      const [above, entry] = path[inner].via as Link;
      this.rebase(path[inner], entry);
      this.rebase(path[inner + 1], above);
      this.pair(above, entry);
    }
  }

  /** Rematches the inside of a blossom so that `vertex` is the one left for the outside. */
  private rebase(top: Blossom, vertex: number): void {
    for (const pending: [Blossom, number][] = [[top, vertex]]; pending.length > 0; ) {
      const [outermost, base] = pending.pop() as [Blossom, number];
      for (let child = this.leaves[base]; child !== outermost; child = child.parent as Blossom) {
        const blossom = child.parent as Blossom;
        const { children, links } = blossom;
        const turn = children.indexOf(child);
        // The even way round from the new base to the old one changes hands.
        const [start, end] = turn % 2 === 1 ? [turn + 1, children.length] : [0, turn];
        for (let index = start; index < end; index += 2) {
          const [from, to] = links[index];
          pending.push([children[index], from], [children[(index + 1) % children.length], to]);
          this.pair(from, to);
        }
        blossom.children = [...children.slice(turn), ...children.slice(0, turn)];
        blossom.links = [...links.slice(turn), ...links.slice(0, turn)];
        blossom.base = base;
      }
    }
  }

  /** Shifts potentials until a new edge loses its slack or a blossom is spent. False if neither can happen. */
  private shiftPotentials(): boolean {
    const { tops } = this;
    let step = Number.POSITIVE_INFINITY;
    for (const edge of this.edges) {
      const [from, to] = [tops[edge.from], tops[edge.to]];
      if (from === to || from.label === INNER || to.label === INNER || from.label + to.label === FREE) continue;
      step = Math.min(step, this.slack(edge) / (from.label + to.label));
    }
    const cycles = new Set(tops.filter((top) => top.children.length > 0));
    for (const cycle of cycles) if (cycle.label === INNER) step = Math.min(step, cycle.potential / 2);
    if (step === Number.POSITIVE_INFINITY) return false;

    const shifts = { [FREE]: 0, [OUTER]: -step, [INNER]: step };
    tops.forEach((top, vertex) => {
      this.potentials[vertex] += shifts[top.label];
    });
    for (const cycle of cycles) cycle.potential -= 2 * shifts[cycle.label];
    return true;
  }
}

/**
 * Each vertex's mate in a perfect matching of the greatest weight, or undefined if there is none.
 * Weights and `potentials` must be even, and each edge's two potentials must sum to at least its weight.
 */
export function heaviestPerfectMatching(
  edges: readonly WeightedEdge[],
  potentials: readonly number[],
): Int32Array | undefined {
  const matcher = new Matcher(edges, [...potentials]);
  return matcher.solve() ? matcher.mates : undefined;
}
