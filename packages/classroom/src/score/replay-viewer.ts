import { defineArt } from "@cave/engine/map";
import { Layer } from "@cave/engine/model";
import { Known } from "./replay.js";

/** The viewer's markup, which `VIEWER_SCRIPT` fills from the page's replays. */
export function replayViewer(): string {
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
<dl><dt>Percepts</dt><dd id="percepts"></dd><dt>Could know</dt><dd id="known"></dd><dt>Action</dt><dd id="action"></dd></dl></div>
<label class="switch for-screen"><input id="reveal" type="checkbox" role="switch"> Reveal the world</label>
<p id="about"></p><pre id="stderr"></pre>
<p class="small">Bright cells were visited. A tick marks a cell that the percepts prove safe, and a figure is the risk of dying there. <span class="for-screen keys">Keys: ← → Home End, and X to reveal.</span></p>
</div>
</div>`;
}

/** The viewer's style sheet. */
export const VIEWER_STYLE = `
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

/** The viewer's script. Users' text reaches the page only through `textContent` and `Option`. */
export function viewerScript(): string {
  return `
const $ = (id) => document.getElementById(id);
const art = (name, x, y, size) => \`<use href="#art-\${name}" transform="translate(\${x - size / 2} \${y - size / 2}) scale(\${size / 100})"/>\`;
const label = (words, x, y, look) => \`<text class="\${look}" x="\${x}" y="\${y}">\${words.replace("<", "&lt;")}</text>\`;
const replay = () => data[$("agent").value].replays[$("world").value];

function drawCell(bits, risk, isHere, facing) {
  const isVisited = bits & ${Known.Visited};
  const isRevealed = $("reveal").checked;
  const held = isVisited || isRevealed ? bits : 0;
  const figures = [held & ${Layer.Wumpus} && "wumpus", held & ${Layer.Gold} && "gold", isHere && "hero"].filter(Boolean);
  const verdict = isVisited ? "" : bits & ${Known.Safe} ? "✓" : risk;
  const turn = { right: 0, down: 90, left: 180, up: 270 }[facing];
  return [
    art(isVisited || isRevealed ? "visited" : "unvisited", 50, 50, 100),
    isRevealed && !isVisited && '<path d="M0 0h100v100H0z" fill="#332c3e" opacity=".45"/>',
    held & ${Layer.Pit} && art("pits", 50, 58, 84),
    held & ${Layer.Stench} && art("stench", 20, 19, 28),
    held & ${Layer.Breeze} && art("breeze", 80, 19, 28),
    ...figures.map((name, at) => art(name, (100 * at + 50) / figures.length, 56, 66 - 12 * figures.length)),
    verdict && label(verdict, 50, isRevealed ? 82 : 50, verdict === "✓" ? "safe" : ""),
    isHere && '<rect class="here" x="3" y="3" width="94" height="94" rx="9"/>',
    isHere && facing && \`<path class="facing" d="M82 37l17 13-17 13z" transform="rotate(\${turn} 50 50)"/>\`,
  ].filter(Boolean).join("");
}

function drawBoard({ corner: [left, bottom], width, cells, risks }, { cell, facing }) {
  const height = cells.length / width;
  $("board").setAttribute("viewBox", \`-40 0 \${100 * width + 40} \${100 * height + 32}\`);
  $("board").innerHTML = cells.map((bits, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const isHere = left + x === cell[0] && bottom + y === cell[1];
    const axes = (x ? "" : label(\`\${bottom + y}\`, -20, 50, "axis")) + (y ? "" : label(\`\${left + x}\`, 50, 118, "axis"));
    return \`<g transform="translate(\${100 * x} \${100 * (height - 1 - y)})">\${drawCell(bits, risks[index], isHere, facing)}\${axes}</g>\`;
  }).join("");
}

function show(at = $("step").value) {
  const { frames, boards } = replay();
  $("step").value = at;
  const frame = frames[$("step").value];
  const count = \`Step \${frame.step} of \${frames.at(-1).step}\`;
  $("step").setAttribute("aria-valuetext", count);
  $("count").textContent = \`\${count}, score \${frame.score}\`.replace("-", "−");
  $("percepts").textContent = frame.percepts;
  $("known").textContent = boards[frame.board].known;
  $("action").textContent = frame.action;
  drawBoard(boards[frame.board], frame);
}

function chooseWorld() {
  const { frames, about, stderr } = replay();
  $("about").textContent = \`\${data[$("agent").value].name} in \${about}\`;
  $("stderr").textContent = stderr;
  $("stderr").hidden = !stderr;
  $("step").max = frames.length - 1;
  show(0);
}

function chooseAgent() {
  $("world").replaceChildren(...data[$("agent").value].replays.map(({ title }, index) => new Option(title, index)));
  chooseWorld();
}

const keys = {
  Home: ($("first").onclick = () => show(0)),
  ArrowLeft: ($("back").onclick = () => show(+$("step").value - 1)),
  ArrowRight: ($("next").onclick = () => show(+$("step").value + 1)),
  End: ($("last").onclick = () => show($("step").max)),
  x: () => $("reveal").click(),
};
onkeydown = (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey || event.target.matches("select, th *")) return;
  event.preventDefault();
  keys[event.key]();
};
$("step").oninput = $("reveal").onchange = () => show();
$("world").onchange = chooseWorld;
$("agent").onchange = chooseAgent;
$("agent").append(...data.map(({ name }, index) => new Option(name, index)));
chooseAgent();`;
}
