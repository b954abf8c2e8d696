// Counting a program's hazards, in games that account for every room of the cave.
import { count, list, roomList } from "@cave/engine/wording";
import { type Counts, SMALL, span, wheel } from "./caves.js";
import { type CheckResult, resultOf } from "./checks.js";
import { survey } from "./clues.js";
import type { Hunt } from "./hunt.js";
import { ROOMY, tryCaves } from "./loading.js";
import { CLUE_RULES } from "./rules.js";
import { learnShots } from "./shooting.js";
import { MIDDLING, type Play, type Study, type Witness } from "./study.js";
import { MOST_KINDS } from "./vocabulary.js";

/** Enough to catch, 9 times in 10, two hazards that are dealt to the same room of 20 and so become one. */
const MAPS = 44;
const HEADER_MAPS = 8;
const MOST_GAMES = 160;
/** With the Wumpus, these fill every room but the first. */
const FULL = { spiders: SMALL / 2 - 1, pits: SMALL / 2 - 1 };

const explore = (hunt: Hunt) => hunt.explore();
const sum = (amounts: readonly number[]) => amounts.reduce((total, each) => total + each, 0);
const sorted = (amounts: readonly number[]) => String(amounts.filter(Boolean).sort((a, b) => a - b));
const amountsOf = ({ model }: Play): number[] => model.map?.map(({ length }) => length) ?? [];
const wording = ({ spiders, pits }: Counts) => `1 Wumpus, ${count(spiders, "spider room")} and ${count(pits, "pit")}`;
const headerOf = ({ cave: { size, counts } }: Play) => `"${size} ${counts?.spiders} ${counts?.pits}"`;
/** Spiders cannot be told from pits but by their words, so counts match in either order. */
const matches = (play: Play, { spiders, pits }: Counts) => sorted(amountsOf(play)) === sorted([1, spiders, pits]);

/** The games that accounted for every room: those with the usual header, or those with a header of Cave's own. */
const mapped = ({ plays }: Study, hasOwnHeader: boolean): Play[] =>
  plays.filter(({ cave, model }) => model.map && Boolean(cave.counts) === hasOwnHeader);

/** Whether a game had no word that could be a clue in disguise, so that it may show a hazard to be missing. */
const isClear = ({ model }: Play): boolean => model.views.every((view) => model.vocabulary.understands(view));

/** What a game found, with the turns that place each hazard. */
function witnessOf({ vocabulary: { hazards } }: Study, play: Play, expected: string): Witness {
  const { map = [], deal } = play.model;
  const found = hazards.map(({ name }, kind) =>
    map[kind].length > 0
      ? `${count(map[kind].length, "room")} with ${name} (${roomList(map[kind])})`
      : `no room with ${name}`,
  );
  const turns = hazards.flatMap((clue) => [...deal.located(clue).values()].map(([turn]) => turn));
  const message = `${expected}, but the player explored the whole cave and found ${count(map.flat().length, "hazard")}${found.length > 0 ? `: ${list(found)}` : ""}`;
  return { message, play, turns: turns.length > 0 ? turns : play.turns.slice(-2) };
}

function whyUncountable(study: Study): CheckResult | undefined {
  const isSound = study.keeps(CLUE_RULES) && !study.vocabulary.hasExtraClues;
  return isSound
    ? undefined
    : resultOf("unknown", "hazards are counted by their clues, and those could not be relied on");
}

/** `hazard-counts`. A program has to keep to one of the accepted counts, or a lost hazard would pass for another. */
export async function checkCounts(study: Study): Promise<CheckResult> {
  await study.once(survey);
  await study.once(checkHeader);
  await study.ifPossible(learnShots);
  const { accepted } = study.runner;
  const { hazards, wumpus } = study.vocabulary;
  const isRight = (play: Play, counts: Counts) =>
    matches(play, counts) && (!wumpus || amountsOf(play)[hazards.indexOf(wumpus)] === 1);
  const rightFor = (counts: Counts) => mapped(study, false).filter((play) => isRight(play, counts));
  const usual = () => [...accepted].sort((a, b) => rightFor(b).length - rightFor(a).length)[0];
  const faults = () => {
    const counts = usual();
    const expected = rightFor(counts).length > 0 ? wording(counts) : accepted.map(wording).join(", or ");
    const headed = mapped(study, true);
    const isRightHeaded = (play: Play) => matches(play, play.cave.counts ?? counts);
    return [
      ...mapped(study, false)
        .filter((play) => !isRight(play, counts))
        .map((play) => witnessOf(study, play, `there should be ${expected}`)),
      // A header that is obeyed in some games shows hazards that are lost in the others.
      ...(headed.some(isRightHeaded) ? headed : [])
        .filter((play) => !isRightHeaded(play))
        .map((play) =>
          witnessOf(study, play, `the header ${headerOf(play)} asks for ${wording(play.cave.counts ?? counts)}`),
        ),
    ];
  };
  const clearFaults = () => faults().filter(({ play }) => isClear(play));
  const isSettled = () => clearFaults().length >= 2 || (faults().length === 0 && mapped(study, false).length >= MAPS);
  await study.repeat(
    MOST_GAMES,
    explore,
    () => isSettled() || (!study.keeps(CLUE_RULES) && rightFor(usual()).length >= 4),
  );

  const [found, right] = [faults(), rightFor(usual())];
  // Games with words that were not understood give no map, and they may be the very ones with a bad deal.
  const isFairSample = study.tally("wordsAreKnown", "shared room").broken.length <= 2;
  if (found.length === 0 && right.length >= 2 && isFairSample)
    return resultOf(
      "pass",
      `the player explored the whole cave in ${count(right.length, "game")}, and found ${wording(usual())}`,
    );
  const obstacle = whyUncountable(study);
  if (obstacle) return obstacle;
  if (found.length === 0)
    return resultOf("unknown", "too few games could be followed through the whole cave to count its hazards");
  const total = sum(amountsOf(found[0].play));
  if (hazards.length < study.kindsExpected && accepted.some(({ spiders, pits }) => total === 1 + spiders + pits))
    return resultOf("unknown", "two kinds of hazard seem to have the same clue, so they could not be counted apart");
  if (clearFaults().length >= 2) return study.failure(clearFaults());
  const doubt = found.length > 1 ? "some of the program's words were not understood" : "this happened in only 1 game";
  return study.result("unknown", { ...found[0], message: `${found[0].message}; ${doubt}` });
}

/** A failure, if the program twice hangs on dealing a full cave. It may refuse one. */
export async function findFullCaveHang(study: Study): Promise<CheckResult | undefined> {
  const hang = async () => {
    const play = await study.tryOut({ ...wheel(span(2, SMALL)), counts: FULL }, async () => {});
    return play.turns[0].reply.state === "hung" ? play : undefined;
  };
  const play = (await hang()) && (await hang());
  return (
    play && study.resultAtEnd("fail", `the program hangs on the header ${headerOf(play)}, whose hazards just fit`, play)
  );
}

/** `hazard-header`, apart from the full cave. */
export async function checkHeader(study: Study): Promise<CheckResult> {
  await study.once(survey);
  const { runner, vocabulary } = study;
  const isNeeded = runner.controls.header === "full";
  const { faults } = await tryCaves(study, () => ({ ...study.web(), counts: runner.accepted[0] }));
  if (faults.length > 0 && !isNeeded)
    return study.result("absent", { ...faults[0], message: "the program does not read a header of three numbers" });

  const usual = mapped(study, false).map(amountsOf);
  const most = Math.max(...runner.accepted.flatMap(({ spiders, pits }) => [spiders, pits]), ...usual.flat());
  const counts = study.largest > MIDDLING ? { spiders: most + 2, pits: most + 1 } : { spiders: 1, pits: most + 1 };
  const right = () => mapped(study, true).filter((play) => matches(play, counts));
  await runner.gather(
    study.largest > SMALL ? 3 * HEADER_MAPS : MOST_GAMES,
    () => study.play({ ...study.web(ROOMY), counts }, explore),
    () => mapped(study, true).length >= (right().length > 0 ? HEADER_MAPS : 4),
  );
  if (right().length > 0) return resultOf("pass", `the header ${headerOf(right()[0])} gave ${wording(counts)}`);

  const wrong = mapped(study, true);
  const isAsUsual = (play: Play) => usual.some((amounts) => String(amounts) === String(amountsOf(play)));
  if (!isNeeded && wrong.length > 0 && wrong.filter(isAsUsual).length > wrong.length / 2)
    return resultOf("absent", "the program uses only the first number of the header, and ignores any others");
  const obstacle = whyUncountable(study);
  if (obstacle) return obstacle;
  const isTotalRight = (play: Play) => sum(amountsOf(play)) === 1 + counts.spiders + counts.pits;
  // Two kinds may share a clue, and then only their total can be checked.
  if (wrong.length < 4 || !wrong.some(isClear) || (vocabulary.hazards.length < MOST_KINDS && wrong.some(isTotalRight)))
    return resultOf("unknown", "the hazards of a cave with a header of three numbers could not all be counted");
  return study.failure(
    wrong.map((play) => witnessOf(study, play, `the header ${headerOf(play)} asks for ${wording(counts)}`)),
  );
}
