import { introduce } from "@cave/engine/caves";
import {
  CLUE_LINES,
  hintForTunnels,
  narrateDeal,
  narrateTunnelEvent,
  PROMPTS,
  reviewLoss,
  stepTunnelGame,
  type TunnelAction,
  type TunnelEvent,
  type TunnelGame,
  type TunnelTurn,
  viewTunnelGame,
} from "@cave/engine/games";
import type { Style } from "../terminal/text.js";
import type { Console } from "./console.js";

const HELP = [
  "Find the Wumpus and shoot it from the next room. You can sense a danger one room away:",
  "  clicking means spiders and a dank odor a pit; both kill, as the Wumpus does.",
  "  Wings mean bats, which carry you off. A supply room refills your arrows.",
  "  m 2    move to room 2 (or M, and then the room)",
  "  s 2    shoot into room 2",
  "  hint   each room's risk, from what you have seen",
  "  quit   leave the game",
];

const ORDER = /^(?:(m|move)|(s|shoot))?[\s,]*(?:(?:to|into|at)\s+)?(?:room\s*)?(-?\d+)?\.?$/;
const EVENT_STYLES: Partial<Record<TunnelEvent["type"], Style>> = {
  won: "good",
  lost: "error",
  carried: "note",
  refilled: "note",
};

function tell(events: readonly TunnelEvent[], console: Console): void {
  if (console.isLive) console.say([""]);
  for (const event of events) {
    for (const line of narrateTunnelEvent(event)) {
      console.say([line], Object.values(CLUE_LINES).includes(line) ? "warning" : EVENT_STYLES[event.type]);
    }
  }
}

/** Asks until it has a whole action, given on one line or on two. Undefined if the player leaves. */
async function askForAction(game: TunnelGame, console: Console): Promise<TunnelAction | undefined> {
  let type: TunnelAction["type"] | undefined;
  for (;;) {
    const answer = await console.ask(type ? PROMPTS.room : PROMPTS.action, {
      help: HELP,
      hint: () => hintForTunnels(viewTunnelGame(game)),
    });
    if (answer === undefined) return undefined;

    const [, move, shoot, room] = ORDER.exec(answer) ?? [];
    if (move || shoot) type = move ? "move" : "shoot";
    if (type && room) return { type, room: Number(room) };
    // With an empty quiver there is no point in asking where to aim: the game refuses any room.
    if (type === "shoot" && game.arrows === 0) return { type, room: game.room };
    if (!move && !shoot)
      console.say([
        type ? "Please type the room's number, in digits." : "Please type M to move, S to shoot, hint, help or quit.",
      ]);
  }
}

/** Plays a tunnel game to its end, and returns the lines that say where everything was. */
export async function playTunnels(first: TunnelTurn, console: Console): Promise<string[]> {
  console.say([PROMPTS.welcome], "bold");
  console.say(introduce(first.game.cave));
  if (console.isLive) console.say(["Type help for the rules, hint for advice, or quit to leave."], "dim");
  tell(first.events, console);
  let { game } = first;
  while (game.status === "playing") {
    const action = await askForAction(game, console);
    if (!action) break;
    const turn = stepTunnelGame(game, action);
    tell(turn.events, console);
    if (turn.game.status === "lost") console.say([reviewLoss(hintForTunnels(viewTunnelGame(game)))]);
    game = turn.game;
  }
  return narrateDeal(game.deal);
}
