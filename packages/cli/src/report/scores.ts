import { csvRow } from "@cave/classroom/pages";
import {
  type AgentScores,
  countOutcomes,
  describeWorlds,
  meanOfTry,
  rankAgents,
  type Standing,
  triesOf,
  type WorldScore,
} from "@cave/classroom/score";
import type { GridRules } from "@cave/engine/play";
import { count, grouped } from "@cave/engine/wording";
import { displayWidth, type Painter, terminalSafe } from "../terminal/text.js";

const MOST_REASONS = 3;
const STDERR_LINES = 6;
const STDERR_WIDTH = 160;

const points = (value: number): string => value.toFixed(1).replace(/^-(?=0\.0$)/, "");

/** Lines up cells: names to the left, and figures to the right. */
function table(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => displayWidth(row[column] ?? "")))) ?? [];
  const pad = (cell: string, column: number): string => {
    const blanks = " ".repeat((widths[column] ?? 0) - displayWidth(cell));
    return column === 0 ? cell + blanks : blanks + cell;
  };
  return rows.map((row) => row.map(pad).join("  "));
}

function rowOf({ rank, agent }: Standing, isRanked: boolean): string[] {
  const { outcomes, deathsWithSafeMove, forfeits } = countOutcomes(agent);
  const counts = [
    outcomes.won,
    outcomes.left,
    outcomes["out-of-steps"],
    outcomes.pit,
    outcomes.wumpus,
    deathsWithSafeMove,
    forfeits,
  ];
  return [
    `${isRanked ? `${rank}. ` : ""}${terminalSafe(agent.name)}`,
    points(agent.mean),
    points(agent.deviation),
    ...counts.map((each) => grouped(each)),
  ];
}

function leadLines({ agent, lead }: Standing): string[] {
  if (!lead) return [];
  const [name, other] = [agent.name, lead.over].map(terminalSafe);
  if (lead.points === 0) return [`${name} and ${other} have the same mean score.`];
  const leads = `${name} leads ${other} by ${points(lead.points)}`;
  if (lead.margin === undefined) return [`${leads}, but one world cannot tell skill from luck.`];
  return [
    `${leads} ± ${points(lead.margin)}: ${lead.isReal ? "this is unlikely to be luck" : "this may be luck, so try more worlds"}.`,
  ];
}

function learningLine({ agent }: Standing): string {
  const [first, last] = [1, triesOf(agent.worlds)].map((number) => points(meanOfTry(agent, number)));
  return `${terminalSafe(agent.name)} has a mean of ${first} on its first try, and ${last} on its last.`;
}

const hasTries = (agents: readonly AgentScores[]): boolean => agents.some(({ worlds }) => triesOf(worlds) > 1);

/** An agent's commonest reasons for a forfeit, each with its first world and the end of the standard error there. */
function forfeitLines({ name, worlds }: AgentScores, paint: Painter): string[] {
  const reasons = new Map<string, { first: WorldScore; times: number }>();
  for (const world of worlds) {
    if (!world.reason) continue;
    const group = reasons.get(world.reason) ?? { first: world, times: 0 };
    group.times++;
    reasons.set(world.reason, group);
  }
  const groups = [...reasons.values()].sort((first, second) => second.times - first.times);
  const lines = groups.slice(0, MOST_REASONS).flatMap(({ first: { path, outcome, reason, stderr = "" }, times }) => [
    "",
    `${paint("error", outcome)}: ${terminalSafe(`${name} ${reason}`)}`,
    `  in ${terminalSafe(path)}${times > 1 ? ` and ${count(times - 1, triesOf(worlds) > 1 ? "more game" : "more world")}` : ""}`,
    ...stderr
      .split(/\r?\n/)
      .filter((line) => line.trim() !== "")
      .slice(-STDERR_LINES)
      .map(
        (line) =>
          `  ${paint("frame", "│")} ${terminalSafe(line.length > STDERR_WIDTH ? `…${line.slice(-STDERR_WIDTH)}` : line)}`,
      ),
  ]);
  const others = groups.length - MOST_REASONS;
  return others > 0 ? [...lines, `  and ${count(others, "other reason")}, which --format json lists`] : lines;
}

/** The ranking as a table, with whether each lead could be luck and why worlds were forfeited. */
export function prettyScores(rules: GridRules, agents: readonly AgentScores[], paint: Painter): string[] {
  const ranking = rankAgents(agents);
  const [head = "", ...rows] = table([
    ["agent", "mean", "deviation", "gold", "left", "stuck", "pit", "wumpus", "avoidable", "forfeit"],
    ...ranking.map((standing) => rowOf(standing, agents.length > 1)),
  ]);
  const leads = ranking.flatMap(leadLines);
  return [
    `${describeWorlds(agents)}, ${rules} rules`,
    "",
    paint("bold", head),
    ...rows,
    "",
    paint("dim", "left: gave up without the gold. stuck: ran out of steps."),
    paint("dim", "avoidable: died in a pit or by the Wumpus when a safe move was known."),
    paint("dim", "forfeit: crashed, hung, or gave an answer that is not an action."),
    ...(leads.length > 0 ? [paint("dim", "±: the margin of error of a lead, at 95% confidence."), "", ...leads] : []),
    ...(hasTries(agents) ? ["", ...ranking.map(learningLine)] : []),
    ...ranking.flatMap(({ agent }) => forfeitLines(agent, paint)),
  ];
}

/** The scores as JSON, with the agents in the order given. */
export function jsonScores(rules: GridRules, agents: readonly AgentScores[]): string {
  const ranking = rankAgents(agents);
  const described = agents.map((agent) => {
    const { name, mean, deviation, worlds } = agent;
    const { rank, lead } = ranking.find((standing) => standing.agent === agent) ?? {};
    return {
      name,
      mean,
      deviation,
      rank,
      lead,
      ...countOutcomes(agent),
      worlds: worlds.map(({ actions: _, ...world }) => world),
    };
  });
  return `${JSON.stringify({ rules, agents: described }, null, 2)}\n`;
}

/** The scores as CSV, with a row for each agent and world. With several tries each has a row, and a last column. */
export function csvScores(agents: readonly AgentScores[]): string {
  const fields = ["path", "score", "steps", "outcome", "hadSafeMove", "reason", "try"] as const;
  const columns = hasTries(agents) ? fields : fields.slice(0, -1);
  const rows = agents.flatMap(({ name, worlds }) =>
    worlds.map((world) => [name, ...columns.map((column) => world[column])]),
  );
  return [["agent", ...columns], ...rows].map(csvRow).join("");
}
