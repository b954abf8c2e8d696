// Ranking agents, and replaying their games.

export { baselineBot } from "./baseline-bot.js";
export { scorePage } from "./score-page.js";
export {
  type AgentScores,
  countOutcomes,
  describeWorlds,
  meanOfTry,
  rankAgents,
  type Standing,
  triesOf,
  type WorldScore,
} from "./scores.js";
