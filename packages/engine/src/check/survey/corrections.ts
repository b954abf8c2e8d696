import { EXITS } from "../../model/tunnel-cave.js";

/** One change to a room's list. Without `position` it adds an entry, and without `target` it removes one. */
export interface Correction {
  readonly position?: number;
  readonly target?: number;
}

function isAscending(values: readonly number[]): boolean {
  return values.every((value, index) => index === 0 || values[index - 1] < value);
}

function correctKeeping(listed: readonly number[], planned: readonly number[], kept: readonly number[]): Correction[] {
  const wanted = planned.filter((_, index) => kept[index] < 0).sort((first, second) => first - second);
  const corrections: Correction[] = [];
  for (let position = 0; position < listed.length; position++) {
    if (!kept.includes(position)) corrections.push({ position, target: wanted.shift() });
  }
  for (const target of wanted) corrections.push({ target });
  return corrections;
}

/** The list after its corrections. An added entry goes where it keeps an ascending list ascending. */
export function applyCorrections(listed: readonly number[], corrections: readonly Correction[]): number[] {
  const changed: (number | undefined)[] = [...listed];
  for (const { position, target } of corrections) if (position !== undefined) changed[position] = target;
  const result = changed.filter((target) => target !== undefined);
  const keepSorted = isAscending(result);
  for (const { position, target } of corrections) if (position === undefined) result.push(target as number);
  return keepSorted ? result.sort((first, second) => first - second) : result;
}

/** Like `correct`, for a planned list of any length, which may hold an entry twice. */
export function correctLoosely(listed: readonly number[], planned: readonly number[]): Correction[] {
  const unmatched = new Map<number, number>();
  for (const target of planned) unmatched.set(target, (unmatched.get(target) ?? 0) + 1);
  const dropped = listed.flatMap((target, position) => {
    const left = unmatched.get(target) ?? 0;
    if (left > 0) unmatched.set(target, left - 1);
    return left > 0 ? [] : position;
  });
  const wanted = [...unmatched].flatMap(([target, left]) => (left > 0 ? target : [])).sort((a, b) => a - b);
  return [
    ...dropped.map((position, index) => ({ position, target: wanted[index] })),
    ...wanted.slice(dropped.length).map((target) => ({ target })),
  ];
}

/** The fewest changes that turn a list into the planned three, in order of position. */
export function correct(listed: readonly number[], planned: readonly number[]): Correction[] {
  const firsts = planned.map((target) => listed.indexOf(target));
  const lasts = planned.map((target) => listed.lastIndexOf(target));
  if (listed.length === EXITS && lasts.some((last, index) => last !== firsts[index])) {
    // In "5 3 5" either 5 may be the typo. Most people list in order, so the order decides.
    const keepingLast = correctKeeping(listed, planned, lasts);
    if (isAscending(applyCorrections(listed, keepingLast))) return keepingLast;
  }
  return correctKeeping(listed, planned, firsts);
}
