// How often a cave can be won, and hints for a player.

export { analyzeGridCave, analyzeRandomGrids, type GridAnalysis } from "./grid/analyze.js";
export { hintForTrial } from "./grid/hint.js";
export { type Hint, narrateHint, type PlaceRisk, percent, reviewLoss } from "./hint.js";
export { deadliestRooms, finePercent, narrateDeaths, narrateRoute, narrateShape, ODDS_WORDS } from "./narrate.js";
export { isComputed, type Odds } from "./odds.js";
export { analyzeTunnelCave, setUpForOdds } from "./tunnels/analyze.js";
export { bestSwap, type Nudge } from "./tunnels/best-swap.js";
export { type AnalyzeOptions, countOdds, type TunnelAnalysis } from "./tunnels/count-odds.js";
export { type Deaths, withOwnNumbers } from "./tunnels/deaths.js";
export { hintForTunnels } from "./tunnels/hint.js";
export { type OddsTarget, tuneOdds } from "./tunnels/tune.js";
export { sampleYobOdds } from "./tunnels/yob-odds.js";
