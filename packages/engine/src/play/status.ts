/** Whether a game goes on, or how it ended. */
export type Status = "playing" | "won" | "lost";
