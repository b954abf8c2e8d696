import { type Cell, countsOf, type GridSize, Layer } from "../../model/grid-cave.js";
import type { Status } from "../either-game.js";
import type { Shot } from "./arrows.js";
import { type GridGame, goldLeft, type Senses, sense } from "./game.js";

/** Everything that the player knows, and nothing else. */
export interface GridView extends GridSize {
  readonly status: Status;
  readonly cell: Cell;
  /** The cells stood in, in order of first visit. */
  readonly seen: readonly Senses[];
  /** The latest shot. Absent until there is one. */
  readonly shot?: Shot;
  /** The shots before that one. */
  readonly earlierShots?: readonly Shot[];
  /** How many Wumpuses and arrows there were at the start, if more than one. */
  readonly wumpuses?: number;
  /** How much gold is still to be grabbed, in a world with more than one. */
  readonly goldLeft?: number;
}

/** What the player may see of a game. Two worlds that look alike give equal views. */
export function viewGridGame(game: GridGame): GridView {
  const { cave, status, cell, visited, shot, earlierShots, grabbed } = game;
  const { wumpuses, gold } = countsOf(cave);
  return {
    width: cave.width,
    height: cave.height,
    status,
    cell,
    seen: visited.map((each) => sense(cave, each, grabbed)),
    ...(shot && { shot }),
    ...(earlierShots && { earlierShots }),
    ...(wumpuses > 1 && { wumpuses }),
    ...(gold > 1 && { goldLeft: goldLeft(game) }),
  };
}

/** What is sensed in a cell, as the `Layer` bits that a map shows for it. */
export function layersSensed({ stench, breeze, glitter }: Senses): number {
  return (stench ? Layer.Stench : 0) | (breeze ? Layer.Breeze : 0) | (glitter ? Layer.Gold : 0);
}
