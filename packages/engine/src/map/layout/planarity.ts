import type { Graph } from "../../model/graph.js";

/** An edge, directed as the depth-first search first met it. */
interface Arc {
  readonly from: number;
  readonly to: number;
  /** The heights of the lowest and the second lowest vertex that it leads back to. */
  low: number;
  secondLow: number;
  nesting: number;
  /** Its side is that of `reference` if `side` is 1, and the other if it is -1. */
  reference?: Arc;
  side: number;
  lowestReturn?: Arc;
  stackSize: number;
}

/** A run of back edges that must all lie on one side. */
interface Run {
  low?: Arc;
  high?: Arc;
}

/** Two runs that must lie on opposite sides. */
type Conflict = [left: Run, right: Run];

/** A recursive procedure whose calls are yielded, so that a long path cannot overflow the stack. */
type Recursion = Generator<Recursion, void>;

function recurse(first: Recursion, shouldStop = (): boolean => false): void {
  for (const calls = [first]; calls.length > 0 && !shouldStop(); ) {
    const step = calls[calls.length - 1].next();
    if (step.done) calls.pop();
    else calls.push(step.value);
  }
}

/** The left-right planarity test of de Fraysseix and Rosenstiehl, as Brandes describes it. It takes linear time. */
class LeftRight {
  isPlanar = true;
  private readonly heights: Int32Array;
  private readonly parents: (Arc | undefined)[];
  private readonly arcs: Arc[][];
  private readonly conflicts: Conflict[] = [];

  constructor(private readonly graph: Graph) {
    this.heights = new Int32Array(graph.length).fill(-1);
    this.parents = graph.map(() => undefined);
    this.arcs = graph.map(() => []);
    this.heights[0] = 0;
    recurse(this.orient(0));
    recurse(this.test(0), () => !this.isPlanar);
  }

  private *orient(from: number): Recursion {
    const { heights } = this;
    const parent = this.parents[from];
    for (const to of this.graph[from]) {
      if (heights[to] >= heights[from] - 1 && heights[to] >= 0) continue;
      const arc: Arc = { from, to, low: heights[from], secondLow: heights[from], nesting: 0, side: 1, stackSize: 0 };
      this.arcs[from].push(arc);
      if (heights[to] >= 0) arc.low = heights[to];
      else {
        this.parents[to] = arc;
        heights[to] = heights[from] + 1;
        yield this.orient(to);
      }
      arc.nesting = 2 * arc.low + Number(arc.secondLow < heights[from]);
      if (!parent) continue;
      const higher = arc.low === parent.low ? Infinity : Math.max(arc.low, parent.low);
      parent.secondLow = Math.min(higher, arc.secondLow, parent.secondLow);
      parent.low = Math.min(parent.low, arc.low);
    }
    this.arcs[from].sort((first, second) => first.nesting - second.nesting);
  }

  private *test(from: number): Recursion {
    const parent = this.parents[from];
    for (const arc of this.arcs[from]) {
      arc.stackSize = this.conflicts.length;
      if (arc === this.parents[arc.to]) yield this.test(arc.to);
      else {
        arc.lowestReturn = arc;
        this.conflicts.push([{}, { low: arc, high: arc }]);
      }
      if (!parent || arc.low >= this.heights[from]) continue;
      if (arc === this.arcs[from][0]) parent.lowestReturn = arc.lowestReturn;
      else if (!this.constrain(arc, parent)) {
        this.isPlanar = false;
        return;
      }
    }
    if (parent) this.dropReturnsTo(parent);
  }

  private constrain(arc: Arc, parent: Arc): boolean {
    const { conflicts } = this;
    const merged: Conflict = [{}, {}];
    const extend = (run: Run, below: Run): void => {
      if (!below.low) return;
      if (run.low) run.low.reference = below.high;
      else run.high = below.high;
      run.low = below.low;
    };
    while (conflicts.length > arc.stackSize) {
      const [left, right] = conflicts.pop() as Conflict;
      if (left.low && right.low) return false;
      const run = left.low ? left : right;
      const lowest = run.low as Arc;
      if (lowest.low > parent.low) extend(merged[1], run);
      else lowest.reference = parent.lowestReturn;
    }
    const clashes = ({ high }: Run): boolean => high !== undefined && high.low > arc.low;
    while (conflicts.at(-1)?.some(clashes)) {
      const [left, right] = conflicts.pop() as Conflict;
      if (clashes(left) && clashes(right)) return false;
      extend(merged[1], clashes(left) ? right : left);
      extend(merged[0], clashes(left) ? left : right);
    }
    if (merged[0].low || merged[1].low) conflicts.push(merged);
    return true;
  }

  private dropReturnsTo(arc: Arc): void {
    const { conflicts } = this;
    const height = this.heights[arc.from];
    const lowestOf = ([left, right]: Conflict): number =>
      Math.min(left.low?.low ?? Infinity, right.low?.low ?? Infinity);
    while (conflicts.length > 0 && lowestOf(conflicts[conflicts.length - 1]) === height) {
      const [left] = conflicts.pop() as Conflict;
      if (left.low) left.low.side = -1;
    }
    const top = conflicts.at(-1);
    if (!top) return;
    top.forEach((run, side) => {
      while (run.high?.to === arc.from) run.high = run.high.reference;
      if (run.high || !run.low) return;
      run.low.reference = top[1 - side].low;
      run.low.side = -1;
      run.low = undefined;
    });
    const [left, right] = [top[0].high, top[1].high];
    if (arc.low < height) arc.reference = left && (!right || left.low > right.low) ? left : right;
  }

  /** Each vertex's neighbours in clockwise order. Only for a graph that is planar. */
  embed(): number[][] {
    for (const arc of this.arcs.flat()) {
      const chain = [arc];
      for (let next = arc.reference; next; next = next.reference) chain.push(next);
      for (let link = chain.length - 2; link >= 0; link--) {
        chain[link].side *= chain[link + 1].side;
        chain[link].reference = undefined;
      }
    }
    for (const arcs of this.arcs)
      arcs.sort((first, second) => first.nesting * first.side - second.nesting * second.side);
    const rotations = this.arcs.map((arcs) => arcs.map(({ to }) => to));
    const [leftmost, rightmost] = [new Int32Array(rotations.length), new Int32Array(rotations.length)];
    const { arcs, parents } = this;
    function* place(from: number): Recursion {
      for (const arc of arcs[from]) {
        const { to } = arc;
        if (arc === parents[to]) {
          rotations[to].unshift(from);
          leftmost[from] = rightmost[from] = to;
          yield place(to);
        } else if (arc.side === 1) rotations[to].splice(rotations[to].indexOf(rightmost[to]) + 1, 0, from);
        else {
          rotations[to].splice(rotations[to].indexOf(leftmost[to]), 0, from);
          leftmost[to] = from;
        }
      }
    }
    recurse(place(0));
    return rotations;
  }
}

/** Whether a connected graph can be drawn without crossings. */
export function isPlanar(graph: Graph): boolean {
  return new LeftRight(graph).isPlanar;
}

/** For a connected planar graph, each vertex's neighbours in the order of some drawing without crossings. */
export function embed(graph: Graph): number[][] | undefined {
  const test = new LeftRight(graph);
  return test.isPlanar ? test.embed() : undefined;
}
