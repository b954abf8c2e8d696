import type { Cave } from "../model/cave.js";
import { storable } from "../model/geometry.js";
import { type Cell, type GridCave, isInside, nameCell } from "../model/grid-cave.js";
import type { Occupant } from "../model/hazards.js";
import { ok, type Result, refuse } from "../model/result.js";
import type { Point, TunnelCave } from "../model/tunnel-cave.js";
import { type CellPaint, paintCell, resizeGrid } from "./grid-cave.js";
import {
  addRoom,
  changeRoom,
  deleteRooms,
  digTunnel,
  labelRooms,
  makeStart,
  pinRoom,
  removeTunnel,
} from "./tunnel-cave.js";

/** One of the editor's changes to a tunnel cave. Rooms go by their numbers. */
export type TunnelEdit =
  | { readonly type: "add-room"; readonly description: string; readonly position?: Point }
  | { readonly type: "delete-room"; readonly room: number }
  | { readonly type: "describe"; readonly room: number; readonly description: string }
  | { readonly type: "label"; readonly room: number; readonly name?: string; readonly area?: string }
  | { readonly type: "make-start"; readonly room: number }
  | { readonly type: "move-room"; readonly room: number; readonly position: Point }
  | { readonly type: "pin"; readonly room: number; readonly occupant?: Occupant }
  | { readonly type: "dig" | "fill"; readonly room: number; readonly to: number };

/** One of the editor's changes to a grid cave. */
export type GridEdit =
  | { readonly type: "paint"; readonly cell: Cell; readonly paint: CellPaint }
  | { readonly type: "resize"; readonly width: number; readonly height: number };

/** A change to a cave of either kind. Later releases may add types. */
export type CaveEdit = TunnelEdit | GridEdit;

function editTunnels(cave: TunnelCave, edit: TunnelEdit): Result<TunnelCave> {
  if (edit.type === "add-room") return ok(addRoom(cave, edit.position, edit.description));
  const numbers = edit.type === "dig" || edit.type === "fill" ? [edit.room, edit.to] : [edit.room];
  const indexes = numbers.map((number) => cave.rooms.findIndex(({ id }) => id === number));
  if (indexes.includes(-1))
    return refuse(
      "unknown-room",
      `there is no room ${numbers[indexes.indexOf(-1)]}`,
      "choose one of the cave's rooms.",
    );
  const [from, to] = indexes;
  switch (edit.type) {
    case "delete-room":
      return ok(deleteRooms(cave, [from]));
    case "describe":
      return ok(changeRoom(cave, from, { description: edit.description }));
    case "label":
      return ok(labelRooms(cave, [from], edit));
    case "make-start":
      return ok(makeStart(cave, from));
    case "move-room":
      return ok(changeRoom(cave, from, { position: storable(edit.position) }));
    case "pin":
      return ok(pinRoom(cave, from, edit.occupant));
    case "dig":
      return digTunnel(cave, { from, to });
    case "fill":
      return ok(removeTunnel(cave, { from, to }));
  }
}

function editGrid(cave: GridCave, edit: GridEdit): Result<GridCave> {
  if (edit.type === "resize") return resizeGrid(cave, { width: edit.width, height: edit.height });
  if (isInside(cave, edit.cell)) return paintCell(cave, edit.cell, edit.paint);
  return refuse(
    "out-of-bounds",
    `${nameCell(edit.cell)} is outside the grid`,
    "cells count from (0, 0), with x first.",
  );
}

/** The cave after one edit, as the editor makes it, or why the edit cannot be made. */
export function editCave(cave: Cave, edit: CaveEdit): Result<Cave> {
  if (edit.type === "paint" || edit.type === "resize") {
    if (cave.kind === "grid") return editGrid(cave, edit);
  } else if (cave.kind === "tunnels") return editTunnels(cave, edit);
  return refuse(
    "bad-request",
    `the edit "${edit.type}" cannot be made to this kind of cave`,
    "check the cave's `kind` first.",
  );
}
