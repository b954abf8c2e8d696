import { type DraftRoom, isLegible } from "../../cave/draft.js";
import { endOf, replacing, type TextEdit } from "../../document/edits.js";
import type { Revision } from "../revision.js";
import type { Slot } from "./rows.js";
import type { Sense, TableRoom } from "./weigh.js";

function patchRoom(text: string, base: number, room: TableRoom, { id, tunnels }: DraftRoom): TextEdit[] | undefined {
  const { label, exits, row } = room;
  const inFile = (typed: DraftRoom["id"]): number | undefined => (isLegible(typed) ? typed - 1 + base : undefined);
  const set = (slot: Slot, value?: number): TextEdit[] =>
    value === undefined || value === slot.value ? [] : [replacing(slot.offset, endOf(slot), `${value}`)];
  if (!label && inFile(id) !== room.number) return undefined;
  const edits = [
    ...(label ? set(label, inFile(id)) : []),
    ...exits.slice(0, tunnels.length).flatMap((slot, index) => set(slot, inFile(tunnels[index]))),
  ];
  if (tunnels.length === exits.length) return edits;

  // Which side of a room a tunnel is on, and what its wall is called, only the author knows.
  if (room.hasWalls || row.slots.length < 2 || tunnels.length === 0 || exits.length === 0) return undefined;
  const end = endOf(exits[exits.length - 1]);
  const gap = text.slice(endOf(row.slots[row.slots.length - 2]), row.slots[row.slots.length - 1].offset);
  const start = tunnels.length < exits.length ? endOf(exits[tunnels.length - 1]) : end;
  if (/[#/]/.test(gap + text.slice(start, end))) return undefined;
  const added = tunnels.slice(exits.length).map((to) => gap + (inFile(to) ?? to));
  return [...edits, replacing(start, end, added.join(""))];
}

/** Changes a table's entries in place, in its own counting. Rows are never added or removed. */
export function patchTable(text: string, { base, rooms }: Sense, revision: Revision): TextEdit[] | undefined {
  const edits = (revision.rooms ?? []).map((change) =>
    change.type === "set" ? patchRoom(text, base, rooms[change.index], change.item) : undefined,
  );
  return edits.every((each) => each !== undefined) ? edits.flat() : undefined;
}
