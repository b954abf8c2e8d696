/** "At least one of these places holds this kind." Places and kinds are indexes. */
export interface Clause {
  readonly kind: number;
  readonly places: readonly number[];
}

/** Places that each hold one kind of hazard or nothing, and what is known about them. */
export interface Puzzle {
  /** For each place, a bit for each kind that it may hold. */
  readonly options: readonly number[];
  readonly clauses: readonly Clause[];
  /** Hazards are either dealt, so many of each kind among `pool` places, or are in each place by `chance`. */
  readonly prior: { readonly counts: readonly number[]; readonly pool: number } | { readonly chance: number };
}

/** A way from one state to the next, by giving a place a kind, or nothing if `kind` is -1. */
interface Step {
  readonly from: number;
  readonly to: number;
  readonly kind: number;
  readonly weight: number;
}

const MOST_OPEN_CLAUSES = 24;
const MOST_STEPS = 1_500_000;

/** Orders the places so that those which share a clause come close together, which keeps few clauses open at once. */
function orderPlaces(clausesAt: readonly (readonly Clause[])[]): number[] {
  const order = new Set<number>();
  for (const start of clausesAt.keys()) {
    const queue = order.has(start) ? [] : [start];
    for (const place of queue) {
      if (order.has(place)) continue;
      order.add(place);
      for (const clause of clausesAt[place]) queue.push(...clause.places);
    }
  }
  return [...order];
}

/** For each place in turn: the clauses that it opens, closes and can satisfy, as bits that are reused once free. */
function scheduleClauses(
  puzzle: Puzzle,
  kinds: number,
): { place: number; opens: number; closes: number; satisfies: number[] }[] | undefined {
  const clausesAt = puzzle.options.map((): Clause[] => []);
  for (const clause of puzzle.clauses) for (const place of clause.places) clausesAt[place].push(clause);
  const open = new Map<Clause, { bit: number; left: number }>();
  let used = 0;
  const schedule = [];
  for (const place of orderPlaces(clausesAt)) {
    const turn = { place, opens: 0, closes: 0, satisfies: new Array<number>(kinds).fill(0) };
    for (const clause of clausesAt[place]) {
      const held = open.get(clause) ?? { bit: ~used & (used + 1), left: clause.places.length };
      if (held.bit >= 2 ** MOST_OPEN_CLAUSES) return undefined;
      if (!open.has(clause)) turn.opens |= held.bit;
      open.set(clause, held);
      used |= held.bit;
      turn.satisfies[clause.kind] |= held.bit;
      if (--held.left === 0) turn.closes |= held.bit;
    }
    used &= ~turn.closes;
    schedule.push(turn);
  }
  return schedule;
}

function normalise(weights: number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/**
 * The exact chance that each place holds each kind, or undefined if the puzzle is too entangled to work out.
 * It sweeps the places once each way. A state is the clauses still unmet and how many of each kind are placed.
 */
export function marginals(puzzle: Puzzle): number[][] | undefined {
  const { options, prior } = puzzle;
  const counts = "counts" in prior ? prior.counts : [0];
  const radices = counts.map((count) => Math.min(count, options.length) + 1);
  const units = radices.map((_, kind) =>
    radices.slice(0, kind).reduce((product, radix) => product * radix, 2 ** MOST_OPEN_CLAUSES),
  );
  const schedule = scheduleClauses(puzzle, counts.length);
  if (!schedule || units[units.length - 1] * radices[radices.length - 1] > Number.MAX_SAFE_INTEGER) return undefined;

  let states = [0];
  let weights = [1];
  let budget = MOST_STEPS;
  const layers: { steps: Step[]; weights: number[] }[] = [];
  for (const [turn, { place, opens, closes, satisfies }] of schedule.entries()) {
    const next = new Map<number, number>();
    const nextWeights: number[] = [];
    const steps: Step[] = [];
    states.forEach((state, from) => {
      const unmet = state % 2 ** MOST_OPEN_CLAUSES;
      const take = (kind: number, weight: number): void => {
        const stillUnmet = (unmet | opens) & ~(kind < 0 ? 0 : satisfies[kind]);
        if (weight <= 0 || stillUnmet & closes) return;
        const key = state - unmet + stillUnmet + (kind >= 0 && "counts" in prior ? units[kind] : 0);
        const to = next.get(key) ?? next.size;
        next.set(key, to);
        nextWeights[to] = (nextWeights[to] ?? 0) + weights[from] * weight;
        steps.push({ from, to, kind, weight });
      };
      // A deal is a draw without replacement, so each kind's weight is how many of it are left.
      let empty = "counts" in prior ? prior.pool - turn : 1;
      counts.forEach((count, kind) => {
        const left = "counts" in prior ? count - (Math.floor(state / units[kind]) % radices[kind]) : prior.chance;
        empty -= left;
        if (options[place] & (1 << kind)) take(kind, left);
      });
      take(-1, empty);
    });
    budget -= steps.length;
    if (budget < 0 || steps.length === 0) return undefined;
    layers.push({ steps, weights });
    states = [...next.keys()];
    weights = normalise(nextWeights);
  }

  const chances = options.map((): number[] => []);
  let onward = weights.map(() => 1);
  for (let turn = layers.length - 1; turn >= 0; turn--) {
    const before = layers[turn].weights.map(() => 0);
    const shares = new Array<number>(counts.length + 1).fill(0);
    for (const { from, to, kind, weight } of layers[turn].steps) {
      before[from] += weight * onward[to];
      shares[kind + 1] += layers[turn].weights[from] * weight * onward[to];
    }
    chances[schedule[turn].place] = normalise(shares).slice(1);
    onward = normalise(before);
  }
  return chances;
}

/** A rough stand-in for `marginals`, from each place's own clauses. A place is 0 only where it is sure to be. */
export function roughChances({ options, clauses }: Puzzle, kinds: number): number[][] {
  const chances = options.map((bits) =>
    Array.from({ length: kinds }, (_, kind): number => (bits & (1 << kind) ? 0.1 : 0)),
  );
  for (const { kind, places } of clauses)
    for (const place of places) chances[place][kind] = Math.max(chances[place][kind], 1 / places.length);
  return chances;
}
