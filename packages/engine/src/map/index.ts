// Laying caves out and drawing them.

export { type Chart, type ChartRoom, chartOf, ROOM_RADIUS, withUsablePositions } from "./chart.js";
export {
  drawRoom,
  drawTunnels,
  EXIT_DISTANCE,
  LOOP_REACH,
  occupantsByRoom,
  type RoomLook,
  roomLooks,
  tunnelPath,
} from "./draw-chart.js";
export { cellUnder, centreOf, drawFloor, drawLayers, drawRow, gridSvg, TILE } from "./draw-grid.js";
export { CAVE_ELEMENT, type FirstDeal, gamePage } from "./game-page.js";
export { layOutCave } from "./layout/layout.js";
export { renderSvg, withPositions } from "./render.js";
export { defineArt, mapStyle, PALETTES, type Palette, type Picture, showArt } from "./style.js";
export { tunnelSvg } from "./tunnel-svg.js";
