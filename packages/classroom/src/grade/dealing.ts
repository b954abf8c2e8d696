// Checks of how a program deals its hazards: never to room 1, to any other room, and without hanging in a full cave.
import { count, roomList } from "@cave/engine/wording";
import { SMALL, sealed, span, wheel } from "./caves.js";
import { BEYOND_LUCK, type CheckResult, resultOf } from "./checks.js";
import type { ClueNotes } from "./clue-notes.js";
import { hasUnknownClues } from "./clues.js";
import type { Game, Turn } from "./game.js";
import type { GameRunner } from "./runner.js";
import { isAt, type Step, walk } from "./walks.js";

/** Enough to catch, 99 times in 100, one hazard that is dealt to any of 10 rooms. */
const SEALED_STARTS = 44;
/** Dense caves also show rooms that are dealt to twice, so some are played even if every room has been seen to. */
const DENSE_GAMES = 24;
/** With the Wumpus, these fill every room but the first. */
const FULL = { spiders: SMALL / 2 - 1, pits: SMALL / 2 - 1 };

/** `safe-start`. A clue alone accuses only if the program's clues are sound. */
export async function checkStart(runner: GameRunner, notes: ClueNotes, areCluesSound: boolean): Promise<CheckResult> {
  const look = async (game: Game, first: Turn) => {
    if (first.state === "over") return { fault: "the game was over before the first move", shown: first };
    if (!isAt(first, 1)) return undefined;
    const [clue] = notes.sensed(first);
    if (!clue && areCluesSound) return { shown: first };
    const turn = await game.move(1);
    if (turn.state === "over") return { fault: "room 1, which led only to itself, held a deadly hazard", shown: turn };
    const fault = clue && `room 1 led only to itself and gave the clue ${clue.name}, so something was dealt to it`;
    return { fault: areCluesSound ? fault : undefined, shown: first };
  };
  const isMixed = (seen: { fault?: string }[]) => seen.some(({ fault }) => fault) && seen.some(({ fault }) => !fault);
  const starts = await runner.gather(SEALED_STARTS, () => runner.play(sealed(SMALL), look), isMixed);
  const bad = starts.find(({ fault }) => fault);
  if (bad?.fault && isMixed(starts)) return resultOf("fail", bad.fault, bad.shown);
  if (bad || starts.length < SEALED_STARTS / 2)
    return resultOf("unknown", "the program could not be played in a room that leads only to itself", bad?.shown);
  if (notes.hazards.length === 0 && notes.ending("died").length === 0)
    return resultOf("unknown", "no hazard was met anywhere");
  return resultOf("pass", `room 1 was empty in ${count(starts.length, "deal")}`);
}

/**
 * The first visit to each room in each deal. A program that is seeded by the clock repeats a deal for a whole second,
 * so a deal is taken to be new only once some room is seen to have changed.
 */
function freshVisits(notes: ClueNotes, size: number): Step[] {
  const deal = new Map<number, string>();
  return notes.steps.filter((step) => {
    if (step.size !== size) return false;
    const content = String([step.outcome === "safe", ...notes.sensed(step.before).map(({ phrase }) => phrase)]);
    if ((deal.get(step.room) ?? content) !== content) deal.clear();
    const isFresh = !deal.has(step.room);
    deal.set(step.room, content);
    return isFresh;
  });
}

/** `deals-everywhere`: each room of a small cave, and the rooms that only a larger one has. */
export async function checkSpread(runner: GameRunner, notes: ClueNotes, size: number): Promise<CheckResult> {
  const holds = (step: Step) => step.outcome === "died" || notes.sensed(step.before, notes.hazards).length > 0;
  // A death with no clue may be the work of bats, which would hide a room that the hazards never get.
  const hasBats = notes.ending("carried").length > 0 && !hasUnknownClues(notes) && notes.hazards.length > 0;
  const proves = (step: Step) => (hasBats ? notes.sensed(step.before, notes.hazards).length > 0 : holds(step));
  if (!notes.steps.some(holds)) return resultOf("unknown", "no hazard was met anywhere");
  // One of each kind is surely dealt, and rooms already found empty only raise the chance for the next.
  const hazards = Math.max(1, notes.hazards.length);
  const into = (cave: number, rooms: number[]) =>
    notes.steps.filter((step) => step.size === cave && rooms.includes(step.room));
  // Some programs keep the rooms next to the start empty, which the assignment does not forbid.
  const isStartSpared = !notes.steps.some((step) => step.before.isFirst && proves(step));
  const isBarren = (cave: number, rooms: number[]) => {
    const visits = freshVisits(notes, cave).filter(
      ({ room, before }) => rooms.includes(room) && !(isStartSpared && before.isFirst),
    );
    return !into(cave, rooms).some(proves) && (1 - hazards / (cave - 1)) ** visits.length < BEYOND_LUCK;
  };
  const high = span(SMALL + 1, Math.max(SMALL, size));
  const open = () => span(2, SMALL).filter((room) => !into(SMALL, [room]).some(proves) && !isBarren(SMALL, [room]));

  const explore = async (order: number[]) => notes.steps.push(...(await walk(runner, order)));
  const openFirst = (order: number[]) => {
    const first = open();
    return order.sort((a, b) => +first.includes(b) - +first.includes(a));
  };
  await runner.gather(DENSE_GAMES, () => explore(openFirst(runner.shuffled(SMALL))));
  // Walking on in one order shows soonest that the deal has changed.
  await runner.gather(
    80,
    () => explore(openFirst(span(2, SMALL))),
    () => open().length === 0,
  );
  const isHighSettled = () => high.length === 0 || into(size, high).some(proves) || isBarren(size, high);
  await runner.gather(20, () => explore(span(2, size).reverse()), isHighSettled);

  const barren = span(2, SMALL).filter((room) => isBarren(SMALL, [room]));
  const [cave, rooms] = barren.length > 0 ? [SMALL, barren] : [size, high];
  if (isBarren(cave, rooms)) {
    const visits = into(cave, rooms);
    const message = `in a cave of ${cave} rooms, ${roomList(rooms)} held no hazard in ${count(visits.length, "visit")}`;
    return resultOf("fail", message, visits.at(-1)?.after);
  }
  if (open().length > 0 || !isHighSettled())
    return resultOf(
      "unknown",
      `too few different deals were seen to judge ${roomList(open().length > 0 ? open() : high)}`,
    );
  const beyond = high.length > 0 ? `, and past room ${SMALL} in a larger one` : "";
  return resultOf("pass", `hazards were met in every other room of a cave of ${SMALL}${beyond}`);
}

/** A failure of `hazard-header`, if the program twice hangs on dealing a full cave. It may refuse one. */
export async function findFullCaveHang(runner: GameRunner): Promise<CheckResult | undefined> {
  const message = `the program hangs on the header "${SMALL} ${FULL.spiders} ${FULL.pits}", whose hazards just fit`;
  const start = () =>
    runner.play({ ...wheel(SMALL), counts: FULL }, (game) =>
      game.last.state === "hung" ? resultOf("fail", message, game) : undefined,
    );
  return (await start()) && start();
}
