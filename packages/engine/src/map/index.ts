// Laying caves out and drawing them.

export { type Axis, alignRooms, GRID_STEP, type Snap, snapPoint, spreadRooms, withRoomsAt } from "./arrange.js";
export { areasOf, type CaveMap, type MapRoom, mapOf, ROOM_RADIUS, withUsablePositions } from "./cave-map.js";
export { cellUnder, centreOf, drawFloor, drawLayers, drawRow, gridSvg, TILE } from "./draw-grid.js";
export {
  circlePath,
  drawAreaMark,
  drawRoom,
  drawSketch,
  drawTunnels,
  EXIT_DISTANCE,
  LOOP_REACH,
  occupantsByRoom,
  type RoomLook,
  roomLooks,
  tunnelPath,
} from "./draw-map.js";
export { editorPage } from "./editor-page.js";
export { type FirstDeal, readFirstDeal, writeFirstDeal } from "./first-deal.js";
export { gamePage, whyUnpublishable } from "./game-page.js";
export { layOutCave } from "./layout/layout.js";
export { renderSvg, withPositions } from "./render.js";
export { drawNames, passesThrough, placeNames } from "./room-names.js";
export { defineArt, mapStyle, PALETTES, type Palette, type Picture, showArt } from "./style.js";
export { tunnelSvg } from "./tunnel-svg.js";
