import type { Cave, Result } from "@cave/engine/model";
import { type GridAnalysis, setUpForOdds, type TunnelAnalysis } from "@cave/engine/odds";
import { runJob } from "./run.js";

/** Works out a cave's odds in the background. Returns a function that cancels it. */
export function runOdds(
  cave: Cave,
  classic: boolean,
  onDone: (result: Result<GridAnalysis | TunnelAnalysis>) => void,
): () => void {
  if (cave.kind === "grid") return runJob("gridOdds", cave, { onDone });
  // The page has the validator already, so checking here keeps a second copy out of the first load.
  const setup = setUpForOdds(cave, { classic, pinned: true });
  if (setup.ok) return runJob("tunnelOdds", setup.value, { onDone });
  onDone(setup);
  return () => {};
}
