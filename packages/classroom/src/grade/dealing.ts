// Checks of where a program deals its hazards: never to room 1, and to any other room.
import { count, roomList } from "@cave/engine/wording";
import { SMALL, span } from "./caves.js";
import { BEYOND_LUCK, type CheckResult, resultOf } from "./checks.js";
import type { Clue } from "./clue-words.js";
import { survey, walk } from "./clues.js";
import { checkSupplies } from "./extras.js";
import type { Turn } from "./game.js";
import { ROOMY } from "./loading.js";
import { ARROWS } from "./quiver.js";
import { MIDDLING, type Play, type Study } from "./study.js";

/** With the larger caves, enough to catch 49 times in 50 one hazard that is dealt to any of 10 rooms. */
const DENSE_WALKS = 40;
const NO_HAZARD = "no hazard was met anywhere";

/** Walks small caves, where a careless deal shows soonest. */
async function walkSmallCaves(study: Study): Promise<void> {
  await study.once(survey);
  await study.runner.gather(DENSE_WALKS, () => walk(study, study.runner.shuffled(SMALL)));
}

/** The rooms that a game showed to hold a hazard. */
function heldIn({ vocabulary }: Study, { model }: Play): number[] {
  return [model.fatalRoom ?? [], ...vocabulary.hazards.map((clue) => [...model.deal.located(clue).keys()])].flat();
}

/** `safe-start`. */
export async function checkStart(study: Study): Promise<CheckResult> {
  await study.once(walkSmallCaves);
  const supplies = await study.ifPossible(checkSupplies);
  const shopAtHome = () => {
    const order = study.runner.shuffled(SMALL);
    return study.play(study.trail(order), async (hunt) => {
      await hunt.follow([order[0], 1, order[0]]);
      await hunt.miss(ARROWS - 1);
      await hunt.follow([1]);
      await hunt.emptyQuiver();
    });
  };
  if (supplies?.status === "pass")
    await study.runner.gather(DENSE_WALKS, shopAtHome, () => !study.keeps(["roomOneIsEmpty"]));
  const { kept } = study.tally("roomOneIsEmpty");
  if (!study.plays.some((play) => heldIn(study, play).length > 0)) return resultOf("unknown", NO_HAZARD);
  if (kept < DENSE_WALKS / 2) return resultOf("unknown", "the player could not walk back into room 1 often enough");
  return resultOf("pass", `room 1 was empty in ${count(kept, "game")}`);
}

/** A room that was found empty. */
interface Visit {
  readonly room: number;
  readonly turn: Turn;
  readonly play: Play;
}

/**
 * The empty rooms of each deal in caves of one size. A program that is seeded by the clock repeats a deal for a whole
 * second, so a deal is taken to be new only once some room is seen to have changed.
 */
function freshVisits(study: Study, plays: readonly Play[]): Visit[] {
  const contents = new Map<number, Clue | "nothing">();
  return plays.flatMap((play) => {
    const { deal } = play.model;
    const visits = [...deal.entered]
      .filter(([room]) => deal.isEmpty(room))
      .map(([room, turn]) => ({ room, turn, play }));
    const seen = new Map<number, Clue | "nothing">(visits.map(({ room }) => [room, "nothing"]));
    for (const clue of study.vocabulary.clues) for (const room of deal.located(clue).keys()) seen.set(room, clue);
    if ([...seen].some(([room, what]) => (contents.get(room) ?? what) !== what)) contents.clear();
    const fresh = visits.filter(({ room }) => !contents.has(room));
    for (const [room, what] of seen) contents.set(room, what);
    return fresh;
  });
}

/** `deals-everywhere`: each room of a small cave, and the rooms that only a larger one has. */
export async function checkSpread(study: Study): Promise<CheckResult> {
  await study.once(walkSmallCaves);
  const isNextToStart = ({ cave }: Play, room: number) => cave.tunnels(1).includes(room);
  const met = study.plays.flatMap((play) => heldIn(study, play).map((room) => isNextToStart(play, room)));
  if (met.length === 0) return resultOf("unknown", NO_HAZARD);
  // Some programs keep the rooms next to the start empty, which the assignment does not forbid.
  const isStartSpared = !met.includes(true);
  // One of each kind is surely dealt, and rooms already found empty only raise the chance for the next.
  const hazards = Math.max(1, study.vocabulary.hazards.length);
  const places = [
    ...span(2, SMALL).map((room) => ({ size: SMALL, rooms: [room] })),
    { size: MIDDLING, rooms: span(SMALL + 1, MIDDLING) },
    { size: ROOMY, rooms: span(MIDDLING + 1, ROOMY) },
  ].filter(({ size }) => size <= study.largest);

  let unsure: CheckResult | undefined;
  for (const { size, rooms } of places) {
    const plays = () => study.plays.filter(({ cave }) => cave.size === size && !cave.counts);
    const isDealtTo = () => plays().some((play) => heldIn(study, play).some((room) => rooms.includes(room)));
    const visits = () =>
      freshVisits(study, plays()).filter(
        ({ room, play }) => rooms.includes(room) && !(isStartSpared && isNextToStart(play, room)),
      );
    const isBarren = () => (1 - hazards / (size - 1)) ** visits().length < BEYOND_LUCK;
    // Walking on in one order shows soonest that the deal has changed.
    const others = span(2, size).filter((room) => !rooms.includes(room));
    const lead = isStartSpared ? 3 : 0;
    const order = [...others.slice(0, lead), ...rooms, ...others.slice(lead)];
    await study.runner.gather(
      unsure ? 0 : 120,
      () => walk(study, order),
      () => isDealtTo() || isBarren(),
    );
    if (isDealtTo()) continue;
    if (isBarren()) {
      const [{ play, turn }] = visits().slice(-1);
      const message = `in a cave of ${size} rooms, ${roomList(rooms)} held no hazard in any of ${count(visits().length, "visit")}, so it seems that none is ever put there`;
      return study.resultAtEnd("fail", message, play, [turn]);
    }
    unsure ??= resultOf("unknown", `the hazards changed places too seldom for Cave to judge ${roomList(rooms)}`);
  }
  const beyond = study.largest > SMALL ? `, and past room ${SMALL} in larger caves` : "";
  return unsure ?? resultOf("pass", `hazards were met in each of rooms 2 to ${SMALL}${beyond}`);
}
