import { availableParallelism } from "node:os";
import type { GridRules } from "@cave/engine/play";
import pMap from "p-map";
import { diedWithSafeMove } from "../score/review.js";
import { type AgentScores, summariseScores, type WorldScore } from "../score/scores.js";
import { type AgentProgram, playInOneProcess, type Round, type World } from "./protocol.js";

const MOST_BATCHES = 16;
const SMALLEST_BATCH = 50;

/** Hears of progress and of trouble while the agents play. */
export interface RunListener {
  onProgress(share: number): void;
  /** Called at most once for each agent and kind of trouble. */
  onTrouble(message: string): void;
}

/** The worlds that each process plays. This ignores the number of cores, so an agent that learns scores the same anywhere. */
function batchesOf(worlds: readonly World[]): World[][] {
  const size = Math.max(SMALLEST_BATCH, Math.ceil(worlds.length / MOST_BATCHES));
  return Array.from({ length: Math.ceil(worlds.length / size) }, (_, index) =>
    worlds.slice(index * size, (index + 1) * size),
  );
}

function roundsOf(world: World, tries: number): Round[] {
  return Array.from({ length: tries }, (_, index) => ({
    ...world,
    try: tries > 1 ? index + 1 : undefined,
    hasNextTry: index + 1 < tries,
  }));
}

function reviewed(score: WorldScore, { cave }: World, rules: GridRules): WorldScore {
  if (score.outcome !== "pit" && score.outcome !== "wumpus") return score;
  return { ...score, hadSafeMove: diedWithSafeMove(cave, rules, [...score.actions]) };
}

/** Plays each agent in each world `tries` times in a row, on all cores. */
export async function playTournament(
  programs: readonly AgentProgram[],
  rules: GridRules,
  worlds: readonly World[],
  tries: number,
  listener: RunListener,
): Promise<AgentScores[]> {
  let played = 0;
  let isOver = false;
  const onRound = (): void => {
    // If one agent cannot be started, the others' progress must not be drawn after the error.
    if (!isOver) listener.onProgress(++played / (programs.length * worlds.length * tries));
  };
  const told = new Set<string>();
  const tellOnce = ({ name }: AgentProgram, kind: string, message: string): void => {
    if (!told.has(`${kind} ${name}`)) listener.onTrouble(`${name} ${message}`);
    told.add(`${kind} ${name}`);
  };

  const playBatch = async (program: AgentProgram, batch: readonly Round[]): Promise<WorldScore[]> => {
    const done: WorldScore[] = [];
    let roundsPerProcess = batch.length;
    while (done.length < batch.length) {
      const next = batch.slice(done.length, done.length + roundsPerProcess);
      const { scores, extraLine } = await playInOneProcess(program, rules, next, onRound);
      const last = scores.at(-1);
      if (extraLine !== undefined) {
        // The extra line could have come from any of this process's rounds, so they are all played again.
        roundsPerProcess = 1;
        if (!last?.reason)
          tellOnce(
            program,
            "extra",
            `wrote a line that was not asked for: ${extraLine}. Cave now restarts it for each ${tries > 1 ? "try, so it cannot learn" : "world, which is slow"}. Print only actions to standard output.`,
          );
        if (scores.length > 1) {
          played -= scores.length;
          continue;
        }
      }
      // Time-outs make a run long, so the user hears of them in time to stop it.
      if (last?.outcome === "timed-out") tellOnce(program, "late", `${last.reason}`);
      for (const [index, score] of scores.entries()) done.push(reviewed(score, next[index] as World, rules));
    }
    return done;
  };

  const batches = batchesOf(worlds).map((batch) => batch.flatMap((world) => roundsOf(world, tries)));
  const jobs = programs.flatMap((program) => batches.map((batch) => ({ program, batch })));
  // One more than the cores, since a process is idle while Cave takes its turn.
  const concurrency = availableParallelism() + 1;
  const results = await pMap(jobs, ({ program, batch }) => playBatch(program, batch), { concurrency }).finally(() => {
    isOver = true;
  });
  return programs.map(({ name }, index) =>
    summariseScores(name, results.slice(index * batches.length, (index + 1) * batches.length).flat()),
  );
}
