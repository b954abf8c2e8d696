import { layOutCave } from "@cave/engine/map";
import type { Cave, TunnelCave } from "@cave/engine/model";
import { analyzeGridCave, analyzeTunnelCave, bestSwap, type Nudge } from "@cave/engine/odds";

type OnProgress = (share: number) => void;

const JOBS = {
  layout: ({ cave, seed }: { cave: TunnelCave; seed: number }, onProgress: OnProgress) =>
    layOutCave(cave, { seed, onProgress }),
  analyze: ({ cave, classic }: { cave: Cave; classic: boolean }) =>
    cave.kind === "grid" ? analyzeGridCave(cave) : analyzeTunnelCave(cave, { classic, pinned: true }),
  nudge: ({ cave, nudge, classic }: { cave: TunnelCave; nudge: Nudge; classic: boolean }) =>
    bestSwap(cave, nudge, { classic, pinned: true }),
};

/** The slow work that runs off the page's thread. */
export type Jobs = typeof JOBS;

self.onmessage = ({ data: { name, input } }: MessageEvent<{ name: keyof Jobs; input: never }>) => {
  const result = JOBS[name](input, (share) => self.postMessage({ share }));
  self.postMessage({ result });
};
