import { type Cave, ok, type Result } from "@cave/engine/model";
import { type GridAnalysis, setUpForOdds, type TunnelAnalysis, withOwnNumbers } from "@cave/engine/odds";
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
  if (setup.ok)
    return runJob("tunnelOdds", setup.value, {
      onDone: (result) => onDone(result.ok ? ok(withOwnNumbers(result.value, cave)) : result),
    });
  onDone(setup);
  return () => {};
}
