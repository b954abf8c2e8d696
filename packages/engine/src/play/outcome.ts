/** Whether a game goes on, or how it ended. */
export type Status = "playing" | "won" | "lost";

/** How one placement turns out. `bot` may be a chance, where bats are in play. */
export interface Outcome {
  readonly winnable: boolean;
  readonly noGuess: boolean;
  readonly bot: number;
}
