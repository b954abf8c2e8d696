import type { Drawing } from "../../model/graph.js";
import { type Forces, Strain } from "./strain.js";

/** One earlier step, and how the gradient changed over it. */
interface Memory {
  readonly step: Drawing;
  readonly change: Drawing;
  readonly product: number;
}

const MEMORIES = 6;
const MOST_HALVINGS = 12;

function dot(first: Drawing, second: Drawing): number {
  let sum = 0;
  for (let index = 0; index < first.length; index++) sum += first[index] * second[index];
  return sum;
}

function addTo(target: Drawing, other: Drawing, factor: number): Drawing {
  for (let index = 0; index < target.length; index++) target[index] += factor * other[index];
  return target;
}

/** The L-BFGS direction, starting from each vertex's own stiffness so that cramped and roomy parts both move. */
function chooseMove(gradient: Drawing, stiffness: Float64Array, memories: readonly Memory[]): Drawing {
  const move = addTo(new Float64Array(gradient.length), gradient, -1);
  const shares = memories.map(({ step, change, product }) => {
    const share = dot(step, move) / product;
    addTo(move, change, -share);
    return share;
  });
  for (let index = 0; index < move.length; index++) move[index] /= stiffness[index >> 1];
  for (let age = memories.length - 1; age >= 0; age--) {
    const { step, change, product } = memories[age];
    addTo(move, step, shares[age] - dot(change, move) / product);
  }
  return move;
}

/** Eases the strain out of a drawing. No vertex passes through an edge, so the crossings stay exactly as they are. */
export function relax(
  start: Drawing,
  edges: Int32Array,
  forces: Forces,
  steps: number,
): { drawing: Drawing; strain: number } {
  const strain = new Strain(edges, start.length / 2, forces);
  let at = start;
  let gradient: Drawing = new Float64Array(at.length);
  let total = strain.measure(at, gradient);
  let memories: Memory[] = [];
  for (let count = 0, stalls = 0; count < steps && stalls < 8; count++) {
    const move = chooseMove(gradient, strain.stiffness, memories);
    const nextGradient = new Float64Array(at.length);
    let [next, nextTotal] = [at, Infinity];
    for (
      let halvings = 0, share = strain.safeShare(at, move);
      halvings < MOST_HALVINGS && !(nextTotal < total);
      halvings++, share /= 2
    ) {
      next = addTo(at.slice(), move, share);
      nextTotal = strain.measure(next, nextGradient);
    }
    stalls = nextTotal < total * (1 - 2e-7) ? 0 : stalls + 1;
    if (!(nextTotal < total)) {
      memories = [];
      continue;
    }
    const [step, change] = [addTo(next.slice(), at, -1), addTo(nextGradient.slice(), gradient, -1)];
    const product = dot(step, change);
    if (product > 0) memories = [{ step, change, product }, ...memories.slice(0, MEMORIES - 1)];
    [at, gradient, total] = [next, nextGradient, nextTotal];
  }
  return { drawing: at, strain: total };
}
