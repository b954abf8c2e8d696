import { amountOf } from "../../model/hazards.js";
import { numberAndName, wordsOf } from "../../model/words.js";
import { type Chances, deathRisk, isSafe, rideRisk } from "../../play/bots/tunnel-risks.js";
import { STAYS, weighView, yobDeathRisk, yobRideRisk } from "../../play/bots/yob-risks.js";
import { CLUES, type Clue, type Sighting } from "../../play/tunnels/state.js";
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
  for (const sighting of fewestCluesFirst) {
    const next = sighting.room;
    const clues = isFresh(sighting, view) ? sighting.clues : [...sighting.clues, "wumpus"];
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

function rideRiskIn(view: TunnelView): number {
  return view.rules === "yob" ? yobRideRisk(view) : rideRisk(view.hazards, view.roomCount);
}

function riskOf(chances: Chances, view: TunnelView): number {
  const risk = view.rules === "yob" ? yobDeathRisk(chances, view) : deathRisk(chances, rideRiskIn(view));
  return settled(Math.min(1, risk));
}

/** Whether what the player smelled in a room, or did not, still tells where the Wumpus is. */
function isFresh({ room }: Sighting, { sinceWaking }: TunnelView): boolean {
  return sinceWaking?.includes(room) ?? true;
}

/** Why a room may hold these dangers. */
function signsOf(room: number, possible: readonly Clue[], view: TunnelView, neighbours: readonly Sighting[]): string {
  const words = wordsOf(view);
  if (view.batRooms.includes(room))
    return `you have met ${words.bats.name === words.bats.plural ? "them" : "it"} there`;
  const sensed = (clues: readonly Clue[], where: readonly Sighting[]): string =>
    `${list(clues.map((clue) => words[clue].clueName))} in ${roomList(where.map((sighting) => sighting.room))}`;
  const fresh = neighbours.filter((sighting) => isFresh(sighting, view));
  if (fresh.length === neighbours.length || !possible.includes("wumpus")) return sensed(possible, neighbours);
  const lasting = possible.filter((clue) => clue !== "wumpus");
  const smell = fresh.length > 0 ? sensed(["wumpus"], fresh) : `${words.wumpus.name} may have moved there`;
  return lasting.length > 0 ? `${sensed(lasting, neighbours)}, and ${smell}` : smell;
}

function describeRisk(room: number, chances: Chances, view: TunnelView, neighbours: readonly Sighting[]): string {
  if (isSafe(chances)) return `room ${named(room, view)} is safe: ${whySafe(room, view, neighbours)}`;
  const possible = CLUES.filter((_, kind) => chances[kind] > 0);
  const ride = `, whose ride kills ${percent(rideRiskIn(view))} of the time`;
  const wakes = view.rules === "yob" ? `, which attacks ${percent(STAYS)} of the time` : "";
  const after: Partial<Record<Clue, string>> = { bats: ride, wumpus: wakes };
  const causes = possible
    .toSorted((first, second) => Number(first === "bats") - Number(second === "bats"))
    .map((clue) => `${wordsOf(view)[clue].name} ${percent(chances[CLUES.indexOf(clue)])}${after[clue] ?? ""}`)
    .join(", ");
  const signs = signsOf(room, possible, view, neighbours);
  return `room ${named(room, view)} is ${percent(riskOf(chances, view))} deadly (${causes}): ${signs}`;
}

/** Each reachable room's true risk, over all deals that fit the view. Equal views give equal hints. */
export function hintForTunnels(view: TunnelView): Hint<number> {
  const { chances, isExact } = weighView(view);
  const visited = new Set(view.seen.map(({ room }) => room));
  const smelled = new Set(view.seen.flatMap(({ clues, tunnels }) => (clues.includes("wumpus") ? tunnels : [])));
  // A woken Wumpus can be in a visited room, but nobody walks in on it without smelling it first.
  const isWorthTelling = (room: number, here: Chances): boolean =>
    !visited.has(room) || (smelled.has(room) && !isSafe(here));
  const near = withinWalk(view);
  const reachable = new Set(near.flatMap(({ tunnels }) => tunnels));
  const places = [...chances]
    .filter(([room, here]) => reachable.has(room) && isWorthTelling(room, here))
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
  // Under Yob's rules the first miss wakes the Wumpus.
  const sureShots = view.rules === "yob" ? 1 : view.arrows;
  const isSureWin = nextToWumpus !== undefined && wumpusPlaces.length <= sureShots;
  const shot =
    isSureWin &&
    `${capitalised(wordsOf(view).wumpus.name)} is in room ${list(
      wumpusPlaces.map((room) => named(room, view)),
      "or",
    )}. Shoot ${wumpusPlaces.length > 1 ? "into each" : "it"} from room ${nextToWumpus.room}, and you win.`;
  const whyInexact =
    view.sinceWaking &&
    `These are estimates, because ${wordsOf(view).wumpus.name} may have taken tunnels that you have not seen.`;
  return { places: places.sort(bySafety), ...(shot && { shot }), isExact, ...(whyInexact && { whyInexact }) };
}
