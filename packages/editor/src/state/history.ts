/** A value with its earlier and its undone versions. */
export interface History<T> {
  readonly past: readonly T[];
  readonly present: T;
  readonly future: readonly T[];
  /** Names the run of small edits, such as typing in one field, that the present is part of. */
  readonly run?: string;
  /** What could be redone before the run began. */
  readonly futureBeforeRun?: readonly T[];
}

const MOST_STEPS = 1000;

export function startHistory<T>(present: T): History<T> {
  return { past: [], present, future: [] };
}

/** Makes `next` the present. Edits of the same run are one step. */
export function record<T>(history: History<T>, next: T, run?: string): History<T> {
  if (next === history.present) return history;
  const continuesRun = run !== undefined && run === history.run;
  return {
    past: continuesRun ? history.past : [...history.past.slice(1 - MOST_STEPS), history.present],
    present: next,
    future: [],
    run,
    futureBeforeRun: continuesRun ? history.futureBeforeRun : run === undefined ? undefined : history.future,
  };
}

export function undo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  return past.length === 0
    ? history
    : { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  return future.length === 0 ? history : { past: [...past, present], present: future[0], future: future.slice(1) };
}
