class OutOfSteps extends Error {}

/**
 * An allowance of steps, which ends long work at the same point on every machine. A step is about as much work as
 * looking along one tunnel, and slower work counts as several.
 */
export class Effort {
  constructor(private left: number) {}

  /** Counts steps. Past the allowance it breaks off the `attempt` that is under way. */
  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) throw new OutOfSteps();
  }

  /** What the work returns, or undefined if the steps run out first. */
  attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof OutOfSteps) return undefined;
      throw error;
    }
  }
}
