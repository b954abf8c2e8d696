// Ranking agents, and replaying their games.

export { baselineBot } from "./baseline-bot.js";
export { scorePage } from "./score-page.js";
export { type AgentScores, countOutcomes, rankAgents, type Standing, type WorldScore } from "./scores.js";
