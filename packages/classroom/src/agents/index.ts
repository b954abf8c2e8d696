// Building and running students' agents. This needs Node.

export { languageOf } from "./hand-in.js";
export type { Entrant, World } from "./session.js";
export { playTournament } from "./tournament.js";
export { type WrappedAgent, wrapAgent } from "./wrap.js";
