import type { Result } from "@cave/engine/model";
import { type Hint, reviewLoss } from "@cave/engine/odds";
import { type Status, UNDONE } from "@cave/engine/play";
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { sentences } from "../state/screen.js";
import type { GameRecord } from "./record.js";

interface Turn<Game, Event> {
  readonly game: Game;
  readonly events: readonly Event[];
}

/** The designer's move of a hazard. It is recorded among the actions, so it is replayed and undone as they are. */
interface Relocation<Place> {
  readonly type: "relocate";
  readonly from: Place;
  readonly to: Place;
}

/** The engine's functions for one of the two games. */
interface Rules<Game, Action, Event, Place> {
  readonly welcome: string;
  readonly step: (game: Game, action: Action) => Turn<Game, Event>;
  readonly relocate: (game: Game, from: Place, to: Place) => Result<Turn<Game, Event>>;
  readonly narrate: (event: Event) => string[];
  /** Whether a line of the greeting or the ending is the game's own, and not the cave's. By default it is. */
  readonly isMarkedUp?: (line: string) => boolean;
  readonly hint: (game: Game) => Hint<Place>;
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
  /** Why a hazard could not be moved just now. */
  readonly moveFault?: string;
}

/** A game in progress, as the Play screen needs it. */
export interface Playing<Game, Action, Event, Place> extends Progress<Game, Event> {
  /** Present while the player has hints on. */
  readonly hint?: Hint<Place>;
  readonly act: (action: Action) => void;
  /** Moves a hazard for this game, and says whether that was allowed. */
  readonly relocate: (from: Place, to: Place) => boolean;
  /** The game as it is this instant, which fast typing can put ahead of the one on screen. */
  readonly latest: () => Game;
}

/** Plays either game from its first turn and the record's actions, and keeps the log, the hint and the review of a loss. */
export function useGame<
  Game extends { status: Status },
  Action extends { type: string },
  Event extends { type: string },
  Place,
>(
  first: Turn<Game, Event>,
  rules: Rules<Game, Action, Event, Place>,
  record: GameRecord,
): Playing<Game, Action, Event, Place> {
  const marked = (text: string): Line => ({ text, isMarkedUp: rules.isMarkedUp?.(text) ?? true });
  const linesOf = (event: Event): Line[] =>
    rules.narrate(event).map((text) => (event.type === "won" || event.type === "lost" ? marked(text) : { text }));
  type Step = Action | Relocation<Place>;
  const step = (game: Game, action: Step): Turn<Game, Event> => {
    if (!("from" in action)) return rules.step(game, action);
    const moved = rules.relocate(game, action.from, action.to);
    return moved.ok ? moved.value : { game, events: [] };
  };
  const advance = ({ game, log, turns }: Progress<Game, Event>, action: Step): Progress<Game, Event> => {
    const turn = step(game, action);
    const isReviewed = turn.events.some(({ type }) => type === "lost");
    const review = isReviewed ? reviewLoss(rules.hint(game)) : "";
    const lines = [...turn.events.flatMap(linesOf), ...(review ? [{ text: review }] : [])];
    return { ...turn, log: [...log, lines], turns: turns + 1, review };
  };
  const replay = (): Progress<Game, Event> => {
    const log = [[marked(rules.welcome)], first.events.flatMap(linesOf)];
    return (record.played.peek().actions as readonly Step[]).reduce(advance, { ...first, log, turns: 0, review: "" });
  };
  const state = useMemo(() => signal(replay()), [first]);
  // An undo shortens the record. The game follows at once, so that the next key finds it ready.
  useLayoutEffect(
    () =>
      record.played.subscribe(({ actions, undos }) => {
        if (!undos || actions.length >= state.peek().turns) return;
        const earlier = replay();
        state.value = { ...earlier, events: [], log: [...earlier.log, [{ text: UNDONE }]] };
      }),
    [state],
  );
  const latest = (): Game => state.peek().game;
  const act = (action: Step): void => {
    const before = state.peek();
    if (before.game.status !== "playing") return;
    const after = advance(before, action);
    // A refused action changes nothing, so it is not recorded, and there is nothing to undo.
    const isRefused = after.game === before.game;
    state.value = isRefused ? { ...after, turns: before.turns } : after;
    if (!isRefused) record.change({ actions: [...record.played.peek().actions, action] });
  };
  const relocate = (from: Place, to: Place): boolean => {
    const moved = rules.relocate(latest(), from, to);
    if (moved.ok) act({ type: "relocate", from, to });
    else state.value = { ...state.peek(), moveFault: sentences(moved.error) };
    return moved.ok;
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
  return { ...state.value, hint, act, relocate, latest };
}
