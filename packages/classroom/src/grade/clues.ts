// Learning a program's clues, and the checks that are about them.
import { count, list } from "@cave/engine/wording";
import { type CheckResult, resultOf } from "./checks.js";
import { type Clue, ClueWords } from "./clue-words.js";
import { Deal } from "./deal.js";
import { transcriptOf } from "./game.js";
import { chooseTrail, ROOMY } from "./loading.js";
import { Undecided } from "./runner.js";
import { ending, stepsOf } from "./steps.js";
import type { Play, Study } from "./study.js";
import { MOST_KINDS } from "./vocabulary.js";
import { refillsIn } from "./volleys.js";

const WALKS = { least: 24, most: 300, mostSteps: 1500 };
/** Two of a kind are next to one room in about a third of the games. */
const SURVEYS = 30;
const MIXED_CLUES = "Cave could not match every clue to one kind of hazard";
const NO_CLUES = "Cave could not tell which of the program's words are clues";

const deadlyCount = (clues: readonly Clue[]): number => clues.filter(({ effect }) => effect === "kills").length;

/** Walks a trail in the given order until something happens, with one step back to see that room 1 is safe. */
export function walk(study: Study, order: readonly number[]): Promise<Play> {
  return study.play(study.trail(order), (hunt) => hunt.follow([order[0], 1, ...order]));
}

/** Takes for clues the words that came before the deaths and flights of these walks. Gives whether they are all known. */
function readClues(study: Study, walks: readonly Play[]): boolean {
  const { vocabulary, kindsExpected } = study;
  const stepsNow = () => walks.flatMap((play) => stepsOf(play, vocabulary.restarts));
  const soFar = stepsNow();
  const homeward = ending(soFar, "carried").filter(({ after }) => after.room === 1).length;
  vocabulary.restarts ||= homeward >= 6 && homeward > 2 * ending(soFar, "died").length;

  const steps = stepsNow();
  const kindsIn = (words: ClueWords) => deadlyCount(words.dangers(kindsExpected));
  const byWord = new ClueWords(steps);
  // In a panel of lines such as "Pit nearby: yes", only the whole line tells one clue from another.
  const byPhrase = kindsIn(byWord) < kindsExpected && !byWord.hasSuspects && new ClueWords(steps, (phrase) => [phrase]);
  vocabulary.words = byPhrase && kindsIn(byPhrase) > kindsIn(byWord) ? byPhrase : byWord;
  vocabulary.clues = vocabulary.words.dangers(kindsExpected);

  const onlyWays = steps.filter(({ isOnlyWay }) => isOnlyWay);
  const unwarned = onlyWays.filter(({ before }) => vocabulary.sensed(before).length === 0);
  const isExplained =
    ending(unwarned, "died").length <= ending(unwarned, "carried").length && !vocabulary.words.hasSuspects;
  return (vocabulary.hazards.length >= kindsExpected && isExplained) || onlyWays.length >= WALKS.mostSteps;
}

/** Adds the clues of things that do no harm: they come all round a room, as no idle remark does. */
async function findHarmless(study: Study): Promise<void> {
  const { vocabulary, runner } = study;
  const surveys = await runner.gather(12, () => study.play(study.web(), (hunt) => hunt.explore()));
  const isClue = (clue: Clue) => {
    const deals = surveys.map(({ cave, model }) => {
      const deal = new Deal(cave, [clue]);
      for (const view of model.views)
        deal.look(view.room ?? 1, view, vocabulary.words.times(view, clue) > 0 ? [clue] : []);
      return deal;
    });
    const fits = (deal: Deal) => deal.sightings(clue).every(({ suspects }) => suspects.length > 0);
    return deals.every(fits) && deals.reduce((sum, deal) => sum + deal.located(clue).size, 0) >= 4;
  };
  const deadly = vocabulary.clues;
  const harmless = vocabulary.words.harmless(isClue);
  vocabulary.clues = [...deadly, ...harmless];
  study.review();
  const supplies = await refillsIn(study, harmless);
  vocabulary.clues = [...deadly, ...harmless.filter((clue) => !supplies.includes(clue))];
}

/** Walks trails until the clues are known. */
export async function learnClues(study: Study): Promise<void> {
  await chooseTrail(study);
  const { vocabulary, runner } = study;
  const size = Math.min(ROOMY, study.largest);
  let readAt = WALKS.least;
  const isEnough = (walks: readonly Play[]) => {
    if (walks.length < readAt) return false;
    readAt = Math.ceil(1.1 * walks.length);
    return readClues(study, walks);
  };
  const walks = await runner.gather(WALKS.most, () => walk(study, runner.shuffled(size)), isEnough);
  readClues(study, walks);
  study.review();
  if (ending(vocabulary.steps, "safe").length < walks.length / 4)
    throw new Undecided(
      "the player could not be followed through Cave's own caves",
      transcriptOf(walks[0].turns.slice(0, 2)),
    );
  if (vocabulary.hazards.length < study.kindsExpected && study.tally("deathIsWarned").broken.length < 2) {
    await findHarmless(study);
    study.review();
  }
}

/** Explores whole caves, which puts every clue to the test. */
export async function survey(study: Study): Promise<Play[]> {
  await study.once(learnClues);
  const surveys = await study.runner.gather(SURVEYS, () => study.play(study.web(), (hunt) => hunt.explore()));
  study.review();
  return surveys;
}

/** `clues`. */
export async function checkClues(study: Study): Promise<CheckResult> {
  const surveys = await study.once(survey);
  const { hazards, hasExtraClues, unwarnedDeaths, steps } = study.vocabulary;
  if (hazards.length === 0) return resultOf("unknown", NO_CLUES);
  const puzzles = surveys.filter(({ model }) => model.findings.faultOf("wordsAreKnown"));
  const isMissing = hazards.length < study.kindsExpected && unwarnedDeaths.length > ending(steps, "carried").length / 4;
  if (puzzles.length > SURVEYS / 6 || hasExtraClues || isMissing) return resultOf("unknown", MIXED_CLUES);
  return resultOf("pass", `${list(hazards.map(({ name }) => name))} came next to a hazard, and nowhere else`);
}

/** `one-clue-per-kind`. */
export async function checkRepeats(study: Study): Promise<CheckResult> {
  await study.once(survey);
  if (study.vocabulary.hazards.length === 0) return resultOf("unknown", NO_CLUES);
  return resultOf("pass", `no room repeated a clue in ${count(study.tries("clueComesOnce"), "game")}`);
}

/** `hazards-kill`. */
export async function checkDeaths(study: Study): Promise<CheckResult> {
  await study.once(learnClues);
  const { clues, steps } = study.vocabulary;
  const deadly = deadlyCount(clues);
  const kinds = deadly + Number(!study.keeps(["deathIsWarned"]));
  if (kinds < study.kindsExpected || clues.some(({ effect }) => effect === "nothing"))
    return resultOf(
      "unknown",
      `Cave found only ${kinds} of the ${study.kindsExpected} kinds of hazard, so it could not try them all`,
    );
  if (deadly > MOST_KINDS) return resultOf("unknown", MIXED_CLUES);
  const deaths = count(ending(steps, "died").length, "time");
  return resultOf("pass", `the game ended in each kind of deadly room, ${deaths} in all`);
}
