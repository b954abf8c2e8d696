import { DEFAULT_HAZARDS, Random } from "@cave/engine/model";
import { type Counts, fileOf, purposeOf, span, type TestCave } from "./caves.js";
import type { CheckCode, Probe } from "./checks.js";
import { type Controls, Game, type Turn } from "./game.js";

/** What a program printed since it was last sent a line, and what it is doing now. */
export interface Reply {
  /** Standard output and standard error together. */
  readonly text: string;
  readonly state: "waiting" | "exited" | "hung" | "flooded";
  readonly exitCode?: number;
  /** Standard error alone. */
  readonly errors?: string;
}

/** One start of a program. */
export interface RunningProgram {
  /** What it prints before it first asks for a line. */
  read(): Promise<Reply>;
  send(line: string): Promise<Reply>;
  stop(): void;
}

/** A program to grade, which can be started on any cave file. */
export interface PlayableProgram {
  start(caveText: string): Promise<RunningProgram>;
  /** How many runs may be open at once. */
  readonly concurrency: number;
  /** Whether the time for this program is used up. The checks that are left become unknown. */
  isOutOfTime(): boolean;
}

/** What the course expects, and what is given in place of being learned. */
export interface GradeOptions {
  /** Whether the first line has the rooms alone, or the spiders and pits too. */
  readonly header?: "short" | "full";
  /** The counts that are accepted from a one-number header. */
  readonly spiders?: readonly number[];
  readonly pits?: readonly number[];
  /** The checks to make, if not all of them. */
  readonly only?: readonly CheckCode[];
  readonly keys?: { readonly move: string; readonly shoot: string };
  /** Answers to the questions that come before the game. */
  readonly opening?: readonly string[];
  onProgress?(share: number): void;
}

/** Ends the message for a key that could not be found. */
export const KEYS_ADVICE = "see --keys, and --answer for questions before the game";

/** Thrown when a check cannot be settled. Its message is the reason that the user reads. */
export class Undecided extends Error {
  constructor(
    reason: string,
    readonly transcript = "",
    readonly probe?: Probe,
  ) {
    super(reason);
  }

  /** Gives back a caught Undecided. Any other error is thrown again. */
  static caught(error: unknown): Undecided {
    if (error instanceof Undecided) return error;
    throw error;
  }
}

/** Plays games of one program, several at once, until its time is used up. */
export class GameRunner {
  controls: Controls = {
    header: "short",
    opening: [],
    move: "M",
    shoot: "S",
    isOneLine: false,
    verbPrompt: "",
    questions: new Map(),
  };
  /** Each pair of counts that the course accepts. The first goes on a three-number header. */
  readonly accepted: readonly Counts[];
  private readonly random = Random.from(1, "grade");

  constructor(
    private readonly program: PlayableProgram,
    readonly options: GradeOptions,
  ) {
    const { spiders = [DEFAULT_HAZARDS.spiders], pits = [DEFAULT_HAZARDS.pits] } = options;
    this.accepted = spiders.flatMap((each) => pits.map((other) => ({ spiders: each, pits: other })));
  }

  /** The file that the program is given for a cave. */
  private fileOf(cave: TestCave, { header } = this.controls): string {
    return fileOf(cave, cave.counts ?? (header === "full" ? this.accepted[0] : undefined));
  }

  /** A cave as it is handed to the student. */
  probeOf(cave: TestCave, controls = this.controls): Probe {
    return { text: this.fileOf(cave, controls), purpose: purposeOf(cave) };
  }

  /** Every room but the first, in a new order. */
  shuffled(size: number): number[] {
    return this.random.shuffle(span(2, size));
  }

  /** Plays one game, and stops the program whatever happens. */
  async play<T>(
    cave: TestCave,
    script: (game: Game, first: Turn) => Promise<T> | T,
    controls = this.controls,
  ): Promise<T> {
    this.checkTime();
    const run = await this.program.start(this.fileOf(cave, controls));
    const timed: RunningProgram = {
      read: () => run.read(),
      stop: () => run.stop(),
      send: (line) => {
        this.checkTime();
        return run.send(line);
      },
    };
    try {
      const game = new Game(cave, timed, controls);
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
    const concurrency = Math.max(1, this.program.concurrency);
    for (let done = 0; done < most && !isEnough(results); done += concurrency) {
      for (const each of await Promise.allSettled(span(done, Math.min(most, done + concurrency) - 1).map(trial))) {
        if (each.status === "rejected") throw each.reason;
        if (each.value !== undefined) results.push(each.value);
      }
    }
    return results;
  }

  private checkTime(): void {
    if (this.program.isOutOfTime()) throw new Undecided("the time for this program ran out first; see --time-limit");
  }
}
