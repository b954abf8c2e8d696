// The public API. Whatever is exported here keeps working in every later release.

export { type Hint, narrateHint, type PlaceRisk, reviewLoss } from "./analyze/advice.js";
export {
  analyzeGridCave,
  analyzeRandomGrids,
  type GridAnalysis,
  type GridOddsRequest,
} from "./analyze/grid/analyze.js";
export { hintForGrid } from "./analyze/grid/hint.js";
export type { Odds } from "./analyze/odds.js";
export type { CaveShape } from "./analyze/shape.js";
export { type AnalyzeOptions, analyzeTunnelCave, type TunnelAnalysis } from "./analyze/tunnels/analyze.js";
export { hintForTunnels } from "./analyze/tunnels/hint.js";
export type { Cave } from "./cave/cave.js";
export type { Cell, Direction, GridCave, GridSize } from "./cave/grid-cave.js";
export type { Hazards, Placement, Point, Room, TunnelCave } from "./cave/tunnel-cave.js";
export type { Code, Severity } from "./document/codes.js";
export type { Diagnostic, Location } from "./document/diagnostic.js";
export type { Fairness } from "./fair/fairness.js";
export { startTunnelGame, type TunnelGameOptions } from "./fair/start-tunnels.js";
export { type Change, type Repair, repairCave } from "./fix/repair.js";
export { fromGraphology, toGraphology } from "./formats/graph/graphology.js";
export type { Format } from "./formats/names.js";
export type { Written } from "./formats/reading.js";
export { type WriteOptions, writeCave } from "./formats/write.js";
export { type GridCaveRequest, generateGridCave } from "./generate/grid-cave.js";
export type { Shape } from "./generate/shapes.js";
export { generateTunnelCave, type TunnelCaveRequest } from "./generate/tunnel-cave.js";
export { type LayoutOptions, layOutCave } from "./layout/layout.js";
export { type Agent, type AgentRun, type Percept, runAgent } from "./play/grid/agent.js";
export {
  type GridAction,
  type GridEvent,
  type GridGame,
  type GridTurn,
  type Senses,
  type Shot,
  startGridGame,
  stepGridGame,
} from "./play/grid/game.js";
export { narrateGridEvent } from "./play/grid/narrate.js";
export { type GridView, viewGridGame } from "./play/grid/view.js";
export type { Status } from "./play/outcome.js";
export type { Deal } from "./play/tunnels/deal.js";
export {
  type Clue,
  type Sighting,
  stepTunnelGame,
  type TunnelAction,
  type TunnelEvent,
  type TunnelGame,
  type TunnelTurn,
} from "./play/tunnels/game.js";
export { narrateTunnelEvent } from "./play/tunnels/narrate.js";
export type { TunnelRules } from "./play/tunnels/setup.js";
export { type TunnelView, viewTunnelGame } from "./play/tunnels/view.js";
export type { Seed } from "./random/random.js";
export { renderSvg } from "./render/render.js";
export type { SvgOptions } from "./render/tunnel-svg.js";
export type { Refusal, Result } from "./result.js";
export { type Report, readCave, readCaves, type ValidateOptions, validateCave } from "./validate/validate.js";
