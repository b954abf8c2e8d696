import { type CheckResult, resultOf } from "./checks.js";
import type { ClueNotes } from "./clue-notes.js";
import type { Game, Turn } from "./game.js";
import { describeStop } from "./replies.js";
import type { GameRunner } from "./runner.js";
import type { ShotExperiments } from "./shot-experiments.js";
import { isAt } from "./walks.js";

const TRIALS = 4;

/** An order that should be refused. Only where `mayMoveFar` may a far move be used to find the player afterwards. */
interface FarAction {
  readonly verb: "move" | "shoot";
  readonly mayMoveFar: boolean;
}

/** Gives a room that is not next door, and then sees whether the player can still take the way on. */
async function overreach(
  game: Game,
  { verb, mayMoveFar }: FarAction,
  isInCave: boolean,
): Promise<CheckResult & { reply: Turn }> {
  const { room: from, next, cave } = game;
  const onward = (room: number) => cave.tunnels(room)[0];
  const far = isInCave ? onward(onward(onward(next))) : cave.size + 7;
  const action = `a ${verb === "move" ? "move to" : "shot into"} room ${far}, which ${isInCave ? `is not next to room ${from}` : "does not exist"}`;
  const reply = await game.order(verb, far);
  const result = (status: CheckResult["status"], message: string) => ({ ...resultOf(status, message, game), reply });
  const moved = `the player was in room ${far} after ${action}`;
  if (game.last.state !== "waiting") return result("fail", `the program ${describeStop(game.last)} on ${action}`);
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
async function tryRefusals(runner: GameRunner, shooting: ShotExperiments, order: FarAction) {
  const results: (CheckResult & { reply: Turn })[] = [];
  const having = (seen: CheckResult[], wanted: string) => seen.filter(({ status }) => status === wanted);
  for (const isInCave of [true, false]) {
    const trials = await runner.gather(
      30,
      () => shooting.fromQuietRoom((game) => overreach(game, order, isInCave)),
      (seen) => having(seen, "fail").length >= 2 || having(seen, "pass").length >= (isInCave ? TRIALS : 1),
    );
    const faults = having(trials, "fail");
    if (faults.length >= 2)
      return { found: faults.find(({ message }) => message.startsWith("the player")) ?? faults[0], results };
    if (isInCave && having(trials, "pass").length === 0)
      return { found: trials[0] ?? resultOf("unknown", "no quiet room was reached from which to try it"), results };
    if (isInCave) results.push(...trials);
  }
  return { results };
}

const bare = ({ status, message, transcript }: CheckResult): CheckResult => ({ status, message, transcript });

/** `far-move`. */
export async function checkFarMove(
  runner: GameRunner,
  notes: ClueNotes,
  shooting: ShotExperiments,
): Promise<CheckResult> {
  const { found } = await tryRefusals(runner, shooting, { verb: "move", mayMoveFar: true });
  if (found) return bare(found);
  const trespass = async (game: Game) => {
    const lair = game.next;
    return isAt(await game.move(1), 1) ? game.order("move", lair) : undefined;
  };
  // A program that offers another game ends on the question that it asks after any death.
  const lastWords = new Set(notes.ending("died").map(({ after }) => after.phrases.at(-1)));
  const isFatal = ({ state, phrases }: Turn) =>
    state === "over" || (state === "asked" && lastWords.has(phrases.at(-1)));
  const turns = await shooting.besideHazard(1, trespass);
  if (turns.some(isFatal)) turns.push(...(await shooting.besideHazard(3, trespass)));
  if (turns.length >= 4 && turns.every(isFatal))
    return resultOf("fail", "a move from room 1 to a deadly room that was not next door ended the game", turns[0]);
  return resultOf("pass", "moves to far rooms were refused, and the player stayed put");
}

/** `far-shot`. Whether a refused shot costs an arrow is left open. */
export async function checkFarShot(
  runner: GameRunner,
  shooting: ShotExperiments,
  refusesFarMoves: boolean,
): Promise<CheckResult> {
  const snipe = async (game: Game) => {
    const lair = game.next;
    return isAt(await game.move(1), 1) ? game.order("shoot", lair) : undefined;
  };
  const snipes = await shooting.besideWumpus(1, snipe);
  const won = snipes.find((turn) => shooting.isWin(turn));
  if (won) return resultOf("fail", "a shot from room 1 killed the Wumpus, which was not next door", won);
  const { found, results } = await tryRefusals(runner, shooting, { verb: "shoot", mayMoveFar: refusesFarMoves });
  if (found?.status === "fail" && shooting.isMissFinal)
    return resultOf("unknown", "the game ends after any miss, so a refusal could not be told from one");
  if (found) return bare(found);
  const misses = shooting.volleys.map(([first]) => first);
  const usual = new Set(misses.flatMap(({ phrases }) => phrases));
  const isLikeMiss = ({ phrases }: Turn) =>
    phrases.every((phrase) => usual.has(phrase)) &&
    misses.some((miss) => miss.phrases.every((phrase) => phrases.includes(phrase)));
  if (results.every(({ reply }) => isLikeMiss(reply)))
    return resultOf("unknown", "a far shot is answered like a miss, but was not seen to hit", results[0].reply);
  return resultOf("pass", "shots into far rooms were refused, and the player stayed put");
}
