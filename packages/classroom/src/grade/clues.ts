import { count, list } from "@cave/engine/wording";
import { ring, roomsIn, SMALL } from "./caves.js";
import { type CheckResult, resultOf } from "./checks.js";
import type { Clue, ClueNotes } from "./clue-notes.js";
import type { Game, Turn } from "./game.js";
import type { Lap } from "./laps.js";
import { isTooDeadlyForBats, kindsExpected, unwarnedDeaths } from "./learn-clues.js";
import type { GameRunner } from "./runner.js";
import { walkUntil } from "./walks.js";

/** Two of a kind are next door at the start of one game in 12, and sometimes later. */
const CROWDED_GAMES = 30;

const names = (clues: readonly Clue[]) => list(clues.map(({ name }) => name));

/** `clues`, from the corridors, where one room is next door, and the laps, where three are. */
export function checkClues(notes: ClueNotes, laps: readonly Lap[], size: number): CheckResult {
  const [unwarned] = unwarnedDeaths(notes, size);
  if (unwarned)
    return resultOf("fail", `room ${unwarned.room} was deadly, and there was no clue next door`, unwarned.after);
  const deadly = notes.clues.filter(({ effect }) => effect === "kills");
  for (const step of notes.ending("safe")) {
    const [clue] = notes.sensed(step.before, deadly);
    if (clue)
      return resultOf(
        "fail",
        `${clue.name} was given, but the only room next door, ${step.room}, was safe`,
        step.after,
      );
  }
  // A kind with several wordings would seem to come and go.
  for (const clue of deadly.length <= 3 && !hasUnknownClues(notes) ? deadly : []) {
    const turns = laps.flatMap((lap) => lap.boundsOn(clue).contradiction ?? []);
    const lap = laps.find((each) => each.boundsOn(clue).contradiction);
    if (!lap || turns.length < 2) continue;
    const room = turns[0].room ?? 1;
    const later = lap.viewAfter(room);
    const message = `${clue.name} was given in room ${room}, yet each room next door was safe, or gave no such clue from another side`;
    return resultOf("fail", message, later ?? turns[0]);
  }
  if (notes.hazards.length === 0) return resultOf("unknown", "no clue could be told from the program's other words");
  if (hasUnknownClues(notes))
    return resultOf("unknown", "some deaths followed words whose meaning could not be learned");
  const ambushed = laps.filter(({ ambush }) => ambush);
  const flights = laps.reduce((sum, lap) => sum + lap.flights, 0);
  if (
    isTooDeadlyForBats(
      ambushed.flatMap(({ ambush }) => ambush ?? []),
      flights,
      size,
    )
  )
    return resultOf("fail", `room ${ambushed[0].ambush} was deadly, but a room next to it gave no clue`, ambushed[0]);
  if (ambushed.length > flights + 4)
    return resultOf("unknown", "several deaths came with no clue, which may have been the work of bats", ambushed[0]);
  return resultOf("pass", `${names(notes.hazards)} came next to a hazard, and nowhere else`);
}

/** Whether many deaths came after no known clue, and not from bats. */
export function hasUnknownClues(notes: ClueNotes): boolean {
  const batPhrases = notes.batPhrases();
  const strange = notes
    .ending("died")
    .filter(({ before }) => notes.sensed(before).length === 0)
    .filter(({ after }) => !batPhrases.some((phrase) => after.phrases.includes(phrase)));
  return strange.length > (batPhrases.length > 0 ? 1.5 : 3) * notes.ending("carried").length;
}

/**
 * `one-clue-per-kind`. In a corridor three tunnels lead to one hazard, so a program that speaks once a tunnel shows
 * it there. Only two real hazards accuse it, though, since it may deal just one of that kind.
 */
export async function checkRepeats(
  runner: GameRunner,
  notes: ClueNotes,
  single: readonly Clue[],
  hasHeader: boolean,
): Promise<CheckResult> {
  if (notes.hazards.length === 0) return resultOf("unknown", "no clue could be told from the program's other words");
  const repeats = (turn: Turn, clue: Clue) =>
    notes.count(turn, clue.phrase) > Math.max(1, roomsIn(turn.text).filter((room) => room === turn.room).length);
  const suspects = notes.hazards.filter(
    (clue) => !single.includes(clue) && notes.steps.some(({ before }) => repeats(before, clue)),
  );
  // One that speaks once a hazard shows nothing in a corridor.
  const several = notes.hazards.filter((clue) => !single.includes(clue));
  const isRepeated = (view: Turn) => several.some((clue) => repeats(view, clue));
  const look = async (game: Game, first: Turn) => walkUntil(game, first, isRepeated, () => false);
  const cave = ring(SMALL, hasHeader ? { spiders: 2, pits: 2 } : undefined);
  const [view] = await runner.gather(
    suspects.length > 0 ? 90 : several.length > 0 ? CROWDED_GAMES : 0,
    () => runner.play(cave, look),
    (seen) => seen.length > 0,
  );
  const clue = view && several.find((each) => repeats(view, each));
  if (!clue && suspects.length === 0)
    return resultOf("pass", "no clue was repeated for a kind of which two can be next door");
  if (!clue) return resultOf("unknown", `${names(suspects)} comes once a tunnel, but two were never met next door`);
  return resultOf("fail", `${clue.name} was given ${count(notes.count(view, clue.phrase), "time")} in one room`, view);
}

/** `hazards-kill`. `suspects` are the clues of harmless rooms that are not known to be supply rooms. */
export function checkDeaths(
  runner: GameRunner,
  notes: ClueNotes,
  suspects: readonly Clue[],
  size: number,
): CheckResult {
  const deadly = notes.clues.filter(({ effect }) => effect === "kills");
  const survived = notes.ending("safe").find(({ before }) => notes.sensed(before, suspects).length > 0);
  if (survived) {
    const [{ name }] = notes.sensed(survived.before, suspects);
    return resultOf("fail", `the game went on in room ${survived.room}, which had the clue ${name}`, survived.after);
  }
  const kinds = deadly.length + Math.sign(unwarnedDeaths(notes, size).length);
  if (kinds < kindsExpected(runner))
    return resultOf("unknown", `only ${count(kinds, "kind")} of deadly room could be told apart`);
  return resultOf(
    "pass",
    `the game ended in each kind of deadly room, ${count(notes.ending("died").length, "time")} in all`,
  );
}
