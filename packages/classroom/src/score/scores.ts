import type { Outcome } from "@cave/engine/play";
import { count } from "@cave/engine/wording";

/** How one agent did in one world, or in one try at it. */
export interface WorldScore {
  readonly path: string;
  /** Which try this was, from 1, if each world was played several times. */
  readonly try?: number;
  readonly score: number;
  readonly steps: number;
  readonly outcome: Outcome;
  /** The actions that were played, in the protocol's words, so that the world can be replayed. */
  readonly actions: readonly string[];
  /** For a death: whether the percepts so far proved some unvisited cell safe. */
  readonly hadSafeMove?: boolean;
  /** For a forfeit: what the agent did, in words. */
  readonly reason?: string;
  /** For a forfeit: the end of what the agent wrote to its standard error. */
  readonly stderr?: string;
}

/** How one agent did in all the worlds. `deviation` is the population standard deviation of the worlds' scores. */
export interface AgentScores {
  readonly name: string;
  readonly mean: number;
  readonly deviation: number;
  readonly worlds: readonly WorldScore[];
}

/** How many worlds ended in each way, and how many of the deaths came when a safe move was known. */
export interface OutcomeCounts {
  readonly outcomes: Readonly<Record<Outcome, number>>;
  readonly deaths: number;
  readonly deathsWithSafeMove: number;
  /** The worlds lost by crashing, hanging or answering nonsense. */
  readonly forfeits: number;
}

/** By how much one agent's mean is above another's on the same worlds. */
export interface Lead {
  readonly over: string;
  readonly points: number;
  /** Half the width of the lead's 95% confidence interval. One world gives none. */
  readonly margin?: number;
  /** Whether the lead is larger than its margin, and so unlikely to be the luck of these worlds. */
  readonly isReal: boolean;
}

/** An agent's rank, and its lead over the next agent. Agents with the same mean share a rank. */
export interface Standing {
  readonly rank: number;
  readonly agent: AgentScores;
  readonly lead?: Lead;
}

function meanAndDeviation(values: readonly number[]): { mean: number; deviation: number } {
  const size = values.length || 1;
  const mean = values.reduce((sum, value) => sum + value, 0) / size;
  return { mean, deviation: Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / size) };
}

/** How many times each world was played. */
export function triesOf(worlds: readonly WorldScore[]): number {
  return worlds.at(-1)?.try ?? 1;
}

/** What was played, such as "100 worlds" or "100 worlds with 5 tries each". */
export function describeWorlds([agent]: readonly AgentScores[]): string {
  const worlds = agent?.worlds ?? [];
  const tries = triesOf(worlds);
  return count(worlds.length / tries, "world") + (tries > 1 ? ` with ${tries} tries each` : "");
}

/** Each world's mean over its tries. The tries at one world share its luck, so they count as one sample. */
function scoresByWorld(worlds: readonly WorldScore[]): number[] {
  const tries = triesOf(worlds);
  const totals = new Array<number>(worlds.length / tries).fill(0);
  for (const [index, { score }] of worlds.entries()) totals[Math.floor(index / tries)] += score;
  return totals.map((total) => total / tries);
}

/** The agent's mean over all worlds in one of its tries, counted from 1. */
export function meanOfTry({ worlds }: AgentScores, number: number): number {
  return meanAndDeviation(worlds.flatMap((world) => (world.try === number ? world.score : []))).mean;
}

/** An agent's worlds, with their mean and deviation. */
export function summariseScores(name: string, worlds: readonly WorldScore[]): AgentScores {
  return { name, ...meanAndDeviation(scoresByWorld(worlds)), worlds };
}

/** Counts the ways in which an agent's worlds ended. */
export function countOutcomes({ worlds }: AgentScores): OutcomeCounts {
  const outcomes = {
    won: 0,
    left: 0,
    pit: 0,
    wumpus: 0,
    "out-of-steps": 0,
    crashed: 0,
    "timed-out": 0,
    "bad-action": 0,
  };
  for (const { outcome } of worlds) outcomes[outcome]++;
  return {
    outcomes,
    deaths: outcomes.pit + outcomes.wumpus,
    deathsWithSafeMove: worlds.filter(({ hadSafeMove }) => hadSafeMove).length,
    forfeits: outcomes.crashed + outcomes["timed-out"] + outcomes["bad-action"],
  };
}

/** Student's t for a two-sided 95% interval. From 5 degrees of freedom on, the series is within 0.2% of it. */
function studentT(freedom: number): number {
  return (
    [12.706, 4.303, 3.182, 2.776][freedom - 1] ?? 1.96 + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3
  );
}

/** One agent's lead over another that played the same worlds in the same order. They are compared world by world. */
export function leadOver(agent: AgentScores, other: AgentScores): Lead {
  const others = scoresByWorld(other.worlds);
  const gaps = scoresByWorld(agent.worlds).map((score, index) => score - (others[index] ?? 0));
  const { mean: points, deviation } = meanAndDeviation(gaps);
  const freedom = gaps.length - 1;
  if (freedom < 1) return { over: other.name, points, isReal: false };
  const margin = (studentT(freedom) * deviation) / Math.sqrt(freedom);
  return { over: other.name, points, margin, isReal: Math.abs(points) > margin };
}

/** The agents from the best mean down. Equal ones keep their order. */
export function rankAgents(agents: readonly AgentScores[]): Standing[] {
  const sorted = [...agents].sort((first, second) => second.mean - first.mean);
  return sorted.map((agent, index) => {
    const next = sorted[index + 1];
    const rank = 1 + sorted.findIndex(({ mean }) => mean === agent.mean);
    return next ? { rank, agent, lead: leadOver(agent, next) } : { rank, agent };
  });
}
