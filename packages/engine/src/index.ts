// The public API. Whatever is exported here keeps working in every later release.
// Functions come from `api`, which checks their arguments so that the layers below need not.

export type { Hint, PlaceRisk } from "./analyze/advice.js";
export type { GridAnalysis, GridOddsRequest } from "./analyze/grid/analyze.js";
export type { Odds } from "./analyze/odds.js";
export type { CaveShape } from "./analyze/shape.js";
export type { AnalyzeOptions, TunnelAnalysis } from "./analyze/tunnels/analyze.js";
export {
  analyzeGridCave,
  analyzeRandomGrids,
  analyzeTunnelCave,
  editCave,
  generateGridCave,
  generateTunnelCave,
  layOutCave,
  renderSvg,
} from "./api/caves.js";
export type { OrEmpty } from "./api/checks.js";
export {
  applyEdits,
  type CodeInfo,
  listCodes,
  printDocument,
  readDocument,
  repairDocument,
  reviseDocument,
} from "./api/documents.js";
export {
  type FileContent,
  type FormatInfo,
  fromGraphology,
  listFormats,
  readCave,
  readCaves,
  repairCave,
  toGraphology,
  validateCave,
  writeCave,
} from "./api/files.js";
export { hintForGrid, narrateGridEvent, runAgent, startGridGame, stepGridGame, viewGridGame } from "./api/grid-game.js";
export { narrateHint, reviewLoss } from "./api/play.js";
export { actionsOf, startTrial, stepTrial } from "./api/trial.js";
export {
  hintForTunnels,
  narrateTunnelEvent,
  restartTunnelGame,
  startTunnelGame,
  stepTunnelGame,
  viewTunnelGame,
} from "./api/tunnel-game.js";
export type { About } from "./cave/about.js";
export type { Cave } from "./cave/cave.js";
export type { Draft, DraftRoom, TunnelDraft } from "./cave/draft.js";
export type { Cell, Direction, GridCave, GridSize } from "./cave/grid-cave.js";
export type { Hazards, Placement, Point, Room, TunnelCave } from "./cave/tunnel-cave.js";
export type { Code, Severity } from "./document/codes.js";
export type { Diagnostic, Location } from "./document/diagnostic.js";
export type { Fix, TextEdit } from "./document/edits.js";
export type { Encoding } from "./document/encoding.js";
export type { CaveEdit } from "./edit/edit-cave.js";
export type { Revised } from "./edit/revise.js";
export type { Fairness } from "./fair/fairness.js";
export type { TunnelGameOptions } from "./fair/start-tunnels.js";
export type { Change, Repair } from "./fix/repair.js";
export type { DocumentRepair, RepairOptions } from "./fix/repair-document.js";
export type { Format } from "./formats/names.js";
export type { Role, Written } from "./formats/reading.js";
export type { WriteOptions } from "./formats/write.js";
export type { GridCaveRequest } from "./generate/grid-cave.js";
export type { Shape } from "./generate/shapes.js";
export type { TunnelCaveRequest } from "./generate/tunnel-cave.js";
export type { LayoutOptions } from "./layout/layout.js";
export type { Agent, AgentRun, Percept } from "./play/grid/agent.js";
export type { GridAction, GridEvent, GridGame, GridTurn, Senses, Shot } from "./play/grid/game.js";
export type { GridRules } from "./play/grid/rules.js";
export type { Outcome, Signals, Trial } from "./play/grid/trial.js";
export type { GridView } from "./play/grid/view.js";
export type { Status } from "./play/outcome.js";
export type { Deal } from "./play/tunnels/deal.js";
export type { Clue, Sighting, TunnelAction, TunnelEvent, TunnelGame, TunnelTurn } from "./play/tunnels/game.js";
export type { TunnelRuleName } from "./play/tunnels/rule-sets.js";
export type { TunnelRules } from "./play/tunnels/setup.js";
export type { TunnelView } from "./play/tunnels/view.js";
export type { Seed } from "./random/random.js";
export type { SvgOptions } from "./render/tunnel-svg.js";
export type { Refusal, Result } from "./result.js";
export type { CaveDocument, DocumentLine } from "./validate/document.js";
export type { Report, ValidateOptions } from "./validate/validate.js";
