// Runs in the score page, and steps through its replays. Users' text is set only with `textContent` and `Option`.
/** @import { Board, Frame, ViewerData } from "./replay.js" */

/** @type {<Kind extends Element>(id: string, kind: new () => Kind) => Kind} */
function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page has no #${id}.`);
}

/** @type {ViewerData} */
const { agents, bit } = JSON.parse(element("data", HTMLElement).textContent);
const [agentMenu, worldMenu] = ["agent", "world"].map((id) => element(id, HTMLSelectElement));
const [slider, reveal] = ["step", "reveal"].map((id) => element(id, HTMLInputElement));
const DEGREES = { right: 0, down: 90, left: 180, up: 270 };

const chosenAgent = () => agents[agentMenu.selectedIndex];
const chosenReplay = () => chosenAgent().replays[worldMenu.selectedIndex];

/** @type {(id: string, text: string) => void} */
function setText(id, text) {
  element(id, HTMLElement).textContent = text;
}

/** @type {(name: string, x: number, y: number, size: number) => string} */
const art = (name, x, y, size) =>
  `<use href="#art-${name}" transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})"/>`;

/** @type {(text: string, x: number, y: number, look: string) => string} */
const label = (text, x, y, look) => `<text class="${look}" x="${x}" y="${y}">${text.replace("<", "&lt;")}</text>`;

/** One cell, 100 units wide. @type {(bits: number, risk: string, isHere: boolean, facing: Frame["facing"]) => string} */
function drawCell(bits, risk, isHere, facing) {
  const [isVisited, isSafe] = [bits & bit.Visited, bits & bit.Safe];
  const shown = isVisited || reveal.checked ? bits : 0;
  const figures = [shown & bit.Wumpus && "wumpus", shown & bit.Gold && "gold", isHere && "hero"].flatMap(
    (name) => name || [],
  );
  const mark = isSafe ? "✓" : risk;
  const parts = [
    art(isVisited || reveal.checked ? "visited" : "unvisited", 50, 50, 100),
    reveal.checked && !isVisited && '<path d="M0 0h100v100H0z" fill="#332c3e" opacity=".45"/>',
    shown & bit.Pit && art("pits", 50, 58, 84),
    shown & bit.Stench && art("stench", 20, 19, 28),
    shown & bit.Breeze && art("breeze", 80, 19, 28),
    ...figures.map((name, at) => art(name, (100 * at + 50) / figures.length, 56, 66 - 12 * figures.length)),
    !isVisited && mark && label(mark, 50, reveal.checked ? 82 : 50, isSafe ? "safe" : ""),
    isHere && '<rect class="here" x="3" y="3" width="94" height="94" rx="9"/>',
    isHere && facing && `<path class="facing" d="M82 37l17 13-17 13z" transform="rotate(${DEGREES[facing]} 50 50)"/>`,
  ];
  return parts.filter(Boolean).join("");
}

/** @type {(board: Board, frame: Frame) => void} */
function drawBoard({ corner: [left, bottom], width, cells, risks }, { cell, facing }) {
  const height = cells.length / width;
  const drawn = cells.map((bits, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const content = drawCell(bits, risks[index], left + x === cell[0] && bottom + y === cell[1], facing);
    const axes = (x ? "" : label(`${bottom + y}`, -20, 50, "axis")) + (y ? "" : label(`${left + x}`, 50, 118, "axis"));
    return `<g transform="translate(${100 * x} ${100 * (height - 1 - y)})">${content}${axes}</g>`;
  });
  const board = element("board", SVGElement);
  board.setAttribute("viewBox", `-40 0 ${100 * width + 40} ${100 * height + 32}`);
  board.innerHTML = drawn.join("");
}

/** Shows one step. The slider keeps the number within the replay. */
function show(at = slider.valueAsNumber) {
  const { frames, boards } = chosenReplay();
  slider.valueAsNumber = at;
  const frame = frames[slider.valueAsNumber];
  const count = `Step ${frame.step} of ${frames[frames.length - 1].step}`;
  slider.setAttribute("aria-valuetext", count);
  setText("count", `${count}, score ${frame.score}`.replace("-", "−"));
  setText("percepts", frame.percepts);
  setText("known", boards[frame.board].known);
  setText("action", frame.action);
  drawBoard(boards[frame.board], frame);
}

function chooseWorld() {
  const { frames, about, stderr } = chosenReplay();
  setText("about", `${chosenAgent().name} in ${about}`);
  setText("stderr", stderr);
  element("stderr", HTMLElement).hidden = !stderr;
  slider.max = String(frames.length - 1);
  show(0);
}

function chooseAgent() {
  worldMenu.replaceChildren(...chosenAgent().replays.map(({ title }, index) => new Option(title, String(index))));
  chooseWorld();
}

element("first", HTMLElement).onclick = () => show(0);
element("back", HTMLElement).onclick = () => show(slider.valueAsNumber - 1);
element("next", HTMLElement).onclick = () => show(slider.valueAsNumber + 1);
element("last", HTMLElement).onclick = () => show(Number(slider.max));
document.onkeydown = (event) => {
  const control = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last", x: "reveal" }[event.key];
  const isInMenuOrHeading = event.target instanceof Element && event.target.matches("select, th *");
  if (!control || isInMenuOrHeading || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  element(control, HTMLElement).click();
};
slider.oninput = reveal.onchange = () => show();
worldMenu.onchange = chooseWorld;
agentMenu.onchange = chooseAgent;
agentMenu.append(...agents.map(({ name }, index) => new Option(name, String(index))));
chooseAgent();
