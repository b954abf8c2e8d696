// The public API. Whatever is exported here keeps working in every later release.
// Functions come from `api`, which checks their arguments so that the layers below need not.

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
export {
  actionsOf,
  narrateGridEvent,
  runAgent,
  startGridGame,
  startTrial,
  stepGridGame,
  stepTrial,
  viewGridGame,
} from "./api/grid-game.js";
export { hintForGrid, hintForTunnels, narrateHint, reviewLoss } from "./api/hints.js";
export {
  narrateTunnelEvent,
  narrateTunnelTurn,
  restartTunnelGame,
  startTunnelGame,
  stepTunnelGame,
  viewTunnelGame,
} from "./api/tunnel-game.js";
export type { Change, Repair } from "./check/repair.js";
export type { CheckedReport, Report, ValidateOptions } from "./check/validate.js";
export type { CaveEdit } from "./edit/edit-cave.js";
export type { CaveDocument, DocumentLine } from "./edit/open-document.js";
export type { DocumentRepair, RepairOptions } from "./edit/repair-document.js";
export type { Revised } from "./edit/revise-document.js";
export type { Format } from "./formats/descriptor.js";
export type { Encoding } from "./formats/file/encoding.js";
export type { Role, Written } from "./formats/reading.js";
export type { WriteOptions } from "./formats/write.js";
export type { GridCaveRequest } from "./generate/grid-cave.js";
export type { Shape } from "./generate/shapes.js";
export type { TunnelCaveRequest } from "./generate/tunnel-cave.js";
export type { LayoutOptions } from "./map/layout/layout.js";
export type { SvgOptions } from "./map/tunnel-svg.js";
export type { About, Cave } from "./model/cave.js";
export type { Code, Severity } from "./model/codes.js";
export type { Diagnostic, Location } from "./model/diagnostic.js";
export type { Draft, DraftRoom, TunnelDraft } from "./model/draft.js";
export type { Cell, Direction, GridCave, GridSize } from "./model/grid-cave.js";
export type { Seed } from "./model/random.js";
export type { OrEmpty, Refusal, Result } from "./model/result.js";
export type { Fix, TextEdit } from "./model/text-edits.js";
export type {
  Hazards,
  HazardWords,
  NounWords,
  Placement,
  Point,
  Room,
  TunnelCave,
  Words,
} from "./model/tunnel-cave.js";
export type { GridAnalysis, GridOddsRequest } from "./odds/grid/analyze.js";
export type { Hint, PlaceRisk } from "./odds/hint.js";
export type { Odds } from "./odds/odds.js";
export type { CaveShape } from "./odds/shape.js";
export type { AnalyzeOptions, TunnelAnalysis } from "./odds/tunnels/count-odds.js";
export type { DeathCause, Deaths } from "./odds/tunnels/deaths.js";
export type { Status } from "./play/either-game.js";
export type { Fairness } from "./play/fairness.js";
export type { Agent, AgentRun, Percept } from "./play/grid/agent.js";
export type { Shot } from "./play/grid/arrows.js";
export type { GridAction, GridEvent, GridGame, GridTurn, Senses } from "./play/grid/game.js";
export type { GridRules } from "./play/grid/rules.js";
export type { Outcome, Signals, Trial } from "./play/grid/trial.js";
export type { GridView } from "./play/grid/view.js";
export type { Deal } from "./play/tunnels/deal.js";
export type { TunnelGameOptions } from "./play/tunnels/game.js";
export type { TunnelRuleName } from "./play/tunnels/rule-sets.js";
export type { TunnelRules } from "./play/tunnels/setup.js";
export type {
  Clue,
  Sighting,
  Smells,
  TunnelAction,
  TunnelEvent,
  TunnelGame,
  TunnelTurn,
  Waking,
} from "./play/tunnels/state.js";
export type { TunnelView } from "./play/tunnels/view.js";
