import { defineArt } from "@cave/engine/map";
import type { GridCave } from "@cave/engine/model";
import type { GridRules } from "@cave/engine/play";
import { count } from "@cave/engine/wording";
import { reportPage, shown, sortableTable, type TableCell } from "../pages/page.js";
import { viewerData } from "./replay.js";
import VIEWER_SCRIPT from "./replay-viewer.browser.js?raw";
import { type AgentScores, countOutcomes, describeWorlds, rankAgents, type Standing } from "./scores.js";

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
    { name: "More than luck?", isText: true },
  ];
  return `<section><h2>Ranking</h2>${sortableTable("Ranking", columns, standings.map(rankingRow))}
<p class="small">Each agent is compared with the next on the same worlds, one by one. The number after ± is the margin of error, at 95% confidence. A lead that is larger than its margin is unlikely to be luck.</p></section>`;
}

function endingsRow(agent: AgentScores): TableCell[] {
  const { outcomes, deaths, deathsWithSafeMove } = countOutcomes(agent);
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
  const figures = ["Mean", "Deviation", ...ENDINGS.map(([name]) => name), "Avoidable deaths"];
  const columns = [
    { name: "Agent", isText: true },
    ...figures.map((name) => ({ name })),
    { name: "Endings", isText: true },
  ];
  const key = ENDINGS.map(([name, colour]) => `<span><i style="background:${colour}"></i>${name}</span>`);
  return `<section><h2>How the worlds ended</h2>${sortableTable("Endings", columns, agents.map(endingsRow))}
<p class="small key">${key.join(" ")}</p>
<p class="small">Left: the agent gave up without the gold. Stuck: it ran out of steps. Forfeit: it crashed, hung, or gave an answer that is not an action. A death was avoidable if the percepts had already proved that some unvisited cell was safe.</p></section>`;
}

/** The replay viewer's HTML, which its script fills in. */
function replayViewer(): string {
  const art = defineArt(["unvisited", "visited", "wumpus", "gold", "stench", "breeze", "pits", "hero"]);
  return `<svg width="0" height="0" aria-hidden="true" style="position:absolute">${art}</svg>
<noscript><p>The replays need JavaScript.</p></noscript>
<div class="pickers for-screen"><label>Agent<select id="agent"></select></label><label>World<select id="world"></select></label></div>
<div class="viewer">
<div><svg id="board" role="img" aria-label="The world at this step"></svg>
<div class="transport for-screen">
<button id="first" aria-label="First step" title="Home">«</button><button id="back" aria-label="Step back" title="Left arrow">‹</button>
<input id="step" type="range" min="0" aria-label="Step">
<button id="next" aria-label="Step forward" title="Right arrow">›</button><button id="last" aria-label="Last step" title="End">»</button>
</div></div>
<div>
<div aria-live="polite"><h3 id="count"></h3>
<dl><dt>Percepts</dt><dd id="percepts"></dd><dt>Knowledge</dt><dd id="known"></dd><dt>Action</dt><dd id="action"></dd></dl></div>
<label class="switch for-screen"><input id="reveal" type="checkbox" role="switch"> Reveal the world</label>
<p id="about"></p><pre id="stderr"></pre>
<p class="small">Bright cells were visited. A tick marks a cell that the percepts prove to be safe. A percentage is the risk of dying in that cell. <span class="for-screen keys">Step with ←, →, Home and End. Press X to reveal the world.</span></p>
</div>
</div>`;
}

const VIEWER_STYLE = `
.pickers{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(240px,100%),1fr));gap:8px 20px;margin-bottom:14px}
.pickers label{display:grid;grid-template-columns:3em minmax(0,1fr);align-items:center;gap:6px}
.viewer{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(300px,100%),1fr));gap:12px 20px;break-inside:avoid}
.viewer>*{min-width:0}
#board{display:block;width:100%;max-height:min(460px,62vh)}
#board text{fill:#ffb4a8;font-size:26px;font-weight:700;text-anchor:middle;dominant-baseline:central;paint-order:stroke;stroke:#1b1721;stroke-width:6px;stroke-linejoin:round}
#board .safe{fill:#5fd6a0;font-size:36px}
#board .axis{fill:var(--faint);font-size:20px;font-weight:400;stroke:none}
#board .here{fill:none;stroke:#e07b12;stroke-width:6}
#board .facing{fill:#e07b12;stroke:#1b1721;stroke-width:2}
.transport{display:flex;gap:5px;margin-top:8px}
.transport button{width:44px;font-size:22px}
.transport input{flex:1;min-width:0}
dl{display:grid;grid-template-columns:auto minmax(0,1fr);align-content:start;gap:8px 14px;min-height:9.5em;margin:10px 0 0}
dt{color:var(--faint)}
dd{margin:0}
#action{font-weight:650}
#about,#stderr{white-space:pre-wrap}
.switch{display:flex;align-items:center;gap:6px;min-height:44px;cursor:pointer}
.switch input{width:20px;height:20px}
@media (hover:none){.keys{display:none}}`;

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
  const data = viewerData(rules, ranked, caveAt);
  const body = [
    `<p>${count(agents.length, "agent")} on ${describeWorlds(agents)}, under ${RULES_NAMES[rules]}.</p>`,
    agents.length > 1 ? ranking(standings) : "",
    endings(ranked),
    data.agents.length > 0 ? `<section><h2>The worst worlds, step by step</h2>${replayViewer()}</section>` : "",
  ].join("\n");
  const script = data.agents.length > 0 ? VIEWER_SCRIPT : "";
  return reportPage({ title: "Wumpus World scores", body, style: STYLE + VIEWER_STYLE, script, data });
}
