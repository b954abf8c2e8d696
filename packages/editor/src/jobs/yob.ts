// The worker loads this on demand, because it brings the game's kernel and a second bot with it.
export { sampleYobOdds } from "@cave/engine/odds";
