// Changes to a tunnel cave's rooms, pins and tunnels. Rooms go by index, since a broken cave's numbers may repeat.
import { storable } from "../model/geometry.js";
import { hazardsOf, OCCUPANTS, type Occupant, renumberPins, roomsHolding } from "../model/hazards.js";
import { ok, type Result, refuse } from "../model/result.js";
import { EXITS, type Placement, type Point, type Room, type TunnelCave } from "../model/tunnel-cave.js";

/** A tunnel, by the indexes of the rooms at its ends. */
export interface Ends {
  readonly from: number;
  readonly to: number;
}

/** The cave with these pins, or with no `placement` at all if there are none. */
function withPins({ placement: _, ...cave }: TunnelCave, placement: Placement): TunnelCave {
  return OCCUPANTS.some((kind) => roomsHolding(placement, kind).length > 0) ? { ...cave, placement } : cave;
}

/** The cave with some fields of one room changed. */
export function changeRoom(cave: TunnelCave, index: number, change: Partial<Room>): TunnelCave {
  return { ...cave, rooms: cave.rooms.with(index, { ...cave.rooms[index], ...change }) };
}

/** A room's name and area. One that is left out stays as it is, and an empty one is removed. */
type Labels = Pick<Room, "name" | "area">;

/** Gives some rooms a name, an area or both. */
export function labelRooms(cave: TunnelCave, indexes: readonly number[], labels: Labels): TunnelCave {
  const rooms = [...cave.rooms];
  for (const index of indexes) {
    const { name: oldName, area: oldArea, ...room } = rooms[index];
    const { name = oldName, area = oldArea } = labels;
    rooms[index] = { ...room, ...(name && { name }), ...(area && { area }) };
  }
  return { ...cave, rooms };
}

/**
 * Makes a room the start, by swapping its number and its place in the list with those of the room with the lowest
 * number. Tunnels and pins follow their rooms. The start must be empty, so the new start loses any pin.
 */
export function makeStart(cave: TunnelCave, index: number): TunnelCave {
  const start = cave.rooms.reduce((lowest, { id }, at) => (id < cave.rooms[lowest].id ? at : lowest), 0);
  if (start === index) return cave;
  const [first, chosen] = [cave.rooms[start].id, cave.rooms[index].id];
  const renumber = (id: number): number => (id === first ? chosen : id === chosen ? first : id);
  const rooms = cave.rooms
    .with(start, { ...cave.rooms[index], id: first })
    .with(index, { ...cave.rooms[start], id: chosen })
    .map((room) => ({ ...room, tunnels: room.tunnels.map(renumber) }));
  const pins = renumberPins(cave.placement ?? {}, (id) => (id === chosen ? undefined : renumber(id)));
  return withPins({ ...cave, rooms }, pins);
}

/** Adds a room with no tunnels, at the end of the list. */
export function addRoom(cave: TunnelCave, position: Point | undefined, description: string): TunnelCave {
  const id = cave.rooms.reduce((highest, room) => Math.max(highest, room.id), 0) + 1;
  return {
    ...cave,
    rooms: [...cave.rooms, { id, tunnels: [], description, ...(position && { position: storable(position) }) }],
  };
}

/** Shifts some rooms across the map. */
export function moveRooms(cave: TunnelCave, indexes: readonly number[], by: Point): TunnelCave {
  const rooms = [...cave.rooms];
  for (const index of indexes) {
    const { x, y } = rooms[index].position ?? { x: 0, y: 0 };
    rooms[index] = { ...rooms[index], position: storable({ x: x + by.x, y: y + by.y }) };
  }
  return { ...cave, rooms };
}

/** Removes rooms with their tunnels and pins. The others close the gaps in the numbers, and keep their tunnels. */
export function deleteRooms(cave: TunnelCave, indexes: readonly number[]): TunnelCave {
  const doomed = new Set(indexes);
  const kept = cave.rooms.filter((_, index) => !doomed.has(index));
  const keptIds = new Set(kept.map(({ id }) => id));
  const gone = [...new Set(indexes.map((index) => cave.rooms[index].id))].filter((id) => !keptIds.has(id));
  const renumber = (id: number): number | undefined =>
    gone.includes(id) ? undefined : id - gone.filter((other) => other < id).length;
  const rooms = kept.map((room) => ({
    ...room,
    id: renumber(room.id) as number,
    tunnels: room.tunnels.flatMap((id) => renumber(id) ?? []),
  }));
  return withPins({ ...cave, rooms }, renumberPins(cave.placement ?? {}, renumber));
}

/** Pins something to a room, or frees the room. A count that is too low for its pins is raised. */
export function pinRoom(cave: TunnelCave, index: number, kind: Occupant | undefined): TunnelCave {
  const { id } = cave.rooms[index];
  const others = renumberPins(cave.placement ?? {}, (room) => (room === id ? undefined : room));
  if (kind === undefined) return withPins(cave, others);
  if (kind === "wumpus") return withPins(cave, { ...others, wumpus: id });
  const rooms = [...roomsHolding(others, kind), id].sort((first, second) => first - second);
  const pinned = withPins(cave, { ...others, [kind]: rooms });
  const isTooLow = (hazardsOf(cave)[kind] ?? rooms.length) < rooms.length;
  return isTooLow ? { ...pinned, hazards: { ...hazardsOf(cave), [kind]: rooms.length } } : pinned;
}

/** Whether both join the same two rooms, in either direction. */
export function isSameTunnel(first: Ends, second: Ends): boolean {
  return (
    (first.from === second.from && first.to === second.to) || (first.from === second.to && first.to === second.from)
  );
}

/** Digs a two-way tunnel, or a loop if both ends are one room. A one-way tunnel gets its missing end. */
export function digTunnel(cave: TunnelCave, { from, to }: Ends): Result<TunnelCave> {
  let dug = cave;
  for (const [index, { id: target }] of [
    [from, cave.rooms[to]],
    [to, cave.rooms[from]],
  ] as const) {
    const { id, tunnels } = dug.rooms[index];
    if (tunnels.includes(target)) continue;
    if (tunnels.length >= EXITS)
      return refuse("neighbour-count", `room ${id} has no free exit`, "remove one of its tunnels first.");
    dug = changeRoom(dug, index, { tunnels: [...tunnels, target] });
  }
  return dug === cave ? refuse("duplicate-tunnel", "that tunnel is already there", "choose another room.") : ok(dug);
}

/** Removes a tunnel from both of its ends. */
export function removeTunnel(cave: TunnelCave, { from, to }: Ends): TunnelCave {
  const without = (current: TunnelCave, index: number, other: number): TunnelCave =>
    changeRoom(current, index, { tunnels: current.rooms[index].tunnels.filter((id) => id !== cave.rooms[other].id) });
  return without(without(cave, from, to), to, from);
}

/** Leads a room's tunnel to another room, at this end only. It keeps its place in the room's list. */
export function redirect(cave: TunnelCave, { from, to }: Ends, target: number): TunnelCave {
  const tunnels = cave.rooms[from].tunnels.map((id) => (id === cave.rooms[to].id ? cave.rooms[target].id : id));
  return changeRoom(cave, from, { tunnels });
}
