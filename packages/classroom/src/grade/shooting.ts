// Learning what a program's shots do, and the checks that are about them.
import { list } from "@cave/engine/wording";
import { type CheckResult, resultOf } from "./checks.js";
import type { Clue } from "./clue-words.js";
import { learnClues } from "./clues.js";
import { type Turn, transcriptOf } from "./game.js";
import type { Hunt } from "./hunt.js";
import { ARROWS } from "./quiver.js";
import type { RuleName } from "./rules.js";
import type { Play, Study } from "./study.js";
import { learnMisses } from "./volleys.js";

const SHOTS_A_KIND = 3;
const NO_WUMPUS = "the Wumpus could not be found by its clue, so it was never shot at";

/** A game's first shot, into a room that one clue was about. */
interface Shot {
  readonly clue: Clue;
  readonly turn: Turn;
  readonly play: Play;
}

/** Shoots at each kind, to learn which is the Wumpus and how the program says that it has won. */
export async function learnShots(study: Study): Promise<{ volleys: Turn[][]; shots: Shot[]; fatal: Clue[] }> {
  await study.once(learnClues);
  const volleys = await study.once(learnMisses);
  const { vocabulary } = study;
  const shots: Shot[] = [];
  const at = (wanted: Clue) => shots.filter(({ clue }) => clue === wanted).map(({ turn }) => turn);
  const wanted = () => vocabulary.hazards.filter((clue) => at(clue).length < SHOTS_A_KIND);
  const aim = async () => {
    const clues = wanted();
    const play = await study.play(study.web(), async (hunt) => {
      const found = await hunt.approach(clues);
      const turn = await hunt.give("shoot", found?.room);
      return found && turn && { clue: found.clue, turn };
    });
    if (play.result) shots.push({ ...play.result, play });
  };
  await study.runner.gather(120, aim, () => wanted().length === 0);

  const ends = (turns: readonly Turn[]) =>
    turns.length >= 2 && turns.filter(({ state, room }) => state !== "playing" || room === 1).length > turns.length / 2;
  const wordsAt = (clue: Clue) => (at(clue).length >= 2 ? vocabulary.ownPhrases(at(clue), volleys.flat()) : []);
  const fatal = ends(volleys.map(([first]) => first)) ? [] : vocabulary.hazards.filter((clue) => ends(at(clue)));
  // A phrase has no last "s", so that a plural is the same word.
  const named = vocabulary.hazards.filter(({ company }) => company.some((word) => word.includes("wumpu")));
  const remarked =
    vocabulary.hazards.length >= study.kindsExpected
      ? vocabulary.hazards.filter((clue) => wordsAt(clue).length > 0)
      : [];
  vocabulary.wumpus = [fatal, named, remarked].find(({ length }) => length === 1)?.[0];
  vocabulary.winPhrases = vocabulary.wumpus ? wordsAt(vocabulary.wumpus) : [];
  study.review();
  return { volleys, shots, fatal };
}

/** A failure that is shown by one game for each of some kinds. */
function failureAcross(study: Study, message: string, shots: readonly Shot[], clues: readonly Clue[]): CheckResult {
  const shown = clues.flatMap((wanted) => shots.find(({ clue }) => clue === wanted) ?? []);
  const transcript = shown.map(({ play }) => transcriptOf(play.turns.slice(-2))).join("\n(another game)\n");
  return { ...study.resultAtEnd("fail", message, shown[0].play), transcript };
}

/** `hit-wins`. */
export async function checkHits(study: Study): Promise<CheckResult> {
  const { shots, fatal } = await study.once(learnShots);
  const { vocabulary } = study;
  const { hazards, wumpus } = vocabulary;
  const missAndMove = async (hunt: Hunt) =>
    (await hunt.setOut()) && (await hunt.miss(1)) && hunt.give("move", hunt.emptyNextTo());
  await study.repeat(20, missAndMove, () => study.tries("moveAfterMiss") >= 2 || !study.keeps(["missGoesOn"]));
  await shootAfter(study, ARROWS - 1, "thirdArrowWins", 2);

  const names = (clues: readonly Clue[]) => list(clues.map(({ name }) => name));
  const isTried = (wanted: Clue) => shots.filter(({ clue }) => clue === wanted).length >= SHOTS_A_KIND;
  const winning = fatal.filter(
    (kind) => isTried(kind) && shots.every(({ clue, turn }) => clue !== kind || vocabulary.isWin(turn)),
  );
  if (winning.length > 1 && study.keeps(["clueIsTrue"]))
    return failureAcross(
      study,
      `a shot won the game at more than one kind of hazard: ${names(winning)}`,
      shots,
      winning,
    );
  const isNeverWon = shots.every(({ turn }) => turn.state === "playing" && turn.room !== 1) && hazards.every(isTried);
  if (!wumpus && isNeverWon && hazards.length === study.kindsExpected && study.keeps(["clueIsTrue", "deathIsWarned"]))
    return failureAcross(
      study,
      `the game went on after a shot at each kind of hazard: ${names(hazards)}`,
      shots,
      hazards,
    );
  if (!wumpus) return resultOf("unknown", NO_WUMPUS);
  if (study.tally("hitWins").kept < 2) return resultOf("unknown", "a shot at the Wumpus did not always end the game");
  return resultOf("pass", "a hit ended the game, and play went on after a miss");
}

/** Plays games that miss a few times next to the Wumpus and then shoot at it, until a rule has been tried enough. */
function shootAfter(study: Study, misses: number, rule: RuleName, tries: number): Promise<void> {
  const { wumpus, winPhrases } = study.vocabulary;
  const script = async (hunt: Hunt) => {
    const found = await hunt.approach(wumpus ? [wumpus] : []);
    if (found && (await hunt.miss(misses)).length === misses)
      for (const _ of ["first", "second"]) await hunt.give("shoot", found.room);
  };
  const isPossible = winPhrases.length > 0 && study.tally("missGoesOn").kept > 0;
  return study.repeat(
    isPossible ? 25 * tries : 0,
    script,
    () => study.tries(rule) >= tries || study.tally("missGoesOn").broken.length > 5,
  );
}

/** `three-arrows`: the third arrow must still kill the Wumpus, and a fourth must not. */
export async function checkArrows(study: Study): Promise<CheckResult> {
  const { volleys } = await study.once(learnShots);
  const endAt = (shot: number) => volleys.filter(({ length }) => length === shot).length > volleys.length / 2;
  if (endAt(1) || endAt(2))
    return resultOf("unknown", "the game does not go on after a miss, so the arrows could not be counted");
  await shootAfter(study, ARROWS - 1, "thirdArrowWins", 2);
  if (!study.keeps(["thirdArrowWins"])) await shootAfter(study, 1, "secondArrowWins", 6);
  if (!endAt(ARROWS)) await shootAfter(study, ARROWS, "noFourthArrow", 2);

  const { wumpus, winPhrases } = study.vocabulary;
  if (endAt(ARROWS) && study.keeps(["thirdArrowWins"])) return resultOf("pass", "the game ended with the third miss");
  if (winPhrases.length === 0) return resultOf("unknown", wumpus ? "a win could not be told from a loss" : NO_WUMPUS);
  if (study.tally("thirdArrowWins").kept === 0 || !study.keeps(["secondArrowWins"]))
    return resultOf("unknown", "after a miss, a shot at the Wumpus did not always win");
  if (!endAt(ARROWS) && study.tally("noFourthArrow").kept === 0)
    return resultOf("unknown", "no fourth shot could be tried at the Wumpus");
  return resultOf("pass", "a third arrow could win, and there was no fourth");
}
