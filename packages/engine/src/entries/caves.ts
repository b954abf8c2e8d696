// For the command and the editor only: caves themselves, and ways to make and change them.

export { introduce, withAllowed } from "../cave/about.js";
export { type Cave, sizeOf, summarise, summariseFaults } from "../cave/cave.js";
export { unusedDescription } from "../cave/descriptions.js";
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
} from "../cave/grid-cave.js";
export {
  COUNTED_KINDS,
  type CountedKind,
  hazardsOf,
  type Occupant,
  occupantOf,
  pinnedRooms,
  roomsNeeded,
} from "../cave/hazards.js";
export { MAX_FILE_BYTES, MIN_ROOMS } from "../cave/limits.js";
export { EXITS, type Point, type Room, type TunnelCave } from "../cave/tunnel-cave.js";
export { type Tunnel, tunnelsOf } from "../cave/tunnels.js";
export { type Paint, paintCell, resizeGrid } from "../edit/grid.js";
export { growCave, swapTunnels } from "../edit/reshape.js";
export { addRoom, changeRoom, deleteRooms, moveRooms, pinRoom } from "../edit/rooms.js";
export { digTunnel, type Ends, isSameTunnel, removeTunnel } from "../edit/tunnels.js";
export { checkShapeCount, DistinctSet } from "../generate/distinct.js";
export { checkWorldRequest, drawSize, FAIR_WORLD, generateGridCave } from "../generate/grid-cave.js";
export { fixedSizeOf, SHAPES, type Shape } from "../generate/shapes.js";
export { generateTunnelCave, type TunnelCaveRequest } from "../generate/tunnel-cave.js";
export { drawSeed, Random } from "../random/random.js";
