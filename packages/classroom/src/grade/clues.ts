import { count, list } from "@cave/engine/wording";
import { ring, roomsIn, SMALL } from "./caves.js";
import type { Game, Turn } from "./game.js";
import type { Lap } from "./laps.js";
import type { Clue, Lore } from "./lore.js";
import { isTooDeadlyForBats, kindsExpected, unwarnedDeaths } from "./survey.js";
import type { Table } from "./table.js";
import { type Verdict, verdict } from "./verdict.js";
import { walkUntil } from "./walks.js";

/** Two of a kind are next door at the start of one game in 12, and sometimes later. */
const CROWDED_GAMES = 30;

const names = (clues: readonly Clue[]) => list(clues.map(({ name }) => name));

/** `clues`, from the corridors, where one room is next door, and the laps, where three are. */
export function checkClues(lore: Lore, laps: readonly Lap[], size: number): Verdict {
  const [unwarned] = unwarnedDeaths(lore, size);
  if (unwarned)
    return verdict("fail", `room ${unwarned.room} was deadly, and there was no clue next door`, unwarned.after);
  const deadly = lore.clues.filter(({ effect }) => effect === "kills");
  for (const step of lore.ending("safe")) {
    const [clue] = lore.sensed(step.before, deadly);
    if (clue)
      return verdict("fail", `${clue.name} was given, but the only room next door, ${step.room}, was safe`, step.after);
  }
  // A kind with several wordings would seem to come and go.
  for (const clue of deadly.length <= 3 && !hasUnknownClues(lore) ? deadly : []) {
    const turns = laps.flatMap((lap) => lap.tally(clue).contradiction ?? []);
    const lap = laps.find((each) => each.tally(clue).contradiction);
    if (!lap || turns.length < 2) continue;
    const room = turns[0].room ?? 1;
    const later = lap.viewAfter(room);
    const message = `${clue.name} was given in room ${room}, yet each room next door was safe, or gave no such clue from another side`;
    return verdict("fail", message, later ?? turns[0]);
  }
  if (lore.hazards.length === 0) return verdict("unknown", "no clue could be told from the program's other words");
  if (hasUnknownClues(lore)) return verdict("unknown", "some deaths followed words whose meaning could not be learned");
  const ambushed = laps.filter(({ ambush }) => ambush);
  const flights = laps.reduce((sum, lap) => sum + lap.flights, 0);
  if (
    isTooDeadlyForBats(
      ambushed.flatMap(({ ambush }) => ambush ?? []),
      flights,
      size,
    )
  )
    return verdict("fail", `room ${ambushed[0].ambush} was deadly, but a room next to it gave no clue`, ambushed[0]);
  if (ambushed.length > flights + 4)
    return verdict("unknown", "several deaths came with no clue, which may have been the work of bats", ambushed[0]);
  return verdict("pass", `${names(lore.hazards)} came next to a hazard, and nowhere else`);
}

/** Whether many deaths came after no known clue, and not from bats. */
export function hasUnknownClues(lore: Lore): boolean {
  const batPhrases = lore.batPhrases();
  const strange = lore
    .ending("died")
    .filter(({ before }) => lore.sensed(before).length === 0)
    .filter(({ after }) => !batPhrases.some((phrase) => after.phrases.includes(phrase)));
  return strange.length > (batPhrases.length > 0 ? 1.5 : 3) * lore.ending("carried").length;
}

/**
 * `one-clue-per-kind`. In a corridor three tunnels lead to one hazard, so a program that speaks once a tunnel shows
 * it there. Only two real hazards accuse it, though, since it may deal just one of that kind.
 */
export async function checkRepeats(
  table: Table,
  lore: Lore,
  single: readonly Clue[],
  hasHeader: boolean,
): Promise<Verdict> {
  if (lore.hazards.length === 0) return verdict("unknown", "no clue could be told from the program's other words");
  const repeats = (turn: Turn, clue: Clue) =>
    lore.count(turn, clue.phrase) > Math.max(1, roomsIn(turn.text).filter((room) => room === turn.room).length);
  const suspects = lore.hazards.filter(
    (clue) => !single.includes(clue) && lore.steps.some(({ before }) => repeats(before, clue)),
  );
  // One that speaks once a hazard shows nothing in a corridor.
  const several = lore.hazards.filter((clue) => !single.includes(clue));
  const isRepeated = (view: Turn) => several.some((clue) => repeats(view, clue));
  const look = async (game: Game, first: Turn) => walkUntil(game, first, isRepeated, () => false);
  const cave = ring(SMALL, hasHeader ? { spiders: 2, pits: 2 } : undefined);
  const [view] = await table.gather(
    suspects.length > 0 ? 90 : several.length > 0 ? CROWDED_GAMES : 0,
    () => table.play(cave, look),
    (seen) => seen.length > 0,
  );
  const clue = view && several.find((each) => repeats(view, each));
  if (!clue && suspects.length === 0)
    return verdict("pass", "no clue was repeated for a kind of which two can be next door");
  if (!clue) return verdict("unknown", `${names(suspects)} comes once a tunnel, but two were never met next door`);
  return verdict("fail", `${clue.name} was given ${count(lore.count(view, clue.phrase), "time")} in one room`, view);
}

/** `hazards-kill`. `suspects` are the clues of harmless rooms that are not known to be supply rooms. */
export function checkDeaths(table: Table, lore: Lore, suspects: readonly Clue[], size: number): Verdict {
  const deadly = lore.clues.filter(({ effect }) => effect === "kills");
  const survived = lore.ending("safe").find(({ before }) => lore.sensed(before, suspects).length > 0);
  if (survived) {
    const [{ name }] = lore.sensed(survived.before, suspects);
    return verdict("fail", `the game went on in room ${survived.room}, which had the clue ${name}`, survived.after);
  }
  const kinds = deadly.length + Math.sign(unwarnedDeaths(lore, size).length);
  if (kinds < kindsExpected(table))
    return verdict("unknown", `only ${count(kinds, "kind")} of deadly room could be told apart`);
  return verdict(
    "pass",
    `the game ended in each kind of deadly room, ${count(lore.ending("died").length, "time")} in all`,
  );
}
