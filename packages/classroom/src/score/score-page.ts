import type { GridCave } from "@cave/engine/model";
import type { GridRules } from "@cave/engine/play";
import { count } from "@cave/engine/wording";
import { reportPage, shown, sortableTable, type TableCell } from "../pages/page.js";
import { replaysOf } from "./replay.js";
import { replayViewer, VIEWER_STYLE, viewerScript } from "./replay-viewer.js";
import { type AgentScores, rankAgents, type Standing, tallyScores } from "./scores.js";

const RULES_NAMES: Readonly<Record<GridRules, string>> = {
  cave: "Cave's own rules",
  uci: "UC Irvine's rules",
  holder: "Holder's rules",
};

const STYLE = `
.endings{display:flex;width:150px;height:12px;overflow:hidden;border-radius:6px}
@media print{.endings{width:60px}}
.key i{display:inline-block;width:10px;height:10px;margin-right:4px;border-radius:3px}
.key span{margin-right:10px;white-space:nowrap}`;

/** The ways that a world can end, as the table's columns, with their colours in its bars. */
const ENDINGS = [
  ["Gold", "#e6b020", ["won"]],
  ["Left", "#8fb8a4", ["left"]],
  ["Pit", "#7d6a4f", ["pit"]],
  ["Wumpus", "#9a4fb5", ["wumpus"]],
  ["Stuck", "#5f8fd6", ["out-of-steps"]],
  ["Forfeit", "#d6453a", ["crashed", "timed-out", "bad-action"]],
] as const;

function points(value: number): string {
  return value.toFixed(1).replace("-", "−");
}

function rankingRow({ rank, agent, lead }: Standing): TableCell[] {
  const margin = lead?.margin === undefined ? "" : ` ± ${points(lead.margin)}`;
  const doubt = lead?.margin === undefined ? "Too few worlds" : lead.points === 0 ? "A tie" : "Could be luck";
  return [
    { html: `<span class="small">${rank}.</span> ${shown(agent.name)}`, order: rank },
    { html: `<strong>${points(agent.mean)}</strong>`, order: agent.mean },
    { html: lead ? points(lead.points) + margin : "", order: lead?.points ?? -1 },
    lead ? (lead.isReal ? '<span class="good">Yes</span>' : doubt) : "",
  ];
}

function ranking(standings: readonly Standing[]): string {
  const columns = [
    { name: "Agent", isText: true },
    { name: "Mean" },
    { name: "Lead over the next" },
    { name: "Real?", isText: true },
  ];
  return `<section><h2>Ranking</h2>${sortableTable("Ranking", columns, standings.map(rankingRow))}
<p class="small">Two agents are compared world by world, which takes out the luck of the worlds. The ± is the lead's 95% margin, and a lead larger than it is called real.</p></section>`;
}

function endingsRow(agent: AgentScores): TableCell[] {
  const { outcomes, deaths, deathsWithSafeMove } = tallyScores(agent);
  const counts = ENDINGS.map(([, , kinds]) => kinds.reduce((sum, kind) => sum + outcomes[kind], 0));
  const bar = counts.map((worlds, index) => `<i style="flex:${worlds};background:${ENDINGS[index][1]}"></i>`);
  const avoidable = `<span class="${deathsWithSafeMove > 0 ? "bad" : ""}">${deathsWithSafeMove}</span> of ${deaths}`;
  return [
    shown(agent.name),
    { html: points(agent.mean), order: agent.mean },
    { html: points(agent.deviation), order: agent.deviation },
    ...counts.map((worlds) => ({ html: `${worlds}`, order: worlds })),
    { html: avoidable, order: deathsWithSafeMove },
    { html: `<span class="endings">${bar.join("")}</span>`, order: counts[0] },
  ];
}

function endings(agents: readonly AgentScores[]): string {
  const figures = ["Mean", "Deviation", ...ENDINGS.map(([name]) => name), "Needless deaths"];
  const columns = [
    { name: "Agent", isText: true },
    ...figures.map((name) => ({ name })),
    { name: "Endings", isText: true },
  ];
  const key = ENDINGS.map(([name, colour]) => `<span><i style="background:${colour}"></i>${name}</span>`);
  return `<section><h2>How the worlds ended</h2>${sortableTable("Endings", columns, agents.map(endingsRow))}
<p class="small key">${key.join(" ")}</p>
<p class="small">Left means without the gold, and stuck means out of steps. A forfeit is a crash, a hang or an answer that is no action. A death is needless if the percepts so far proved some unvisited cell safe.</p></section>`;
}

/**
 * One offline page with the agents' ranking, how their worlds ended, and replays of their worst ones.
 * `caveAt` is asked only for the worlds that are replayed.
 */
export function scorePage(
  rules: GridRules,
  agents: readonly AgentScores[],
  caveAt: (path: string) => GridCave,
): string {
  const standings = rankAgents(agents);
  const ranked = standings.map(({ agent }) => agent);
  const data = replaysOf(rules, ranked, caveAt);
  const body = [
    `<p>${count(agents.length, "agent")} on ${count(agents[0]?.worlds.length ?? 0, "world")}, under ${RULES_NAMES[rules]}.</p>`,
    agents.length > 1 ? ranking(standings) : "",
    endings(ranked),
    data.length > 0 ? `<section><h2>The worst worlds, step by step</h2>${replayViewer()}</section>` : "",
  ].join("\n");
  const script = data.length > 0 ? viewerScript() : "";
  return reportPage({ title: "Wumpus World scores", body, style: STYLE + VIEWER_STYLE, script, data });
}
