import { DEFAULT_HAZARDS, Random } from "@cave/engine/model";
import { type Counts, fileOf, type Probe, span } from "./caves.js";
import { type Dialect, Game, type Turn } from "./game.js";
import type { GradeOptions, Run, Subject } from "./subject.js";

/** Thrown when a check cannot be settled. Its message is the reason that the user reads. */
export class Undecided extends Error {
  constructor(
    reason: string,
    readonly transcript = "",
  ) {
    super(reason);
  }
}

/** Where games of one program are started, several at once, until its time is used up. */
export class Table {
  dialect: Dialect = {
    header: "short",
    opening: [],
    move: "M",
    shoot: "S",
    isOneLine: false,
    verbPrompt: "",
    roomPrompts: [],
    restarts: false,
  };
  readonly expected: Counts;
  private readonly random = Random.from(1, "grade");

  constructor(
    private readonly subject: Subject,
    readonly options: GradeOptions,
  ) {
    this.expected = { spiders: options.spiders ?? DEFAULT_HAZARDS.spiders, pits: options.pits ?? DEFAULT_HAZARDS.pits };
  }

  /** Every room but the first, in a new order. */
  shuffled(size: number): number[] {
    return this.random.shuffle(span(2, size));
  }

  /** Plays one game, and stops the program whatever happens. */
  async play<T>(probe: Probe, script: (game: Game, first: Turn) => Promise<T> | T, dialect = this.dialect): Promise<T> {
    this.checkTime();
    const counts = probe.counts ?? (dialect.header === "full" ? this.expected : undefined);
    const run = await this.subject.start(fileOf(probe, counts));
    const timed: Run = {
      read: () => run.read(),
      stop: () => run.stop(),
      send: (line) => {
        this.checkTime();
        return run.send(line);
      },
    };
    try {
      const game = new Game(probe, timed, dialect);
      return await script(game, await game.open());
    } finally {
      run.stop();
    }
  }

  /** The results of up to `most` trials, which stop once there are enough. A trial that shows nothing gives undefined. */
  async gather<T>(
    most: number,
    trial: (index: number) => Promise<T | undefined>,
    isEnough: (results: T[]) => boolean = () => false,
  ): Promise<T[]> {
    const results: T[] = [];
    const width = Math.max(1, this.subject.width);
    for (let done = 0; done < most && !isEnough(results); done += width) {
      for (const each of await Promise.allSettled(span(done, Math.min(most, done + width) - 1).map(trial))) {
        if (each.status === "rejected") throw each.reason;
        if (each.value !== undefined) results.push(each.value);
      }
    }
    return results;
  }

  private checkTime(): void {
    if (this.subject.isSpent()) throw new Undecided("the time for this program ran out first");
  }
}
