import { type Cave, changeRoom, MIN_ROOMS, type TunnelCave, unusedDescription } from "@cave/engine/caves";
import { type Code, type Diagnostic, type Repair, repairCave } from "@cave/engine/files";
import { commit, design } from "./editor.js";
import { fillPositions } from "./positions.js";

const BY_ROOM: readonly Code[] = [
  "neighbour-count",
  "unknown-room",
  "duplicate-tunnel",
  "self-tunnel",
  "one-way-tunnel",
];
const BY_NUMBERS: readonly Code[] = ["room-count", "room-number", "duplicate-room"];
const WHOLE: readonly Code[] = ["unreachable-room", "duplicate-pit", "pit-off-grid"];

function withEnoughRooms(cave: TunnelCave): TunnelCave {
  const rooms = [...cave.rooms];
  while (rooms.length < MIN_ROOMS)
    rooms.push({
      id: Math.max(0, ...rooms.map(({ id }) => id)) + 1,
      tunnels: [],
      description: unusedDescription(rooms),
    });
  return fillPositions({ ...cave, rooms });
}

/** Repairs the present design, wholly or in part. A cave with too few rooms gets more. */
export function planRepair(): Repair {
  const { cave } = design.value;
  if (cave.kind === "grid") return repairCave(cave);
  const draft = withEnoughRooms(cave);
  const repair = repairCave(draft);
  const added = draft.rooms.slice(cave.rooms.length);
  const changes = [
    ...added.map(({ id }) => ({ message: `added room ${id}, since a cave needs four`, isEntry: false })),
    ...repair.changes,
  ];
  return { ...repair, changes, cave: fillPositions(repair.cave) };
}

/** Makes a repaired cave the present, in one step. Its source is written afresh, in the standard layout. */
export function applyRepair(cave: Cave): void {
  commit({ ...design.value, cave, source: undefined });
}

/** A function that mends just this problem, if Cave can do that without guessing at what the author meant. */
export function fixFor({ code, rooms: [room] }: Diagnostic): (() => void) | undefined {
  const { cave, source } = design.value;
  if (source?.isAhead) return undefined;
  if (code === "missing-description" && cave.kind === "tunnels") {
    const index = cave.rooms.findIndex(({ id, description }) => id === room && description.trim() === "");
    return index < 0
      ? undefined
      : () => applyRepair(changeRoom(cave, index, { description: unusedDescription(cave.rooms) }));
  }
  if (code === "nonstandard-layout") return () => applyRepair(cave);
  if (WHOLE.includes(code)) return () => applyRepair(planRepair().cave);
  if (BY_NUMBERS.includes(code) && cave.kind === "tunnels") return () => applyRepair(planRepair().cave);
  const isInRoom = BY_ROOM.includes(code) || (code === "syntax" && room !== undefined);
  return isInRoom ? () => applyRepair(planRepair().cave) : undefined;
}
