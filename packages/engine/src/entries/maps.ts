// For the command and the editor only: laying out and drawing.

export {
  type Box,
  between,
  boxAround,
  distance,
  distanceToSegment,
  outFrom,
  storable,
  TUNNEL_LENGTH,
} from "../cave/geometry.js";
export { withUsablePositions } from "../layout/given-positions.js";
export { layOutCave } from "../layout/layout.js";
export { defineArt, type Picture, showArt } from "../render/art.js";
export { type Chart, type ChartRoom, chartOf, ROOM_RADIUS } from "../render/chart.js";
export { classPage, type Unchecked } from "../render/class-page.js";
export { drawRoom, drawTunnels, EXIT_DISTANCE, LOOP_REACH, type RoomLook, tunnelPath } from "../render/draw-chart.js";
export { cellUnder, centreOf, drawFloor, drawLayers, drawRow, gridSvg, TILE } from "../render/draw-grid.js";
export { CAVE_ELEMENT, type FirstDeal, gamePage } from "../render/game-page.js";
export { type Handout, handoutPage } from "../render/handout-page.js";
export { mapStyle, PALETTES } from "../render/map-style.js";
export { renderSvg, withPositions } from "../render/render.js";
export { occupantsByRoom, roomLooks } from "../render/room-looks.js";
export { scorePage } from "../render/score-page.js";
export { tunnelSvg } from "../render/tunnel-svg.js";
