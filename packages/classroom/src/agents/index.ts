// Building and running students' agents. This needs Node.

export { languageOf } from "./agent-file.js";
export { foldersNamedBy, requireOwnFolders } from "./own-folders.js";
export type { AgentProgram, World } from "./protocol.js";
export { playTournament } from "./tournament.js";
export { type WrappedAgent, wrapAgent } from "./wrap.js";
