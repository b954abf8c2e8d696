import { Random, type RandomState } from "../../random/random.js";
import { type Deal, START } from "./deal.js";
import { advance, enter, isSeized } from "./kernel.js";
import { ruleSetOf } from "./rule-sets.js";
import type { Setup } from "./setup.js";
import type { TunnelAction, TunnelGame, TunnelTurn } from "./state.js";

export { QUIVER } from "./rule-sets.js";
export {
  CLUES,
  type Clue,
  type Sighting,
  sight,
  type TunnelAction,
  type TunnelEvent,
  type TunnelGame,
  type TunnelTurn,
} from "./state.js";

/** The first turn of a game with this deal, from an empty room. `random` decides all that is left to chance. */
export function beginGame(cave: Setup, deal: Deal, random: RandomState, room = START): TunnelTurn {
  const { arrows, startIsDealt } = ruleSetOf(cave);
  const game: TunnelGame = {
    cave,
    deal,
    random,
    status: "playing",
    room,
    arrows,
    visited: [],
    batRooms: [],
    missed: [],
    ...(startIsDealt && { opening: { room, wumpus: deal.wumpus } }),
  };
  return enter(game, room, [], () => 0);
}

/** The first turn again, with everything where it began. Chance goes on, so bats and arrows need not do the same. */
export function restartTunnelGame({ cave, deal, random, opening }: TunnelGame): TunnelTurn {
  return beginGame(cave, { ...deal, wumpus: opening?.wumpus ?? deal.wumpus }, random, opening?.room);
}

/** Plays one action, without changing `game`. A refused action costs nothing, and a finished game ignores all. */
export function stepTunnelGame(game: TunnelGame, action: TunnelAction): TunnelTurn {
  let random: Random | undefined;
  const choose = (ways: number): number => {
    random ??= new Random(game.random);
    return random.below(ways);
  };
  let turn = advance(game, action, choose);
  const events = [...turn.events];
  while (isSeized(turn.game)) {
    turn = advance(turn.game, action, choose);
    events.push(...turn.events);
  }
  return { game: random ? { ...turn.game, random: random.state } : turn.game, events };
}
