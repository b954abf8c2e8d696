import { narrateUndos, UNDONE } from "@cave/engine/play";
import type { Console } from "./console.js";

/** The positions that `undo` goes back through. */
export class Past<Game> {
  private readonly games: Game[] = [];
  private undos = 0;

  constructor(private readonly console: Console) {}

  /** Remembers the position before a move. A refused move changes nothing, so there is nothing to undo. */
  record(before: Game, after: Game): void {
    if (after !== before) this.games.push(before);
  }

  /** Forgets the moves of a try that is over. */
  clear(): void {
    this.games.length = 0;
  }

  /** Says that the last move is taken back, and returns the position before it, if there was a move. */
  undo(): Game | undefined {
    const game = this.games.pop();
    if (game) this.undos++;
    this.console.say([game ? UNDONE : "There is no move to undo."], "note");
    return game;
  }

  /** Says how many moves were undone, if any were. */
  tellCount(): void {
    if (this.undos > 0) this.console.say([narrateUndos(this.undos)]);
  }
}
