import { layOutCave } from "@cave/engine/map";
import { type GridCave, ok, type TunnelCave } from "@cave/engine/model";
import { analyzeGridCave, countOdds, type Nudge } from "@cave/engine/odds";

type OnProgress = (share: number) => void;

const JOBS = {
  layout: ({ cave, seed }: { cave: TunnelCave; seed: number }, onProgress: OnProgress) =>
    layOutCave(cave, { seed, onProgress }),
  gridOdds: (cave: GridCave) => analyzeGridCave(cave),
  tunnelOdds: async (setup: Parameters<typeof countOdds>[0]) =>
    ok(setup.rules === "yob" ? (await import("./yob.js")).sampleYobOdds(setup) : countOdds(setup)),
  nudge: async ({ cave, nudge, classic }: { cave: TunnelCave; nudge: Nudge; classic: boolean }) =>
    (await import("./nudge.js")).bestSwap(cave, nudge, { classic, pinned: true }),
};

/** The slow work that runs off the page's thread. */
export type Jobs = typeof JOBS;

self.onmessage = ({ data: { name, input } }: MessageEvent<{ name: keyof Jobs; input: never }>) => {
  // The page hears of a reported error, but not of a rejected promise.
  Promise.resolve(JOBS[name](input, (share) => self.postMessage({ share }))).then(
    (result) => self.postMessage({ result }),
    reportError,
  );
};
