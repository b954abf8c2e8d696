// Ranking agents, and replaying their games.

export { parBot } from "./par.js";
export { scorePage } from "./score-page.js";
export { type AgentScores, rankAgents, type Standing, tallyScores, type WorldScore } from "./scores.js";
