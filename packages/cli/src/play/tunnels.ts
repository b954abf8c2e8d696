import { introduce, wordsOf } from "@cave/engine/model";
import { hintForTunnels, reviewLoss } from "@cave/engine/odds";
import {
  explainGame,
  lookAround,
  narrateDeal,
  narrateTunnelEvent,
  PROMPTS,
  restartTunnelGame,
  ruleSetOf,
  stepTunnelGame,
  type TunnelAction,
  type TunnelEvent,
  type TunnelGame,
  type TunnelTurn,
  viewTunnelGame,
} from "@cave/engine/play";
import type { Style } from "../terminal/text.js";
import { type Console, UNDO } from "./console.js";
import { Past } from "./undo.js";

const COMMAND_HELP = [
  "  m 2    move to room 2 (or M, and then the room)",
  "  s 2    shoot into room 2",
  "  hint   show each room's risk, from what you have seen",
  "  undo   take back your last move",
  "  quit   leave the game",
];

const yobCommandHelp = (arrow: string): string[] => [
  "  m 2       move to room 2 (or M, and then the room)",
  `  s 3 7 9   shoot through up to five rooms. With no tunnel to follow, the ${arrow} strays and may hit you`,
  "  hint      show each room's risk, from what you have seen",
  "  undo      take back your last move",
  "  quit      leave the game",
];

const COMMAND =
  /^(?:(m|move)|(s|shoot))?[\s,]*(?:(?:to|into|at)\s+)?(?:room\s*)?(-?\d+(?:(?:[\s,]+|\s*->?\s*)\d+){0,99})?\.?$/;
const EVENT_STYLES: Partial<Record<TunnelEvent["type"], Style>> = {
  won: "good",
  lost: "error",
  carried: "note",
  refilled: "note",
  woke: "note",
};

function tell({ game, events }: TunnelTurn, console: Console): void {
  if (console.isLive) console.say([""]);
  for (const event of events) {
    const lines = narrateTunnelEvent(event, game.cave);
    // A room's clues are its last lines.
    const clues = event.type === "looked" ? lines.splice(lines.length - event.clues.length) : [];
    console.say(lines, EVENT_STYLES[event.type]);
    if (clues.length > 0) console.say(clues, "warning");
  }
}

/** Asks until it has a whole action, given on one line or on two. Undefined if the player leaves. */
async function askForAction(game: TunnelGame, console: Console): Promise<TunnelAction | typeof UNDO | undefined> {
  let type: TunnelAction["type"] | undefined;
  const isCrooked = ruleSetOf(game.cave).range > 1;
  for (;;) {
    const whereTo = type === "shoot" && isCrooked ? PROMPTS.path : PROMPTS.room;
    const answer = await console.ask(type ? whereTo : PROMPTS.action, {
      help: [...explainGame(game), ...(isCrooked ? yobCommandHelp(wordsOf(game.cave).arrow.noun) : COMMAND_HELP)],
      hint: () => hintForTunnels(viewTunnelGame(game)),
    });
    if (answer === undefined || answer === UNDO) return answer;

    const [, move, shoot, rooms] = COMMAND.exec(answer) ?? [];
    if (move || shoot) type = move ? "move" : "shoot";
    const path = rooms?.match(/^-\d+|\d+/g)?.map(Number) ?? [];
    if (type === "move" && path.length > 1) {
      console.say(["You can walk only one room at a time."]);
      type = undefined;
      continue;
    }
    if (type && rooms) return { type, room: path[0], path };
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
  console.say([wordsOf(first.game.cave).welcome], "bold");
  console.say(introduce(first.game.cave));
  if (console.isLive) console.say(["Type help for the rules, hint for advice, or quit to leave."], "dim");
  tell(first, console);
  let { game } = first;
  const past = new Past<TunnelGame>(console);
  while (game.status !== "won") {
    const isYobs = game.cave.rules === "yob";
    const askAfterLoss = (): Promise<boolean | typeof UNDO> =>
      isYobs ? console.confirm(PROMPTS.again) : console.offerUndo();
    const answer = await (game.status === "playing" ? askForAction(game, console) : askAfterLoss());
    if (!answer) break;
    let turn: TunnelTurn;
    if (answer === UNDO) turn = lookAround(past.undo() ?? game);
    else if (answer === true) {
      turn = restartTunnelGame(game);
      past.clear();
    } else {
      turn = stepTunnelGame(game, answer);
      past.record(game, turn.game);
    }
    tell(turn, console);
    if (turn.game.status === "lost" && !isYobs) console.say([reviewLoss(hintForTunnels(viewTunnelGame(game)))]);
    game = turn.game;
  }
  past.tellCount();
  return narrateDeal(game.deal, game.cave);
}
