// The checks of bats and the supply room. Neither need give a clue.
import { count } from "@cave/engine/wording";
import { type CheckResult, resultOf } from "./checks.js";
import type { Clue } from "./clue-words.js";
import { survey } from "./clues.js";
import type { Hunt } from "./hunt.js";
import { ARROWS } from "./quiver.js";
import { learnShots } from "./shooting.js";
import { ending } from "./steps.js";
import type { Study } from "./study.js";

/** Enough to catch, 49 times in 50, bats that may drop the player in their own room of 20. */
const FLIGHTS = 80;
const RIDES = 12;
/** A supply room is missed this rarely once the walks add up to this many whole caves: e to the power of minus this. */
const CAVES_TO_WALK = 7;

/** Maps the cave, and then walks into the bats' room again and again. */
async function ride(hunt: Hunt, clues: readonly Clue[]): Promise<void> {
  const { deal } = hunt.model;
  const isRoost = (room: number) => deal.bats.has(room) || clues.some((clue) => deal.located(clue).has(room));
  for (let rides = 0; rides < RIDES; rides++) {
    await hunt.explore();
    // A player who is still in the room has found that the bats are gone.
    if (await hunt.walkTo(isRoost)) return;
  }
}

/** `bats`. */
export async function checkBats(study: Study): Promise<CheckResult> {
  await study.once(survey);
  const { vocabulary } = study;
  const flights = () => ending(vocabulary.steps, "carried");
  const { broken: lost } = study.tally("moveArrives");
  if (flights().length === 0 && lost.length > 2)
    return study.result("unknown", {
      ...lost[0],
      message: "some moves showed no room, so Cave could not tell whether there are bats",
    });
  if (flights().length === 0)
    return resultOf("absent", `nothing carried the player off in ${count(vocabulary.steps.length, "move")}`);

  const clues = vocabulary.clues.filter(({ effect }) => effect === "carries");
  const flown = () => study.plays.flatMap(({ turns }) => turns).filter((turn) => vocabulary.isFlight(turn)).length;
  await study.repeat(
    30,
    (hunt) => ride(hunt, clues),
    () => flown() >= FLIGHTS,
  );
  study.review();
  const [first] = flights();
  const shown = study.plays.find(({ turns }) => turns.includes(first.after)) ?? study.plays[0];
  const show = (status: CheckResult["status"], message: string) =>
    study.resultAtEnd(status, message, shown, [first.before, first.after]);
  if (vocabulary.flightPhrases.length === 0)
    return show("unknown", "the player was moved, with no words that were always the same");
  const isOnePlace = flights().every(({ after }) => after.room === first.after.room);
  if (isOnePlace && new Set(flights().map(({ room }) => room)).size >= 12)
    return show("fail", `all ${flights().length} flights ended in room ${first.after.room}, as this one did`);
  return resultOf("pass", `bats carried the player to another room ${count(flights().length, "time")}`);
}

/** `supplies`. */
export async function checkSupplies(study: Study): Promise<CheckResult> {
  await study.once(learnShots);
  const { vocabulary } = study;
  if (!vocabulary.lastShot)
    return resultOf(
      "unknown",
      "Cave finds a supply room by counting shots, and it did not see the arrows run out after three",
    );
  if (vocabulary.hazards.length === 0) return resultOf("unknown", "no room was sure to be empty for a shot to miss");
  const { size } = study.web();
  // Bats spoil the count of arrows, so a program that has them gets shorter walks.
  const longest = ending(vocabulary.steps, "carried").length > 0 ? size / 2 : size;
  const shootAndWalk = async (hunt: Hunt, misses: number): Promise<number> => {
    const { deal } = hunt.model;
    if (!(await hunt.setOut())) return 0;
    await hunt.miss(misses);
    const known = deal.entered.size;
    await hunt.explore(() => deal.entered.size >= longest || deal.bats.size > 0);
    await hunt.takeStand();
    return deal.entered.size - known;
  };
  let walked = 0;
  const errand = async (hunt: Hunt) => {
    // One miss or two, by the cave, so that a second game in it does the same.
    const rooms = await shootAndWalk(hunt, 1 + (hunt.model.cave.tunnels(1)[0] % 2));
    await hunt.emptyQuiver();
    if (hunt.model.findings.of("refillGivesThree").length > 0) walked += rooms;
  };
  const refills = () => study.tally("refillGivesThree", "");
  await study.repeat(
    120,
    errand,
    () =>
      refills().kept >= 4 || refills().broken.length >= 2 || (walked >= CAVES_TO_WALK * size && refills().kept === 0),
  );
  if (refills().kept === 0)
    return walked >= (CAVES_TO_WALK * size) / 2 && refills().broken.length === 0
      ? resultOf("absent", `no room refilled the arrows in ${count(walked, "visit")}`)
      : resultOf("unknown", "Cave could not explore far enough to look for a supply room");

  const errandTwice = async (hunt: Hunt) => {
    await shootAndWalk(hunt, ARROWS - 1);
    await hunt.miss(ARROWS - 1);
    const left = new Set(hunt.model.quiver.supplyAmong);
    if (left.size === 0) return;
    const since = hunt.turns.length;
    const isLeft = (room: number) => left.has(room) && !hunt.turns.slice(since).some((turn) => turn.room === room);
    while (await hunt.walkTo((room) => isLeft(room) && room !== hunt.model.room));
    await hunt.emptyQuiver();
  };
  await study.repeat(40, errandTwice, () => study.tries("refillWorksAgain") >= 2);
  return resultOf("pass", `a supply room refilled the arrows to ${ARROWS}`);
}
