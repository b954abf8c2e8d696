// Changing a cave, and changing its file without losing a word.

export { type CellPaint, paintCell, resizeGrid } from "./grid-cave.js";
export { nameLeftOut, OpenDocument } from "./open-document.js";
export { type DocumentRepair, repairDocument } from "./repair-document.js";
export { growCave, swapTunnels } from "./reshape.js";
export { caveInDraft, reviseDocument } from "./revise-document.js";
export {
  addRoom,
  changeRoom,
  deleteRooms,
  digTunnel,
  type Ends,
  isSameTunnel,
  labelRooms,
  makeStart,
  moveRooms,
  pinRoom,
  removeTunnel,
} from "./tunnel-cave.js";
