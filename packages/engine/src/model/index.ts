// What a cave is: rooms, cells, hazards, limits and diagnostics.

export { type Cave, introduce, sizeOf, summarise, summariseFaults, withAllowed } from "./cave.js";
export { ALLOWABLE_CODES, CODES, type Code, SEVERITIES, UNREADABLE_CODES } from "./codes.js";
export { isStockDescription, lentDescriptions, unusedDescription } from "./descriptions.js";
export type { Diagnostic, Location } from "./diagnostic.js";
export { legibleCave } from "./draft.js";
export { MAX_EDITED_CELLS, MAX_EDITED_ROOMS, withinLimit } from "./editor-limits.js";
export {
  type Box,
  between,
  boxAround,
  distance,
  distanceToSegment,
  outFrom,
  storable,
  TUNNEL_LENGTH,
} from "./geometry.js";
export {
  type Cell,
  cellAt,
  countsOf,
  DIRECTIONS,
  type Direction,
  type GridCave,
  type GridSize,
  indexOfCell,
  isInside,
  isSameCell,
  Layer,
  layersAt,
  layersOf,
  nameCell,
  PIT_CHANCE,
  START_CELL,
  startOf,
  stepFrom,
} from "./grid-cave.js";
export {
  byKind,
  COUNTED_KINDS,
  type CountedKind,
  DEFAULT_HAZARDS,
  EXTRA_KINDS,
  HAZARDS,
  hasClue,
  hazardsOf,
  isExtra,
  OCCUPANTS,
  occupantOf,
  pinnedRooms,
  roomsNeeded,
  YOB_HAZARDS,
} from "./hazards.js";
export { MAX_FILE_BYTES, MIN_ROOMS } from "./limits.js";
export { drawSeed, Random } from "./random.js";
export { ok, type Refusal, type Result, refuse } from "./result.js";
export { shapeKey } from "./shape-key.js";
export { narrowed } from "./text-edits.js";
export {
  EXITS,
  type HazardWords,
  type Point,
  type Room,
  type Tunnel,
  type TunnelCave,
  tunnelsOf,
  type Words,
} from "./tunnel-cave.js";
export { numberAndName, type Wording, wordsOf } from "./words.js";
