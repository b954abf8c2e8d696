import { type Cell, DIRECTIONS, type Direction, indexOfCell, introduce } from "@cave/engine/caves";
import {
  type GridAction,
  type GridEvent,
  type GridGame,
  type GridTurn,
  type Hint,
  hintForGrid,
  layersSensed,
  narrateGridEvent,
  reviewLoss,
  stepGridGame,
  viewGridGame,
  welcomeTo,
} from "@cave/engine/games";
import { drawGridMap, GRID_LEGEND, type GridScene, PLAY_WINDOW, revealed } from "../terminal/grid-map.js";
import { stdout } from "../terminal/streams.js";
import type { Style } from "../terminal/text.js";
import type { Aids, Console } from "./console.js";

const QUESTION = "Your move?";
const HELP = [
  "A stench means the Wumpus is next to you, and a breeze a pit. Both kill. A glitter means the gold is here.",
  "  up, down, left, right    walk (or u, d, l, r)",
  "  shoot up                 shoot an arrow, which flies until it hits something",
  "  grab                     take the gold: the last one wins",
  "  hint                     each cell's risk, from what you have seen",
  "  quit                     leave the game",
];
const COMPASS: Readonly<Record<Direction, string>> = { up: "north", down: "south", left: "west", right: "east" };
const EVENT_STYLES: Partial<Record<GridEvent["type"], Style>> = {
  won: "good",
  grabbed: "good",
  lost: "error",
  shot: "note",
};

function parseAction(answer: string): GridAction | undefined {
  if (/^(g|grab|take)( (the )?gold)?$/.test(answer)) return { type: "grab" };
  const [, shoot, word] = /^(?:(s|shoot)\s+|(?:m|move|go)\s+)?(\w+)$/.exec(answer) ?? [];
  const direction = DIRECTIONS.find((way) => [way, way[0], COMPASS[way]].includes(word));
  return direction && { type: shoot ? "shoot" : "move", direction };
}

function fogged(game: GridGame): GridScene {
  const view = viewGridGame(game);
  const known = new Map(view.seen.map((senses) => [indexOfCell(view, senses.cell), layersSensed(senses)]));
  return { ...view, hero: view.cell, layersAt: (cell) => known.get(indexOfCell(view, cell)) };
}

function tell({ game, events }: GridTurn, console: Console): void {
  if (console.isLive) console.say([""]);
  if (events.some(({ type }) => type === "sensed"))
    stdout.writeLines([...drawGridMap(fogged(game), console.paint, PLAY_WINDOW)]);
  for (const event of events) console.say(narrateGridEvent(event), EVENT_STYLES[event.type]);
}

async function askForAction(console: Console, aids: Aids): Promise<GridAction | undefined> {
  for (;;) {
    const answer = await console.ask(QUESTION, aids);
    const action = answer === undefined ? undefined : parseAction(answer);
    if (action || answer === undefined) return action;
    console.say(["Please type up, down, left, right, shoot and a direction, grab, hint, help or quit."]);
  }
}

/** Plays a grid game to its end, and returns the revealed map. */
export async function playGrid(first: GridTurn, console: Console, pitChance?: number): Promise<string[]> {
  console.say([welcomeTo(first.game.cave)], "bold");
  console.say(introduce(first.game.cave));
  console.say(["Type up, down, left or right to walk, or help for more.", GRID_LEGEND], "dim");
  tell(first, console);
  let { game } = first;
  const hint = (): Hint<Cell> => hintForGrid(viewGridGame(game), pitChance);
  while (game.status === "playing") {
    const action = await askForAction(console, { help: HELP, hint });
    if (!action) break;
    const turn = stepGridGame(game, action);
    tell(turn, console);
    if (turn.game.status === "lost") console.say([reviewLoss(hint())]);
    game = turn.game;
  }
  return [...drawGridMap(revealed(game.cave, game.cell), console.paint, { ...PLAY_WINDOW, height: 12 })];
}
