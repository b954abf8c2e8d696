import { type Hint, reviewLoss } from "@cave/engine/odds";
import type { Status } from "@cave/engine/play";
import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { GameRecord } from "./record.js";

interface Turn<Game, Event> {
  readonly game: Game;
  readonly events: readonly Event[];
}

/** The engine's functions for one of the two games. */
interface Rules<Game, Action, Event, Place> {
  readonly welcome: string;
  readonly step: (game: Game, action: Action) => Turn<Game, Event>;
  readonly narrate: (event: Event) => string[];
  /** Whether a line of the greeting or the ending is the game's own, and not the cave's. By default it is. */
  readonly isMarkedUp?: (line: string) => boolean;
  readonly hint: (game: Game) => Hint<Place>;
  /** Whether it can be told if a loss was avoidable. By default it can. */
  readonly canReview?: (game: Game) => boolean;
}

/** A line of the log. Only the game's own greeting and ending are marked up; in any other, `**` is just text. */
export interface Line {
  readonly text: string;
  readonly isMarkedUp?: boolean;
}

interface Progress<Game, Event> extends Turn<Game, Event> {
  /** The lines of each turn. */
  readonly log: readonly (readonly Line[])[];
  /** How many actions have been taken. */
  readonly turns: number;
  /** After a loss: whether a safe move was known. */
  readonly review: string;
}

/** A game in progress, as the Play screen needs it. */
export interface Playing<Game, Action, Event, Place> extends Progress<Game, Event> {
  /** Present while the player has hints on. */
  readonly hint?: Hint<Place>;
  readonly act: (action: Action) => void;
  /** The game as it is this instant, which fast typing can put ahead of the one on screen. */
  readonly latest: () => Game;
}

/** Plays either game from its first turn and the record's actions, and keeps the log, the hint and the review of a loss. */
export function useGame<Game extends { status: Status }, Action, Event extends { type: string }, Place>(
  first: Turn<Game, Event>,
  rules: Rules<Game, Action, Event, Place>,
  record: GameRecord,
): Playing<Game, Action, Event, Place> {
  const marked = (text: string): Line => ({ text, isMarkedUp: rules.isMarkedUp?.(text) ?? true });
  const linesOf = (event: Event): Line[] =>
    rules.narrate(event).map((text) => (event.type === "won" || event.type === "lost" ? marked(text) : { text }));
  const advance = ({ game, log, turns }: Progress<Game, Event>, action: Action): Progress<Game, Event> => {
    const turn = rules.step(game, action);
    const isReviewed = turn.events.some(({ type }) => type === "lost") && (rules.canReview?.(game) ?? true);
    const review = isReviewed ? reviewLoss(rules.hint(game)) : "";
    const lines = [...turn.events.flatMap(linesOf), ...(review ? [{ text: review }] : [])];
    return { ...turn, log: [...log, lines], turns: turns + 1, review };
  };
  const state = useMemo(() => {
    const log = [[marked(rules.welcome)], first.events.flatMap(linesOf)];
    const actions = record.played.peek().actions as readonly Action[];
    return signal(actions.reduce(advance, { ...first, log, turns: 0, review: "" }));
  }, [first]);
  const latest = (): Game => state.peek().game;
  const act = (action: Action): void => {
    if (latest().status !== "playing") return;
    state.value = advance(state.peek(), action);
    record.change({ actions: [...record.played.peek().actions, action] });
  };
  // A game that is over is not one to come back to from the design.
  const { dealing, isHinting } = record.played.value;
  useEffect(
    () => () => {
      if (latest().status !== "playing" && record.played.peek().dealing === dealing) record.forget();
    },
    [state],
  );
  const { game } = state.value;
  const hint = useMemo(
    () => (isHinting && game.status === "playing" ? rules.hint(game) : undefined),
    [game, isHinting],
  );
  return { ...state.value, hint, act, latest };
}
