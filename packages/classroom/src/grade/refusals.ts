import type { Game, Turn } from "./game.js";
import type { Lore } from "./lore.js";
import type { Range } from "./range.js";
import { fateOf } from "./reading.js";
import type { Table } from "./table.js";
import { type Verdict, verdict } from "./verdict.js";
import { isAt } from "./walks.js";

const TRIALS = 4;

/** An order that should be refused. Only where `mayMoveFar` may a far move be used to find the player afterwards. */
interface Overreach {
  readonly verb: "move" | "shoot";
  readonly mayMoveFar: boolean;
}

/** Gives a room that is not next door, and then sees whether the player can still take the way on. */
async function overreach(
  game: Game,
  { verb, mayMoveFar }: Overreach,
  isInCave: boolean,
): Promise<Verdict & { reply: Turn }> {
  const { room: from, next, probe } = game;
  const onward = (room: number) => probe.tunnels(room)[0];
  const far = isInCave ? onward(onward(onward(next))) : probe.size + 7;
  const action = `a ${verb === "move" ? "move to" : "shot into"} room ${far}, which ${isInCave ? `is not next to room ${from}` : "does not exist"}`;
  const reply = await game.order(verb, far);
  const result = (status: Verdict["status"], message: string) => ({ ...verdict(status, message, game), reply });
  const moved = `the player was in room ${far} after ${action}`;
  if (game.last.state !== "waiting") return result("fail", `the program ${fateOf(game.last)} on ${action}`);
  if (reply.room === far) return result("fail", moved);

  let turn = reply;
  // A program may move the player without showing the room, and then it is the far room's way on that works.
  if (isInCave && mayMoveFar && turn.state === "playing") turn = await game.order("move", onward(far));
  if (isInCave && turn.room === onward(far)) return result("fail", moved);
  if (turn.state === "asked") turn = await game.answer(next);
  if (turn.state === "playing" && game.room === from) turn = await game.move(next);
  if (isAt(turn, next)) return result("pass", "");
  return result("unknown", `where the player was could not be told after ${action}`);
}

/** Tries rooms in the cave, and a number past its end. One bad game alone may be a hazard's doing, so two accuse. */
async function tryRefusals(table: Table, range: Range, order: Overreach) {
  const results: (Verdict & { reply: Turn })[] = [];
  const having = (seen: Verdict[], wanted: string) => seen.filter(({ status }) => status === wanted);
  for (const isInCave of [true, false]) {
    const trials = await table.gather(
      30,
      () => range.fromQuietRoom((game) => overreach(game, order, isInCave)),
      (seen) => having(seen, "fail").length >= 2 || having(seen, "pass").length >= (isInCave ? TRIALS : 1),
    );
    const faults = having(trials, "fail");
    if (faults.length >= 2)
      return { found: faults.find(({ message }) => message.startsWith("the player")) ?? faults[0], results };
    if (isInCave && having(trials, "pass").length === 0)
      return { found: trials[0] ?? verdict("unknown", "no quiet room was reached from which to try it"), results };
    if (isInCave) results.push(...trials);
  }
  return { results };
}

const bare = ({ status, message, transcript }: Verdict): Verdict => ({ status, message, transcript });

/** `far-move`. */
export async function checkFarMove(table: Table, lore: Lore, range: Range): Promise<Verdict> {
  const { found } = await tryRefusals(table, range, { verb: "move", mayMoveFar: true });
  if (found) return bare(found);
  const trespass = async (game: Game) => {
    const lair = game.next;
    return isAt(await game.move(1), 1) ? game.order("move", lair) : undefined;
  };
  // A program that offers another game ends on the question that it asks after any death.
  const lastWords = new Set(lore.ending("died").map(({ after }) => after.phrases.at(-1)));
  const isFatal = ({ state, phrases }: Turn) =>
    state === "over" || (state === "asked" && lastWords.has(phrases.at(-1)));
  const turns = await range.besideHazard(1, trespass);
  if (turns.some(isFatal)) turns.push(...(await range.besideHazard(3, trespass)));
  if (turns.length >= 4 && turns.every(isFatal))
    return verdict("fail", "a move from room 1 to a deadly room that was not next door ended the game", turns[0]);
  return verdict("pass", "moves to far rooms were refused, and the player stayed put");
}

/** `far-shot`. Whether a refused shot costs an arrow is left open. */
export async function checkFarShot(table: Table, range: Range, refusesFarMoves: boolean): Promise<Verdict> {
  const snipe = async (game: Game) => {
    const lair = game.next;
    return isAt(await game.move(1), 1) ? game.order("shoot", lair) : undefined;
  };
  const snipes = await range.besideWumpus(1, snipe);
  const won = snipes.find((turn) => range.isWin(turn));
  if (won) return verdict("fail", "a shot from room 1 killed the Wumpus, which was not next door", won);
  const { found, results } = await tryRefusals(table, range, { verb: "shoot", mayMoveFar: refusesFarMoves });
  if (found?.status === "fail" && range.isMissFinal)
    return verdict("unknown", "the game ends after any miss, so a refusal could not be told from one");
  if (found) return bare(found);
  const misses = range.volleys.map(([first]) => first);
  const usual = new Set(misses.flatMap(({ phrases }) => phrases));
  const isLikeMiss = ({ phrases }: Turn) =>
    phrases.every((phrase) => usual.has(phrase)) &&
    misses.some((miss) => miss.phrases.every((phrase) => phrases.includes(phrase)));
  if (results.every(({ reply }) => isLikeMiss(reply)))
    return verdict("unknown", "a far shot is answered like a miss, but was not seen to hit", results[0].reply);
  return verdict("pass", "shots into far rooms were refused, and the player stayed put");
}
