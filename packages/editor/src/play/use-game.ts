import { type Hint, reviewLoss, type Status } from "@cave/engine/games";
import { useSignal } from "@preact/signals";

interface Turn<Game, Event> {
  readonly game: Game;
  readonly events: readonly Event[];
}

/** The engine's functions for one of the two games. */
interface Rules<Game, Action, Event, Place> {
  readonly welcome: string;
  readonly step: (game: Game, action: Action) => Turn<Game, Event>;
  readonly narrate: (event: Event) => string[];
  readonly hint: (game: Game) => Hint<Place>;
}

/** A game in progress, as the Play screen needs it. */
export interface Playing<Game, Action, Event, Place> extends Turn<Game, Event> {
  /** The lines of each turn. */
  readonly log: readonly (readonly string[])[];
  /** How many actions have been taken. */
  readonly turns: number;
  /** After a loss: whether a safe move was known. */
  readonly review: string;
  /** Present while the player has hints on. */
  readonly hint?: Hint<Place>;
  readonly toggleHint: () => void;
  readonly act: (action: Action) => void;
  /** The game as it is this instant, which quick keys can take past the one that is on screen. */
  readonly latest: () => Game;
}

/** Plays either game from its first turn, and keeps the log, the hint and the review of a loss. */
export function useGame<Game extends { status: Status }, Action, Event, Place>(
  first: Turn<Game, Event>,
  rules: Rules<Game, Action, Event, Place>,
): Playing<Game, Action, Event, Place> {
  const state = useSignal({
    ...first,
    log: [[rules.welcome], first.events.flatMap(rules.narrate)],
    turns: 0,
    review: "",
  });
  const isHinting = useSignal(false);
  const act = (action: Action): void => {
    const { game, log, turns } = state.value;
    if (game.status !== "playing") return;
    const turn = rules.step(game, action);
    const review = turn.game.status === "lost" ? reviewLoss(rules.hint(game)) : "";
    state.value = {
      ...turn,
      log: [...log, [...turn.events.flatMap(rules.narrate), review].filter(Boolean)],
      turns: turns + 1,
      review,
    };
  };
  const toggleHint = (): void => {
    isHinting.value = !isHinting.value;
  };
  const hint = isHinting.value && state.value.game.status === "playing" ? rules.hint(state.value.game) : undefined;
  return { ...state.value, hint, toggleHint, act, latest: () => state.value.game };
}
