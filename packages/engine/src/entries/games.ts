// For the command and the editor only: dealing, playing, hints and odds.

export { type Hint, narrateHint, type PlaceRisk, percent, reviewLoss } from "../analyze/advice.js";
export { analyzeGridCave, analyzeRandomGrids, type GridAnalysis } from "../analyze/grid/analyze.js";
export { hintForTrial } from "../analyze/grid/hint.js";
export { caveMadeOut, type HandIn, studyCave } from "../analyze/hand-in.js";
export { finePercent, narrateRoute, narrateShape, ODDS_WORDS } from "../analyze/narrate.js";
export type { Odds } from "../analyze/odds.js";
export {
  type AgentScores,
  rankAgents,
  type Standing,
  summariseScores,
  tallyScores,
  type WorldScore,
} from "../analyze/scores.js";
export { shapeOf } from "../analyze/shape.js";
export { type AnalyzeOptions, analyzeTunnelCave, type TunnelAnalysis } from "../analyze/tunnels/analyze.js";
export { bestSwap, type Nudge } from "../analyze/tunnels/best-swap.js";
export { hintForTunnels } from "../analyze/tunnels/hint.js";
export { type OddsTarget, tuneOdds } from "../analyze/tunnels/tune.js";
export { FAIRNESS, type Fairness } from "../fair/fairness.js";
export { startTunnelGame } from "../fair/start-tunnels.js";
export { lineOfFire, shotsOf, slainBy } from "../play/grid/arrows.js";
export {
  type HandEvent,
  type HandGame,
  type HandTurn,
  narrateHandEvent,
  startByHand,
  stepByHand,
  viewTrial,
  welcomeToTrial,
} from "../play/grid/by-hand.js";
export { type GridAction, type GridGame, goldLeft } from "../play/grid/game.js";
export { SENSE_LINES, sensedIn } from "../play/grid/narrate.js";
export { shortestWalk } from "../play/grid/route.js";
export { actionsOf, type Deed, GRID_RULE_SETS, GRID_RULES, type GridRules, turnsToFace } from "../play/grid/rules.js";
export { forfeit, type Outcome, signalDigits, startTrial, stepTrial, type Trial } from "../play/grid/trial.js";
export { type GridView, layersSensed } from "../play/grid/view.js";
export type { Status } from "../play/outcome.js";
export { whyUnplayable } from "../play/playable.js";
export { type RuleName, rulesFor } from "../play/rule-names.js";
export {
  restartTunnelGame,
  sight,
  stepTunnelGame,
  type TunnelAction,
  type TunnelEvent,
  type TunnelGame,
  type TunnelTurn,
} from "../play/tunnels/game.js";
export { CLUE_LINES, narrateDeal, narrateTunnelEvent, PROMPTS } from "../play/tunnels/narrate.js";
export { ruleSetOf, TUNNEL_RULE_NAMES, type TunnelRuleName, whyBadPath } from "../play/tunnels/rule-sets.js";
export { isRenumberedForPlay, playableCave, setUp, type TunnelRules } from "../play/tunnels/setup.js";
export { type TunnelView, viewTunnelGame } from "../play/tunnels/view.js";
export { parBot } from "../solve/grid/par.js";
export { diedWithSafeMove } from "../solve/grid/review.js";
