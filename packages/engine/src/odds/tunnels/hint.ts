import { amountOf } from "../../model/hazards.js";
import { numberAndName, wordsOf } from "../../model/words.js";
import { type Chances, DANGER, deathRisk, isSafe, rideRisk, weighRooms } from "../../play/bots/tunnel-risks.js";
import { CLUES, type Sighting } from "../../play/tunnels/state.js";
import type { TunnelView } from "../../play/tunnels/view.js";
import { capitalised, list, roomList } from "../../wording/phrases.js";
import { bySafety, type Hint, percent, settled } from "../hint.js";

/** The visited rooms that the player can walk to without passing through any other. */
function withinWalk({ room, seen }: TunnelView): Sighting[] {
  const sightings = new Map(seen.map((sighting) => [sighting.room, sighting]));
  const reached = new Set([room]);
  for (const each of reached)
    for (const next of sightings.get(each)?.tunnels ?? []) if (sightings.has(next)) reached.add(next);
  return seen.filter((sighting) => reached.has(sighting.room));
}

function named(room: number, { names }: TunnelView): string {
  return numberAndName(room, names?.[room]);
}

function whySafe(room: number, view: TunnelView, neighbours: readonly Sighting[]): string {
  let dangers = CLUES.filter((clue) => amountOf(view.hazards, clue) > 0);
  const reasons: string[] = [];
  const fewestCluesFirst = neighbours.toSorted((first, second) => first.clues.length - second.clues.length);
  for (const { room: next, clues } of fewestCluesFirst) {
    const absent = dangers.filter((clue) => !clues.includes(clue)).map((clue) => wordsOf(view)[clue].clueName);
    if (absent.length > 0) reasons.push(`no ${list(absent, "or")} in room ${next}`);
    dangers = dangers.filter((clue) => clues.includes(clue));
  }
  for (const clue of dangers) {
    const isMiss = clue === "wumpus" && view.missed.includes(room);
    const { unit, name } = wordsOf(view)[clue];
    reasons.push(
      isMiss ? `your ${wordsOf(view).arrow.noun} found no ${unit} there` : `the other clues rule out ${name} there`,
    );
  }
  return reasons.join(", and ");
}

function riskOf(chances: Chances, { hazards, roomCount }: TunnelView): number {
  return settled(Math.min(1, deathRisk(chances, rideRisk(hazards, roomCount))));
}

function describeRisk(room: number, chances: Chances, view: TunnelView, neighbours: readonly Sighting[]): string {
  if (isSafe(chances)) return `room ${named(room, view)} is safe: ${whySafe(room, view, neighbours)}`;
  const possible = CLUES.filter((_, kind) => chances[kind] > 0);
  const ride = `, whose ride kills ${percent(rideRisk(view.hazards, view.roomCount))} of the time`;
  const causes = possible
    .toSorted((first, second) => Number(first === "bats") - Number(second === "bats"))
    .map((clue) => `${wordsOf(view)[clue].name} ${percent(chances[CLUES.indexOf(clue)])}${clue === "bats" ? ride : ""}`)
    .join(", ");
  const { bats } = wordsOf(view);
  const signs = view.batRooms.includes(room)
    ? `you have met ${bats.name === bats.plural ? "them" : "it"} there`
    : `${list(possible.map((clue) => wordsOf(view)[clue].clueName))} in ${roomList(neighbours.map((sighting) => sighting.room))}`;
  return `room ${named(room, view)} is ${percent(riskOf(chances, view))} deadly (${causes}): ${signs}`;
}

/** The hint for a game where the Wumpus moves. It names only the rooms proved safe since the Wumpus last woke. */
function hintWithoutRisks(view: TunnelView): Hint<number> {
  const fresh = view.seen.filter(({ room }) => view.sinceWaking?.includes(room) ?? true);
  const known = new Set(view.seen.map(({ room }) => room));
  const reachable = new Set(withinWalk({ ...view, seen: fresh }).flatMap(({ tunnels }) => tunnels));
  const places = [...reachable]
    .sort((first, second) => first - second)
    .flatMap((room) => {
      const neighbours = fresh.filter(({ tunnels }) => tunnels.includes(room));
      if (known.has(room) || CLUES.some((clue) => neighbours.every(({ clues }) => clues.includes(clue)))) return [];
      const message = `room ${named(room, view)} is safe: ${whySafe(room, view, neighbours)}`;
      return { place: room, risk: 0, isSafe: true, message };
    });
  const notComputed = `Risks are not computed under Yob's rules, where ${wordsOf(view).wumpus.name} moves.`;
  return { places, isExact: true, notComputed };
}

/** Each reachable room's true risk, over all deals that fit the view. Equal views give equal hints. */
export function hintForTunnels(view: TunnelView): Hint<number> {
  if (view.rules === "yob") return hintWithoutRisks(view);
  const seen = view.seen.map(({ room, tunnels, clues }) => ({
    room,
    tunnels,
    clues: clues.reduce((bits, clue) => bits | DANGER[clue], 0),
  }));
  const { chances, isExact } = weighRooms({ ...view, seen });
  const onlyBats = CLUES.map((clue) => Number(clue === "bats"));
  for (const room of view.batRooms) chances.set(room, onlyBats);
  const near = withinWalk(view);
  const reachable = new Set(near.flatMap(({ tunnels }) => tunnels));
  const places = [...chances]
    .filter(([room]) => reachable.has(room))
    .sort(([first], [second]) => first - second)
    .map(([room, here]) => {
      const neighbours = view.seen.filter(({ tunnels }) => tunnels.includes(room));
      const message = describeRisk(room, here, view, neighbours);
      return { place: room, risk: riskOf(here, view), isSafe: isSafe(here), message };
    });

  const nextToWumpus = near.find(({ clues }) => clues.includes("wumpus"));
  const wumpusPlaces = [...new Set(nextToWumpus?.tunnels)].filter(
    (room) => (chances.get(room)?.[CLUES.indexOf("wumpus")] ?? 0) > 0,
  );
  const isSureWin = nextToWumpus !== undefined && wumpusPlaces.length <= view.arrows;
  const shot =
    isSureWin &&
    `${capitalised(wordsOf(view).wumpus.name)} is in room ${list(
      wumpusPlaces.map((room) => named(room, view)),
      "or",
    )}. Shoot ${wumpusPlaces.length > 1 ? "into each" : "it"} from room ${nextToWumpus.room}, and you win.`;
  return { places: places.sort(bySafety), ...(shot && { shot }), isExact };
}
