// Which caves a program can be played in.
import { list } from "@cave/engine/wording";
import { corridor, SMALL, type TestCave, web } from "./caves.js";
import { type CheckResult, resultOf } from "./checks.js";
import { learnControls } from "./controls.js";
import type { Hunt } from "./hunt.js";
import type { RuleName } from "./rules.js";
import { MIDDLING, type Play, type Study, type Witness } from "./study.js";

/** The size of cave in which clues are learned. In a sparse one, a few deaths are beyond luck. */
export const ROOMY = 60;
const SIZES = [MIDDLING, ROOMY, 120];
const TOURS = 8;
/** A hazard can spoil a tour too, so it takes most of them to show that a cave is the cause. */
const MOST_SPOILED = 5;
const TOUR_RULES: readonly RuleName[] = ["showsDescription", "showsTunnels", "moveArrives"];

/** A few moves, to the highest numbers, which a program that holds too few rooms does not have. */
async function tour(hunt: Hunt): Promise<void> {
  const { cave, deal } = hunt.model;
  for (let move = 0; move < 4; move++) {
    const fresh = cave.tunnels(hunt.model.room).filter((room) => !deal.entered.has(room));
    if (fresh.length > 0) await hunt.give("move", Math.max(...fresh));
  }
}

/** Learns a program's keys and prompts, and tours small caves. Gives the rules that it mostly keeps there. */
async function tourSmallCaves(study: Study): Promise<RuleName[]> {
  study.runner.controls = await learnControls(study.runner);
  await study.runner.gather(TOURS, () => study.play(study.web(SMALL), tour));
  return TOUR_RULES.filter((rule) => study.tally(rule).broken.length < MOST_SPOILED / 2);
}

/** Tours caves of a new kind. Gives the games, and their faults if the program cannot be played in such a cave. */
export async function tryCaves(study: Study, makeCave: () => TestCave): Promise<{ tours: Play[]; faults: Witness[] }> {
  const rules: RuleName[] = ["opensInRoomOne", ...(await study.once(tourSmallCaves))];
  const faultsOf = (tours: readonly Play[]) =>
    tours.flatMap((play) => {
      const [fault] = rules.flatMap((rule) => play.model.findings.faultOf(rule) ?? []);
      return fault ? [{ ...fault, play }] : [];
    });
  // Each hang takes seconds to tell.
  const isHopeless = (tours: readonly Play[]) =>
    faultsOf(tours).length >= MOST_SPOILED || tours.filter(({ turns }) => turns[0].reply.state === "hung").length >= 3;
  const isFine = (tours: readonly Play[]) =>
    faultsOf(tours).length === 0 && tours.reduce((sum, { model }) => sum + model.deal.entered.size, 0) >= 6;
  const tours = await study.runner.gather(
    TOURS,
    () => study.tryOut(makeCave(), tour),
    (done) => isFine(done) || isHopeless(done),
  );
  return { tours, faults: isHopeless(tours) ? faultsOf(tours) : [] };
}

/** `loads-cave`. This also settles the size of the caves for the other checks. */
export async function checkLoading(study: Study): Promise<CheckResult> {
  for (const size of SIZES) {
    const { tours, faults } = await tryCaves(study, () => web(study.runner.shuffled(size)));
    if (faults.length > 0) return study.failure(faults);
    study.plays.push(...tours);
    study.largest = size;
  }
  const sizes = list([SMALL, ...SIZES]);
  return resultOf("pass", `it read caves of ${sizes} rooms, and showed their descriptions and tunnels`);
}

/** Uses corridors from now on if the program accepts them. One that checks its cave file gets only valid caves. */
export async function chooseTrail(study: Study): Promise<void> {
  await study.once(checkLoading);
  const { faults } = await tryCaves(study, () => corridor(study.runner.shuffled(Math.min(ROOMY, study.largest))));
  if (faults.length === 0) study.trail = corridor;
}
