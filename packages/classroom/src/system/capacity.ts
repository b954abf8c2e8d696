// How much this computer can run at once. A container may allow far less than the hardware has.
import { readFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";

const MOST_GAMES = 16;
const SAMPLE_MS = 500;

/** How many games may run at once, and the memory that each may use. */
export interface Capacity {
  readonly usualGames: number;
  readonly mostGames: number;
  readonly megabytesEach: number;
}

/** Shares out a computer. A third of its memory is left for Cave and the system. `quota` is in processors. */
export function capacityOf(megabytes: number, cores: number, quota = Infinity): Capacity {
  const megabytesEach = Math.min(1024, Math.floor(megabytes / 3));
  const fitting = Math.floor((2 * megabytes) / 3 / megabytesEach);
  const mostGames = Math.min(MOST_GAMES, fitting, Math.ceil(4 * quota));
  return { usualGames: Math.min(mostGames, Math.ceil(2 * Math.min(cores, quota))), mostGames, megabytesEach };
}

/** The processors that a Linux container is allowed, which Node 20 does not tell. */
function processorQuota(): number {
  for (const files of [["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]]) {
    try {
      const [time, period] = files.flatMap((file) => readFileSync(`/sys/fs/cgroup/${file}`, "utf8").split(" "));
      if (Number(time) > 0) return Number(time) / Number(period);
    } catch {
      // This system keeps its limits in the other place, or has none.
    }
  }
  return Infinity;
}

/** This computer's capacity. */
export function capacity(): Capacity {
  const megabytes = Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20;
  return capacityOf(megabytes, availableParallelism(), processorQuota());
}

const idleMs = (): number => cpus().reduce((sum, { times }) => sum + times.idle, 0);

/** Tells how many games to run at once: the usual number, and more while the cores are mostly idle. */
export function adaptiveConcurrency(): () => number {
  const { usualGames, mostGames } = capacity();
  let games = usualGames;
  let last = { at: performance.now(), idle: idleMs() };
  return () => {
    if (performance.now() - last.at < SAMPLE_MS) return games;
    const now = { at: performance.now(), idle: idleMs() };
    const idleCores = (now.idle - last.idle) / (now.at - last.at);
    if (idleCores > 0.6 * cpus().length) games = Math.min(mostGames, 2 * games);
    else if (idleCores < 0.1) games = Math.max(usualGames, Math.floor(games / 2));
    last = now;
    return games;
  };
}
