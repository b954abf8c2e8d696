// Dealing and playing both games.

export { marginals, roughChances } from "./bots/marginals.js";
export { narrateUndos, type RuleName, rulesFor, type Status, UNDONE, whyUnplayable } from "./either-game.js";
export { FAIRNESS, type Fairness } from "./fairness.js";
export { lineOfFire, shotsOf, slainBy } from "./grid/arrows.js";
export {
  type HandEvent,
  type HandGame,
  type HandTurn,
  narrateHandEvent,
  senseAround,
  startByHand,
  stepByHand,
  viewTrial,
  welcomeToTrial,
} from "./grid/by-hand.js";
export { type GridAction, type GridGame, goldLeft } from "./grid/game.js";
export { SENSE_LINES, sensedIn } from "./grid/narrate.js";
export { shortestWalk } from "./grid/route.js";
export {
  actionsOf,
  GRID_RULE_SETS,
  GRID_RULES,
  type GridRuleSet,
  type GridRules,
  POINTS,
  type TrialAction,
  turnsToFace,
} from "./grid/rules.js";
export { holdsSomething, moveInWorld, withoutGrabbedGold } from "./grid/test-play.js";
export {
  forfeit,
  type Outcome,
  type Signals,
  senseUnder,
  signalDigits,
  startTrial,
  stepTrial,
  type Trial,
} from "./grid/trial.js";
export { type GridView, layersSensed } from "./grid/view.js";
export { restartTunnelGame, startTunnelGame, stepTunnelGame } from "./tunnels/game.js";
export { explainGame, isMarkedUp, narrateDeal, narrateTunnelEvent, PROMPTS } from "./tunnels/narrate.js";
export { ruleSetOf, TUNNEL_RULE_NAMES, type TunnelRuleName, whyBadPath } from "./tunnels/rule-sets.js";
export { isRenumberedForPlay, playableCave, setUp, type TunnelRules } from "./tunnels/setup.js";
export { sight, type TunnelAction, type TunnelEvent, type TunnelGame, type TunnelTurn } from "./tunnels/state.js";
export { lookAround, moveHazard, safeWalk } from "./tunnels/test-play.js";
export { type TunnelView, viewTunnelGame } from "./tunnels/view.js";
