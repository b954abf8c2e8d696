import { availableParallelism } from "node:os";
import type { GridRules } from "@cave/engine/play";
import { diedWithSafeMove } from "../score/review.js";
import { type AgentScores, summariseScores, type WorldScore } from "../score/scores.js";
import { inParallel } from "../system/pool.js";
import { type Entrant, playSession, type World } from "./session.js";

const MOST_BATCHES = 16;
const SMALLEST_BATCH = 50;

/** What a run tells while it goes. */
export interface Watcher {
  onProgress(share: number): void;
  /** Called at most once for each agent and kind of trouble. */
  onTrouble(message: string): void;
}

/** The worlds that each process plays. The cores have no say, so an agent with a memory scores the same anywhere. */
function batchesOf(worlds: readonly World[]): World[][] {
  const size = Math.max(SMALLEST_BATCH, Math.ceil(worlds.length / MOST_BATCHES));
  return Array.from({ length: Math.ceil(worlds.length / size) }, (_, index) =>
    worlds.slice(index * size, (index + 1) * size),
  );
}

function reviewed(score: WorldScore, { cave }: World, rules: GridRules): WorldScore {
  if (score.outcome !== "pit" && score.outcome !== "wumpus") return score;
  return { ...score, hadSafeMove: diedWithSafeMove(cave, rules, [...score.actions]) };
}

/** Plays each agent in each world, on all cores. */
export async function playTournament(
  entrants: readonly Entrant[],
  rules: GridRules,
  worlds: readonly World[],
  watcher: Watcher,
): Promise<AgentScores[]> {
  let played = 0;
  const onWorld = (): void => watcher.onProgress(++played / (entrants.length * worlds.length));
  const told = new Set<string>();
  const tellOnce = ({ name }: Entrant, kind: string, message: string): void => {
    if (!told.has(`${kind} ${name}`)) watcher.onTrouble(`${name} ${message}`);
    told.add(`${kind} ${name}`);
  };

  const playBatch = async (entrant: Entrant, batch: readonly World[]): Promise<WorldScore[]> => {
    const done: WorldScore[] = [];
    let worldsPerProcess = batch.length;
    while (done.length < batch.length) {
      const next = batch.slice(done.length, done.length + worldsPerProcess);
      const { scores, extraLine } = await playSession(entrant, rules, next, onWorld);
      const last = scores.at(-1);
      if (extraLine !== undefined) {
        // The protocol cannot tell which world an extra line came from, so all that it may have reached are played again.
        worldsPerProcess = 1;
        if (!last?.reason)
          tellOnce(
            entrant,
            "extra",
            `wrote a line that was not asked for, ${extraLine}, so its worlds get a process each, which is slow. Print only actions to standard output.`,
          );
        if (scores.length > 1) {
          played -= scores.length;
          continue;
        }
      }
      // Time-outs make a run long, so the user hears of them in time to stop it.
      if (last?.outcome === "timed-out") tellOnce(entrant, "late", `${last.reason}`);
      for (const [index, score] of scores.entries()) done.push(reviewed(score, next[index] as World, rules));
    }
    return done;
  };

  const batches = batchesOf(worlds);
  const jobs = entrants.flatMap((entrant) => batches.map((batch) => ({ entrant, batch })));
  // One more than the cores, since a process is idle while Cave takes its turn.
  const results = await inParallel(jobs, ({ entrant, batch }) => playBatch(entrant, batch), availableParallelism() + 1);
  return entrants.map(({ name }, index) =>
    summariseScores(name, results.slice(index * batches.length, (index + 1) * batches.length).flat()),
  );
}
