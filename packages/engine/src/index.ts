// The public API. Whatever is exported here keeps working in every later release.

export type { Cave } from "./cave/cave.js";
export type { Hazards, Placement, Point, Room, TunnelCave } from "./cave/tunnel-cave.js";
export type { Format } from "./formats/names.js";
export type { Written } from "./formats/reading.js";
export { type WriteOptions, writeCave } from "./formats/write.js";
export type { Shape } from "./generate/shapes.js";
export { generateTunnelCave, type TunnelCaveRequest } from "./generate/tunnel-cave.js";
export type { Deal } from "./play/tunnels/deal.js";
export {
  type Clue,
  type Sighting,
  type Status,
  stepTunnelGame,
  type TunnelAction,
  type TunnelEvent,
  type TunnelGame,
  type TunnelTurn,
} from "./play/tunnels/game.js";
export { narrateTunnelEvent } from "./play/tunnels/narrate.js";
export type { TunnelRules } from "./play/tunnels/setup.js";
export { startTunnelGame, type TunnelGameOptions } from "./play/tunnels/start.js";
export { type TunnelView, viewTunnelGame } from "./play/tunnels/view.js";
export type { Seed } from "./random/random.js";
export type { Refusal, Result } from "./result.js";
export type { Code, Severity } from "./validate/codes.js";
export type { Diagnostic, Location } from "./validate/diagnostic.js";
export { type Report, readCave, type ValidateOptions, validateCave } from "./validate/validate.js";
