import { type Cell, indexOfCell, introduce } from "@cave/engine/model";
import { type Hint, hintForTrial, reviewLoss } from "@cave/engine/odds";
import {
  type HandEvent,
  type HandGame,
  type HandTurn,
  layersSensed,
  narrateHandEvent,
  senseAround,
  signalDigits,
  stepByHand,
  type TrialAction,
  viewTrial,
  welcomeToTrial,
} from "@cave/engine/play";
import { count } from "@cave/engine/wording";
import { drawGridMap, GRID_LEGEND, type GridScene, PLAY_WINDOW, revealed } from "../terminal/grid-map.js";
import { stdout } from "../terminal/streams.js";
import type { Style } from "../terminal/text.js";
import { type Console, type HelpAndHint, UNDO } from "./console.js";
import { type GridWords, wordsFor } from "./grid-words.js";
import { Past } from "./undo.js";

const QUESTION = "Your move?";
const EVENT_STYLES: Partial<Record<HandEvent["type"], Style>> = {
  won: "good",
  grabbed: "good",
  lost: "error",
  shot: "note",
};

function knownMap(game: HandGame): GridScene {
  const view = viewTrial(game);
  const known = new Map(view.seen.map((senses) => [indexOfCell(view, senses.cell), layersSensed(senses)]));
  return { ...view, hero: view.cell, facing: game.facing, layersAt: (cell) => known.get(indexOfCell(view, cell)) };
}

function tell({ game, events }: HandTurn, console: Console): void {
  if (console.isLive) console.say([""]);
  if (events.some(({ type }) => type === "sensed" || type === "turned"))
    stdout.writeLines([...drawGridMap(knownMap(game), console.paint, PLAY_WINDOW)]);
  for (const event of events) console.say(narrateHandEvent(event), EVENT_STYLES[event.type]);
  if (game.facing && !game.outcome)
    console.say([`Facing ${game.facing}. Score ${game.score}. Percept ${signalDigits(game.signals)}.`], "dim");
}

async function askForAction(
  console: Console,
  words: GridWords,
  hint: HelpAndHint["hint"],
): Promise<TrialAction | typeof UNDO | undefined> {
  for (;;) {
    const answer = await console.ask(QUESTION, { help: words.help, hint });
    if (answer === UNDO) return UNDO;
    const action = answer === undefined ? undefined : words.parse(answer);
    if (action || answer === undefined) return action;
    console.say([words.retry]);
  }
}

/** Plays a grid game to its end, and returns the revealed map. */
export async function playGrid(first: HandTurn, console: Console, pitChance?: number): Promise<string[]> {
  let { game } = first;
  const words = wordsFor(game.rules);
  console.say([welcomeToTrial(game)], "bold");
  console.say(introduce(game.cave));
  console.say([words.opening, GRID_LEGEND], "dim");
  tell(first, console);
  const hint = (): Hint<Cell> => hintForTrial(game, pitChance);
  const past = new Past<HandGame>(console);
  while (game.status === "playing" || game.game.status === "lost") {
    const action = await (game.status === "playing" ? askForAction(console, words, hint) : console.offerUndo());
    if (!action) break;
    if (action === UNDO) {
      game = past.undo() ?? game;
      tell(senseAround(game), console);
      continue;
    }
    const turn = stepByHand(game, action);
    tell(turn, console);
    if (turn.events.some(({ type }) => type === "lost")) console.say([reviewLoss(hint())]);
    past.record(game, turn.game);
    game = turn.game;
  }
  past.tellCount();
  if (game.rules !== "cave") console.say([`Score: ${game.score}, after ${count(game.steps, "action")}.`], "bold");
  return [...drawGridMap(revealed(game.cave, game.cell), console.paint, { ...PLAY_WINDOW, height: 12 })];
}
