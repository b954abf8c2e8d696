import { validateCave } from "../check/validate.js";
import { between, distance, distanceToSegment, outFrom, segmentsCross } from "../model/geometry.js";
import type { Random } from "../model/random.js";
import { ok, type Result, refuse } from "../model/result.js";
import { type Point, type TunnelCave, tunnelsOf } from "../model/tunnel-cave.js";
import { addRoom, changeRoom, type Ends, isSameTunnel, redirect } from "./tunnel-cave.js";

// Both edits here keep a valid cave valid. Each works on two tunnels, and picks those that were not chosen.

const NEAREST_PARTNERS = 12;
const FIRST_CHOICES = 12;
const ENOUGH_SPACE = 70;

function at(cave: TunnelCave, index: number): Point {
  return cave.rooms[index].position ?? { x: 0, y: 0 };
}

function middle(cave: TunnelCave, { from, to }: Ends): Point {
  return between(at(cave, from), at(cave, to));
}

function sharesRoom(first: Ends, second: Ends): boolean {
  return [first.from, first.to].some((end) => end === second.from || end === second.to);
}

function twoWayTunnels(cave: TunnelCave): Ends[] {
  return tunnelsOf(cave).filter(({ from, to, isOneWay }) => from !== to && !isOneWay);
}

/** The pairs of two-way tunnels to try, the likeliest first. */
function candidatePairs(cave: TunnelCave, chosen: readonly Ends[], random: Random): [Ends, Ends][] {
  const plain = twoWayTunnels(cave);
  if (chosen.length > 2 || !chosen.every((ends) => plain.some((tunnel) => isSameTunnel(tunnel, ends)))) return [];
  if (chosen.length === 2) return [[chosen[0], chosen[1]]];
  const firsts = chosen.length === 1 ? chosen : random.shuffle([...plain]).slice(0, FIRST_CHOICES);
  return firsts.flatMap((first) => {
    const gap = (other: Ends): number => distance(middle(cave, first), middle(cave, other));
    const partners = plain.filter((other) => !isSameTunnel(other, first)).sort((a, b) => gap(a) - gap(b));
    return partners.slice(0, NEAREST_PARTNERS).map((second): [Ends, Ends] => [first, second]);
  });
}

/** The place on or just beside a tunnel that has the most space from rooms and from other tunnels. */
function clearSpot(cave: TunnelCave, all: readonly Ends[], ends: Ends): { point: Point; space: number } {
  const [from, to] = [at(cave, ends.from), at(cave, ends.to)];
  const reach = distance(from, to) + 2 * ENOUGH_SPACE;
  const rooms = cave.rooms.map((_, index) => at(cave, index)).filter((room) => distance(room, from) < reach);
  const tunnels = all.filter(
    (other) => !isSameTunnel(other, ends) && distanceToSegment(from, at(cave, other.from), at(cave, other.to)) < reach,
  );
  const across = Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
  let best = { point: between(from, to), space: -1 };
  for (const aside of [0, 25, -25, 50, -50]) {
    for (const share of [0.5, 0.38, 0.62, 0.26, 0.74]) {
      const point = outFrom(between(from, to, share), across, aside);
      const gaps = [
        ...rooms.map((room) => distance(room, point)),
        ...tunnels.map((other) => 2 * distanceToSegment(point, at(cave, other.from), at(cave, other.to))),
      ];
      const space = gaps.reduce((least, gap) => Math.min(least, gap), ENOUGH_SPACE);
      if (space > best.space) best = { point, space };
    }
  }
  return best;
}

/** Puts a new room in each of two tunnels, and joins the two. */
export function growCave(
  cave: TunnelCave,
  chosen: readonly Ends[],
  describe: (cave: TunnelCave) => string,
  random: Random,
): Result<TunnelCave> {
  const all = tunnelsOf(cave);
  // The new tunnel should cross nothing, and the new rooms should have space.
  const merit = ([first, second]: readonly Ends[]): number => {
    const [start, end] = [middle(cave, first), middle(cave, second)];
    const crossed = all.filter(
      (other) =>
        !isSameTunnel(other, first) &&
        !isSameTunnel(other, second) &&
        segmentsCross(start, end, at(cave, other.from), at(cave, other.to)),
    );
    const space = Math.min(distance(start, end), clearSpot(cave, all, first).space, clearSpot(cave, all, second).space);
    return space / (1 + 3 * crossed.length + Number(sharesRoom(first, second)) / 2);
  };
  const ranked = candidatePairs(cave, chosen, random).map((pair) => ({ pair, merit: merit(pair) }));
  const pair = ranked.sort((a, b) => b.merit - a.merit)[0]?.pair;
  if (!pair)
    return refuse(
      "bad-request",
      "to grow, the cave needs two two-way tunnels that are not loops",
      "select two such tunnels, or none.",
    );

  let grown = cave;
  for (const [order, { from, to }] of pair.entries()) {
    const index = grown.rooms.length;
    grown = addRoom(grown, clearSpot(grown, tunnelsOf(grown), { from, to }).point, describe(grown));
    const otherNewRoom = grown.rooms[index].id + (order === 0 ? 1 : -1);
    grown = changeRoom(grown, index, { tunnels: [cave.rooms[from].id, cave.rooms[to].id, otherNewRoom] });
    grown = redirect(redirect(grown, { from, to }, index), { from: to, to: from }, index);
  }
  return ok(grown);
}

/** Turns the tunnels a–b and c–d into a–c and b–d. */
function crossOver(cave: TunnelCave, { from: a, to: b }: Ends, { from: c, to: d }: Ends): TunnelCave {
  const moves = [
    [a, b, c],
    [b, a, d],
    [c, d, a],
    [d, c, b],
  ];
  return moves.reduce((current, [from, to, target]) => redirect(current, { from, to }, target), cave);
}

/** Swaps the ends of two tunnels, in whichever way adds no error and makes the shorter tunnels. */
export function swapTunnels(cave: TunnelCave, chosen: readonly Ends[], random: Random): Result<TunnelCave> {
  const errorsIn = (candidate: TunnelCave): number => validateCave(candidate, { limit: 0 }).counts.error;
  const errorsBefore = errorsIn(cave);
  const lists = (from: number, to: number): boolean => cave.rooms[from].tunnels.includes(cave.rooms[to].id);
  for (const [first, second] of candidatePairs(cave, chosen, random)) {
    if (sharesRoom(first, second)) continue;
    const length = ({ from, to }: Ends): number =>
      distance(at(cave, first.from), at(cave, from)) + distance(at(cave, first.to), at(cave, to));
    for (const way of [second, { from: second.to, to: second.from }].sort((a, b) => length(a) - length(b))) {
      if (lists(first.from, way.from) || lists(first.to, way.to)) continue;
      const swapped = crossOver(cave, first, way);
      if (errorsIn(swapped) <= errorsBefore) return ok(swapped);
    }
  }
  const message = "swapping these tunnels would join two rooms twice, or cut some rooms off";
  return refuse("bad-request", message, "select two two-way tunnels that share no room.");
}

/** Two tunnels a–b and c–d, to become a–c and b–d. */
export type Swap = readonly [Ends, Ends];

/** Every swap of two-way tunnels that doubles no tunnel. Some may cut rooms off. */
export function swapsOf(cave: TunnelCave): Swap[] {
  const plain = twoWayTunnels(cave);
  const lists = (from: number, to: number): boolean => cave.rooms[from].tunnels.includes(cave.rooms[to].id);
  const areApart = (one: number, other: number): boolean => !lists(one, other) && !lists(other, one);
  const swaps: Swap[] = [];
  for (const [index, first] of plain.entries())
    for (const second of plain.slice(index + 1)) {
      if (sharesRoom(first, second)) continue;
      for (const way of [second, { from: second.to, to: second.from }])
        if (areApart(first.from, way.from) && areApart(first.to, way.to)) swaps.push([first, way]);
    }
  return swaps;
}

/** The cave after one of `swapsOf`. */
export function withSwap(cave: TunnelCave, [first, second]: Swap): TunnelCave {
  return crossOver(cave, first, second);
}
