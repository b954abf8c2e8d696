// A design can hold more than its file's format can, such as positions. These functions carry that data between them.

import { FORMATS, type Format } from "@cave/engine/formats";
import { type Cave, EXTRA_KINDS, type GridCave, hazardsOf, type Room, type TunnelCave } from "@cave/engine/model";

const ROOM_KEYS: readonly ((room: Room) => string | number)[] = [
  ({ id, description }) => `${id} ${description}`,
  ({ id, description }) => description || id,
  ({ id }) => id,
];

/** Pairs each room with its earlier version. Fixes renumber rooms, so descriptions are tried before numbers. */
function matchEarlierRooms(rooms: readonly Room[], earlier: readonly Room[]): Map<Room, Room> {
  const pairs = new Map<Room, Room>();
  for (const keyOf of ROOM_KEYS) {
    const taken = new Set(pairs.values());
    const free = new Map<string | number, Room[]>();
    for (const room of earlier.filter((each) => !taken.has(each)))
      free.set(keyOf(room), [...(free.get(keyOf(room)) ?? []), room]);
    for (const room of rooms) {
      const was = pairs.has(room) ? undefined : free.get(keyOf(room))?.shift();
      if (was) pairs.set(room, was);
    }
  }
  return pairs;
}

/** How much of two caves must agree for one to be a version of the other. */
const LEAST_SHARE = 2 / 3;

function thingsIn({ wumpus, gold, pits }: GridCave): string[] {
  return [`wumpus ${wumpus}`, `gold ${gold}`, ...pits.map((cell) => `pit ${cell}`)];
}

/**
 * Whether a cave is a version of an earlier one, and not a new cave in its place. A room's tunnels and its description
 * count equally, because new caves of one shape share their tunnels, and generated caves share some descriptions.
 */
export function isSameCave(cave: Cave, earlier: Cave): boolean {
  if (cave.kind === "grid" || earlier.kind === "grid") {
    if (cave.kind !== "grid" || earlier.kind !== "grid") return false;
    const [now, before] = [thingsIn(cave), new Set(thingsIn(earlier))];
    return now.filter((thing) => before.has(thing)).length >= LEAST_SHARE * Math.min(now.length, before.size);
  }
  const pairs = [...matchEarlierRooms(cave.rooms, earlier.rooms)];
  const numbers = new Map(pairs.map(([room, was]) => [room.id, was.id]));
  const agreements = pairs.flatMap(([room, was]) => {
    const hasSameTunnels = room.tunnels.every((to) => was.tunnels.includes(numbers.get(to) ?? 0));
    return [hasSameTunnels, room.description ? room.description === was.description : hasSameTunnels];
  });
  const compared = 2 * Math.min(cave.rooms.length, earlier.rooms.length);
  return compared > 0 && agreements.filter(Boolean).length >= LEAST_SHARE * compared;
}

/** Gives rooms without a position the one that they had in an earlier cave. */
export function inheritPositions(cave: TunnelCave, earlier: TunnelCave): TunnelCave {
  const pairs = matchEarlierRooms(cave.rooms, earlier.rooms);
  const rooms = cave.rooms.map((room) => {
    const position = room.position ?? pairs.get(room)?.position;
    return position ? { ...room, position } : room;
  });
  return { ...cave, rooms };
}

function inheritPins(cave: TunnelCave, earlier: TunnelCave): TunnelCave["placement"] {
  const numbers = new Map([...matchEarlierRooms(cave.rooms, earlier.rooms)].map(([room, was]) => [was.id, room.id]));
  const follow = (id: number): number => numbers.get(id) ?? id;
  const pins = Object.entries(earlier.placement ?? {}) as [string, number | number[]][];
  return Object.fromEntries(
    pins.map(([what, where]) => [what, Array.isArray(where) ? where.map(follow) : follow(where)]),
  );
}

/** The texts of a room, each with the name that a format's `holds` has for it. */
const ROOM_TEXTS = [
  ["description", "descriptions"],
  ["name", "roomNames"],
  ["area", "areas"],
] as const;

/** The rooms, with these texts taken from their earlier versions. */
function inheritTexts({ rooms }: TunnelCave, earlier: TunnelCave, keys: (typeof ROOM_TEXTS)[number][0][]): Room[] {
  const pairs = matchEarlierRooms(rooms, earlier.rooms);
  return rooms.map((room) => {
    const was = pairs.get(room);
    const inherited = keys.flatMap((key) => (was?.[key] || key === "description" ? [[key, was?.[key] ?? ""]] : []));
    return { ...room, ...Object.fromEntries(inherited) };
  });
}

/** A cave that was read from a file, plus whatever its format cannot store, copied from `before`. */
export function withUnwritten(cave: Cave, format: Format, before: Cave): Cave {
  const { holds } = FORMATS[format];
  if (holds === "all" || cave.kind !== before.kind) return cave;
  if (cave.kind === "grid" || before.kind === "grid") {
    // Only the file decides where things are. If it leaves them out, they are gone.
    const { start: _start, moreWumpuses: _wumpuses, moreGold: _gold, ...unwritten } = before as GridCave;
    return { ...unwritten, ...cave };
  }
  const { hazards: _, name, ...unwritten } = before;
  // A one-number header gives no counts, but the count of an extra hazard cannot be stored without the others.
  const hasOwnCounts = EXTRA_KINDS.some((kind) => before.hazards?.[kind] !== undefined);
  const hazards = FORMATS[format].isFreeText
    ? (cave.hazards || hasOwnCounts) && { ...before.hazards, ...hazardsOf(cave) }
    : (holds.includes("hazards") ? cave : before).hazards;
  const lackedTexts = ROOM_TEXTS.flatMap(([key, part]) => (holds.includes(part) ? [] : key));
  return {
    ...unwritten,
    ...(name !== undefined && !holds.includes("name") && { name }),
    ...(before.placement && { placement: inheritPins(cave, before) }),
    ...cave,
    ...(hazards && { hazards }),
    rooms: inheritTexts(cave, before, lackedTexts),
  };
}

/** A cave without the descriptions and counts that its file has no place for, so that the two can be compared. */
export function withoutUnwritten(cave: Cave, format: Format, inFile: Cave): Cave {
  const { holds } = FORMATS[format];
  if (holds === "all" || cave.kind === "grid" || inFile.kind === "grid") return cave;
  return {
    ...cave,
    ...(!holds.includes("hazards") && { hazards: inFile.hazards }),
    ...(!holds.includes("descriptions") && { rooms: cave.rooms.map((room) => ({ ...room, description: "" })) }),
  };
}

const placeOf = ({ position }: Room): string => `${position?.x} ${position?.y}`;

/**
 * An edited cave as its file should have it. Until the user moves a room, the positions are the file's own, or
 * none, and not those that the editor chose.
 */
export function withFilePositions(cave: Cave, before: Cave, inFile: Cave): Cave {
  if (cave.kind === "grid" || before.kind === "grid" || inFile.kind === "grid") return cave;
  const pairs = matchEarlierRooms(before.rooms, inFile.rooms);
  const written = new Map(before.rooms.map((room) => [placeOf(room), pairs.get(room)?.position]));
  if (cave.rooms.length === before.rooms.length && cave.rooms.some((room) => !written.has(placeOf(room)))) return cave;
  const hasAll = inFile.rooms.every(({ position }) => position);
  const rooms = cave.rooms.map((room) => {
    const { position: own, ...unplaced } = room;
    const position = written.get(placeOf(room)) ?? (hasAll ? own : undefined);
    return position ? { ...room, position } : unplaced;
  });
  return { ...cave, rooms };
}
