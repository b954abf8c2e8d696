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
export interface Run {
  /** What it prints before it first asks for a line. */
  read(): Promise<Reply>;
  send(line: string): Promise<Reply>;
  stop(): void;
}

/** A program to grade, which can be started on any cave file. */
export interface Subject {
  start(caveText: string): Promise<Run>;
  /** How many runs may be open at once. */
  readonly width: number;
  /** Whether the time for this program is used up. The checks that are left become unknown. */
  isSpent(): boolean;
}

/** What the course expects, and what is given in place of being learned. */
export interface GradeOptions {
  /** Whether the first line has the rooms alone, or the spiders and pits too. */
  readonly header?: "short" | "full";
  /** What a one-number header should deal. */
  readonly spiders?: number;
  readonly pits?: number;
  readonly keys?: { readonly move: string; readonly shoot: string };
  /** Answers to the questions that come before the game. */
  readonly opening?: readonly string[];
  onProgress?(share: number): void;
}
