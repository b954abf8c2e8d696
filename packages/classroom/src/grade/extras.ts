import { count } from "@cave/engine/wording";
import { type CheckResult, resultOf } from "./checks.js";
import type { Clue, ClueNotes } from "./clue-notes.js";
import type { Game, Turn } from "./game.js";
import { common } from "./replies.js";
import type { GameRunner } from "./runner.js";
import { ARROWS, fire, type ShotExperiments } from "./shot-experiments.js";
import { stepOn, walk } from "./walks.js";

const FLIGHTS = 20;
/** A supply room comes before the first hazard in about one game in six. */
const SUPPLY_GAMES = 36;
/** A walk past a harmless hazard passes a supply room too about half the time, so a few refills prove nothing. */
const REFILLS_TO_CREDIT = 8;

/** `bats`. They need give no clue. */
export async function checkBats(runner: GameRunner, notes: ClueNotes): Promise<CheckResult> {
  const flights = () => notes.ending("carried");
  if (flights().length === 0)
    return resultOf("absent", `nothing carried the player off in ${count(notes.steps.length, "move")}`);
  // A small cave makes a landing in the bats' own room likelier.
  const explore = async () => notes.steps.push(...(await walk(runner, runner.shuffled(10))));
  await runner.gather(40, explore, () => flights().length >= FLIGHTS);
  const phrases = notes.batPhrases();
  if (phrases.length === 0)
    return resultOf("unknown", "the player was moved, with no words that were always the same", flights()[0].after);
  const stayed = notes.ending("safe").find(({ after }) => phrases.every((phrase) => after.phrases.includes(phrase)));
  if (stayed) return resultOf("fail", `the bats left the player in their own room, ${stayed.room}`, stayed.after);
  const landings = new Set(flights().map(({ after }) => after.room));
  if (landings.size === 1 && new Set(flights().map(({ room }) => room)).size >= 12)
    return resultOf("fail", `all ${flights().length} flights ended in room ${[...landings][0]}`, flights()[0].after);
  return resultOf("pass", `bats carried the player to another room ${count(flights().length, "time")}`);
}

/** A walk that began with one arrow left. */
interface LastArrowWalk {
  /** The arrows that the player had at its end, if that was plain. */
  readonly arrows: number;
  readonly passed: readonly Clue[];
  readonly transcript: string;
}

/** Counts the arrows left by firing them, and seeing where the replies become those of an empty quiver. */
function arrowCounter(shooting: ShotExperiments): ((game: Game) => Promise<number | undefined>) | undefined {
  const { volleys } = shooting;
  const early = new Set(volleys.flatMap((turns) => turns.slice(0, ARROWS)).flatMap(({ phrases }) => phrases));
  const empty = common(volleys.map((turns) => common(turns.slice(ARROWS).map(({ phrases }) => phrases)))).filter(
    (phrase) => !early.has(phrase),
  );
  const endsOnLast = volleys.every((turns) => turns.length === ARROWS);
  if (!endsOnLast && empty.length === 0) return undefined;
  return async (game) => {
    for (let shot = 1; shot <= ARROWS + 3; shot++) {
      const turn = await game.shoot(1);
      if (!endsOnLast && empty.every((phrase) => turn.phrases.includes(phrase))) return shot - 1;
      if (turn.state !== "playing") return endsOnLast && turn.state === "over" ? shot : undefined;
    }
    return ARROWS + 3;
  };
}

/** `supplies`, and the clues of the rooms that refill. */
export async function checkSupplies(
  runner: GameRunner,
  notes: ClueNotes,
  shooting: ShotExperiments,
): Promise<{ result: CheckResult; clues: Clue[] }> {
  const countArrows = arrowCounter(shooting);
  if (!countArrows) return { result: resultOf("unknown", "an empty quiver could not be told from a miss"), clues: [] };
  const errand = async (game: Game, from: Turn): Promise<LastArrowWalk | undefined> => {
    if ((await fire(game, 1, ARROWS - 1)).at(-1)?.state !== "playing") return undefined;
    const passed: Clue[] = [];
    for (let view = from; game.next !== 1 && notes.sensed(view).every(({ effect }) => effect === "nothing"); ) {
      passed.push(...notes.sensed(view));
      const step = await stepOn(game, view);
      if (step?.outcome !== "safe") return undefined;
      view = step.after;
    }
    const arrows = await countArrows(game);
    return arrows === undefined ? undefined : { arrows, passed, transcript: game.transcript };
  };
  const refills = (seen: LastArrowWalk[]) => seen.filter(({ arrows }) => arrows > 1);
  const passing = (seen: LastArrowWalk[], clue: Clue) => seen.filter(({ passed }) => passed.includes(clue));
  const alwaysRefill = (seen: LastArrowWalk[]) =>
    notes.hazards.filter((clue) => clue.effect === "nothing" && passing(seen, clue).every(({ arrows }) => arrows > 1));
  const isSettled = (seen: LastArrowWalk[]) =>
    refills(seen).length >= 2 && alwaysRefill(seen).every((clue) => passing(seen, clue).length >= REFILLS_TO_CREDIT);
  const errands = await runner.gather(
    4 * SUPPLY_GAMES,
    () => shooting.fromQuietRoom(errand, true),
    (seen) => isSettled(seen) || (seen.length >= SUPPLY_GAMES && refills(seen).length === 0),
  );
  const found = refills(errands);
  const clues = alwaysRefill(errands).filter((clue) => passing(errands, clue).length > 0);
  const wrong = found.filter(({ arrows }) => arrows !== ARROWS);
  if (wrong.length >= 2) {
    const amount = wrong[0].arrows > ARROWS ? `more than ${ARROWS}` : `only ${wrong[0].arrows}`;
    return { result: resultOf("fail", `a supply room left the player with ${amount} arrows`, wrong[0]), clues };
  }
  if (found.length > wrong.length)
    return { result: resultOf("pass", `a supply room refilled the arrows to ${ARROWS}`), clues };
  if (found.length > 0 || errands.length < SUPPLY_GAMES / 2)
    return { result: resultOf("unknown", "too few walks were finished to judge a supply room"), clues };
  return { result: resultOf("absent", `no room refilled the arrows in ${count(errands.length, "walk")}`), clues };
}
