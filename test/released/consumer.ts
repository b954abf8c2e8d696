// A user's program against the releases so far. It builds and reads every type, and is only compiled, never run.
import type * as T from "cave";
import * as cave from "cave";

function value<Value>(result: T.Result<Value>): Value {
  if (result.ok) return result.value;
  const { code, message, help }: T.Refusal = result.error;
  throw new Error(code.concat(message, help));
}

export const results: T.Result<number>[] = [
  { ok: true, value: 1 },
  { ok: false, error: { code: "mine", message: "", help: "" } },
];
const seeds: T.Seed[] = [1, "one"];
const [seed] = seeds;
const onProgress = (share: number): void => void share;

// Caves

const position: T.Point = { x: 0, y: 0 };
const rooms: T.Room[] = [
  { id: 1, tunnels: [2, 3, 4] as const, description: "" },
  { id: 2, tunnels: [1], description: "", position },
];
const hazards: T.Hazards[] = [
  { spiders: 1, pits: 1 },
  { spiders: 1, pits: 1, bats: 1, supplies: 1 },
];
const deal: T.Deal = { wumpus: 2, spiders: [3], pits: [4], bats: [], supplies: [] };
const placements: T.Placement[] = [{}, deal];
const [placement] = placements;
const tunnels: T.TunnelCave = { kind: "tunnels", $schema: "", name: "", hazards: hazards[0], placement, rooms };
const cell: T.Cell = [0, 1];
const size: T.GridSize = { width: 4, height: 4 };
const grid: T.GridCave = { kind: "grid", $schema: "", name: "", ...size, wumpus: cell, gold: cell, pits: [cell] };
const caves: T.Cave[] = [tunnels, grid, { kind: "tunnels", rooms: [] }];

export function numbersIn(any: T.Cave): readonly number[] {
  if (any.kind === "grid") return [any.width, any.height, ...any.wumpus, ...any.gold, ...any.pits.flat()];
  const stated = [any.hazards?.spiders ?? 2, any.hazards?.bats ?? 1, any.placement?.wumpus ?? 0];
  return any.rooms.flatMap((room) => [...stated, room.id, ...room.tunnels, room.description.length]);
}

// Files and diagnostics

const codes: T.Code[] = [
  ...(["syntax", "schema", "too-large", "room-count", "duplicate-room", "room-number", "neighbour-count"] as const),
  ...(["unknown-room", "duplicate-tunnel", "self-tunnel", "one-way-tunnel", "unreachable-room"] as const),
  ...(["too-many-hazards", "bad-placement", "out-of-bounds", "unsafe-start", "duplicate-pit"] as const),
  ...(["missing-description", "gold-unreachable", "pit-off-grid", "odd-cave-loop", "nonstandard-layout"] as const),
];
const formats: T.Format[] = ["text", "json", "dot", "graphml", "graph6", "sparse6", "holder", "uci"];
const counts: Record<T.Severity, number> = { error: 0, warning: 0, note: 0 };
const place: T.Location = { line: 1, column: 1, endColumn: 2 };
const bare: T.Diagnostic = { code: "syntax", severity: "error", message: "", help: "", rooms: [], related: [] };
const full: T.Diagnostic = { ...bare, ...place, label: "", cells: [cell], related: [{ ...place, message: "" }] };
const judging: T.ValidateOptions = { allow: codes, strict: true, limit: 5 };
const several: Generator<T.Report> = cave.readCaves(new Uint8Array(), judging);
const reports: T.Report[] = [
  { valid: true, diagnostics: [], counts },
  { valid: false, cave: grid, format: "uci", diagnostics: [bare, full], counts },
  cave.readCave(""),
  cave.readCave(new Uint8Array(), judging),
  cave.validateCave(caves[0]),
  cave.validateCave(tunnels, judging),
  ...cave.readCaves(""),
  ...several,
  ...caves.map((each) => cave.validateCave(each)),
];
export const read: (T.Cave | undefined)[] = reports.map((report) => report.cave);
export const verdicts: [boolean, number][] = reports.map((report) => [report.valid, report.counts.error]);
export const told: [string, T.Severity, string, number | undefined, readonly number[]][] = reports[0].diagnostics.map(
  (each) => [each.code, each.severity, each.message.concat(each.help), each.related[0].line, each.rooms],
);

const headers: T.WriteOptions[] = [{}, { header: "short" }, { header: "full" }];
const written: T.Written[] = [{ text: "", leftOut: [""] }, value(cave.writeCave(grid, formats[0], headers[0]))];
export const texts: string[] = written.flatMap(({ text, leftOut }) => [text, ...leftOut]);
export const order: number = cave.toGraphology(tunnels).order;
export const back: T.TunnelCave = cave.fromGraphology(cave.toGraphology(tunnels));

const change: T.Change = { message: "", isEntry: true };
export const repairs: T.Repair[] = [{ cave: grid, changes: [change], remaining: [bare] }, cave.repairCave(caves[0])];
export const repairedTunnels: T.Repair<T.TunnelCave> = cave.repairCave(tunnels);
export const repairedGrid: T.GridCave = cave.repairCave<T.GridCave>(grid).cave;

// Generators and maps

const shapes: T.Shape[] = ["random", "planar", "ring", "dodecahedron"];
const fairness: T.Fairness[] = ["winnable", "no-guess"];
const requests: T.TunnelCaveRequest[] = [
  { rooms: 9, seed },
  { rooms: 9, seed, odd: "loop" },
  { rooms: 9, seed, ...hazards[1], shape: shapes[0], odd: "one-way", descriptions: [""] },
];
const worldRequest: T.GridCaveRequest = { ...size, seed, pitChance: 0.1, fair: fairness[0], goldOffStart: true };
const layout: T.LayoutOptions = { seed, onProgress };
const picture: T.SvgOptions = { descriptions: true, reveal: deal };
export const made: T.TunnelCave[] = [
  ...requests.map(cave.generateTunnelCave),
  cave.layOutCave(tunnels),
  cave.layOutCave(tunnels, layout),
].map(value);
export const worlds: T.GridCave[] = [worldRequest, { ...size, seed }].map(cave.generateGridCave).map(value);
export const pictures: string[] = [cave.renderSvg(caves[0]), cave.renderSvg(tunnels, picture)].map(value);

// Tunnel games

const statuses: Record<T.Status, number> = { playing: 0, won: 1, lost: -1 };
const clues: Record<T.Clue, string> = { spiders: "", pits: "", bats: "", wumpus: "" };
const sighting: T.Sighting = { room: 1, description: "", tunnels: [2], clues: ["bats"], hasSupplies: false };
const rules: T.TunnelRules = { classic: true, bats: 1, supplies: 1, placement };
const dealing: T.TunnelGameOptions[] = [{ seed }, { ...rules, seed, fair: "winnable" }];
const known = { status: "playing", room: 1, arrows: 3, batRooms: [], missed: [] } as const;
const allHazards = { spiders: 1, pits: 1, bats: 0, supplies: 0 };
const setUp = { ...tunnels, hazards: allHazards, placement };
const game: T.TunnelGame = { ...known, cave: setUp, deal, random: [1, 2, 3, 4], visited: [1] };
const view: T.TunnelView = { ...known, roomCount: 4, hazards: allHazards, seen: [sighting] };
const actions: T.TunnelAction[] = [
  { type: "move", room: 2 },
  { type: "shoot", room: 2 },
];
const events: T.TunnelEvent[] = [
  { type: "looked", arrows: 3, ...sighting },
  ...(["no-tunnel", "no-arrows"] as const).map((reason) => ({ type: "refused" as const, reason, tunnels: [2] })),
  { type: "missed", room: 2 },
  { type: "carried", from: 2, to: 3 },
  { type: "refilled" },
  { type: "won", room: 2 },
  ...(["wumpus", "spiders", "pits", "arrows"] as const).map((cause) => ({ type: "lost" as const, cause, room: 2 })),
];
export const turns: T.TunnelTurn[] = [
  { game, events },
  value(cave.startTunnelGame(tunnels, dealing[0])),
  cave.stepTunnelGame(game, actions[0]),
];
export const views: T.TunnelView[] = [view, cave.viewTunnelGame(turns[1].game)];
export const aimedAt: number[] = actions.map((action) => action.room + statuses[views[1].status]);

export function word(event: T.TunnelEvent): readonly (string | number)[] {
  if (event.type === "looked") return [event.room, event.arrows, ...event.clues.map((clue) => clues[clue])];
  if (event.type === "refused") return [event.reason, ...event.tunnels];
  if (event.type === "missed" || event.type === "won") return [event.room];
  if (event.type === "carried") return [event.from, event.to];
  return event.type === "lost" ? [event.cause, event.room] : cave.narrateTunnelEvent(event);
}

// Grid games

const arrows: Record<T.Direction, string> = { up: "^", down: "v", left: "<", right: ">" };
const senses: T.Senses = { cell, stench: true, breeze: true, glitter: true };
const shot: T.Shot = { from: cell, direction: "up", screamed: false };
const gridGame: T.GridGame = { cave: grid, status: "won", cell, visited: [cell] };
const gridActions: T.GridAction[] = [
  { type: "move", direction: "up" },
  { type: "shoot", direction: "left" },
  { type: "grab" },
];
const gridEvents: T.GridEvent[] = [
  { type: "sensed", ...senses },
  { type: "shot", ...shot },
  { type: "bumped", direction: "down" },
  ...(["no-arrow", "no-gold"] as const).map((reason) => ({ type: "refused" as const, reason })),
  { type: "won" },
  ...(["pit", "wumpus"] as const).map((cause) => ({ type: "lost" as const, cause })),
];
export const gridTurns: T.GridTurn[] = [
  { game: { ...gridGame, shot }, events: gridEvents },
  value(cave.startGridGame(grid)),
  cave.stepGridGame(gridGame, gridActions[0]),
];
const gridViews: T.GridView[] = [{ ...size, status: "lost", cell, seen: [senses] }, cave.viewGridGame(gridGame)];
export const lastShot: T.Shot | undefined = gridViews[1].shot;
export const spelt: string[] = gridActions.map((action) => (action.type === "grab" ? "g" : arrows[action.direction]));

export function wordGrid(event: T.GridEvent): readonly (string | number | boolean)[] {
  if (event.type === "sensed") return [...event.cell, event.stench, event.breeze, event.glitter];
  if (event.type === "shot") return [...event.from, arrows[event.direction], event.screamed];
  if (event.type === "bumped") return [arrows[event.direction]];
  if (event.type === "refused") return [event.reason];
  return event.type === "lost" ? [event.cause] : cave.narrateGridEvent(event);
}

const percept: T.Percept = { ...senses, ...size, bump: false, scream: false, hasArrow: true };
const agent: T.Agent = ({ glitter, hasArrow }) => (glitter && hasArrow ? { type: "grab" } : undefined);
export const chosen: T.GridAction | undefined = agent(percept);
export const runs: T.AgentRun[] = [
  { status: "playing", steps: 0, score: 0 },
  value(cave.runAgent(grid, agent)),
  value(cave.runAgent(grid, agent, 10)),
];

// Odds and hints

const odds: T.Odds = { method: "exact", winnable: 1, noGuess: 1, bestPlay: null, bot: 1, margin: 0 };
const shape: T.CaveShape = {
  longestWalk: 1,
  isLongestWalkExact: true,
  chokepoints: [[1, 2]],
  shortestCycle: null,
  planar: null,
};
const analysing: T.AnalyzeOptions = { classic: true, bats: 1, supplies: 1, seed, onProgress };
const analyses: T.TunnelAnalysis[] = [
  { ...odds, method: "sampled", bestPlay: 1, placements: null, shape },
  value(cave.analyzeTunnelCave(tunnels)),
  value(cave.analyzeTunnelCave(tunnels, analysing)),
];
const gridAnalyses: T.GridAnalysis[] = [
  { ...odds, route: gridActions, noGuessRoute: null },
  value(cave.analyzeGridCave(grid)),
];
const oddsRequests: T.GridOddsRequest[] = [size, { ...size, pitChance: 0.1, seed, onProgress }];
export const shares: number[] = [...analyses, ...gridAnalyses, value(cave.analyzeRandomGrids(oddsRequests[0]))].flatMap(
  (each) => [each.winnable, each.noGuess, each.bestPlay ?? 0, each.bot, each.margin],
);

const risk: T.PlaceRisk<number> = { place: 2, risk: 0, isSafe: true, message: "" };
const roomHints: T.Hint<number>[] = [{ places: [risk], shot: "", isExact: true }, cave.hintForTunnels(view)];
const cellHints: T.Hint<T.Cell>[] = [cave.hintForGrid(gridViews[0]), cave.hintForGrid(gridViews[0], 0.1)];
export const advice: string[] = [...roomHints.flatMap(cave.narrateHint), ...cellHints.map(cave.reviewLoss)];

// The second release: documents and edits

const contents: T.FileContent[] = ["", new Uint8Array(), new ArrayBuffer(0), new DataView(new ArrayBuffer(0))];
const laterCodes: T.Code[] = ["broken-line", "simulator-refuses", "unclear-layout"];
const laterFormats: T.Format[] = ["letters", "table"];
const encodings: T.Encoding[] = ["utf-8", "utf-16le", "utf-16be", "windows-1252", "declared", "unknown"];
const roles: T.Role[] = ["blank", "data", "description", "header", "room", "comment", "footer", "title", "unplaced"];
const about: T.About = { author: "", intro: "", allow: ["any text"] };
const yobCave: T.TunnelCave = { ...tunnels, ...about, rules: "yob" };
const richGrid: T.GridCave = { ...grid, ...about, start: cell, moreWumpuses: [cell], moreGold: [cell] };
const draftRoom: T.DraftRoom = { id: "one", tunnels: [2, "three"], description: "", position, lacksLine: true };
const tunnelDraft: T.TunnelDraft = { ...yobCave, rooms: [draftRoom, ...rooms] };
const drafts: T.Draft[] = [tunnelDraft, richGrid];
const line: T.DocumentLine = { role: roles[0], text: "" };
const textEdit: T.TextEdit = { offset: 0, length: 0, text: "" };
const fix: T.Fix = { title: "", edits: [textEdit] };
export const fixable: T.Diagnostic = { ...bare, fixes: [fix] };
const opened: T.CaveDocument = cave.readDocument(contents[0], { deny: laterCodes, fixes: true });
const documents: T.CaveDocument[] = [
  { text: "", encoding: encodings[0], lines: [line], report: reports[0] },
  { ...opened, format: laterFormats[0], draft: drafts[0] },
  cave.readDocument(contents[1]),
  value(cave.applyEdits(opened, opened.report.diagnostics[0].fixes?.[0].edits ?? fix.edits)),
];
const printed: T.OrEmpty<Uint8Array> = cave.printDocument(documents[0]);
export const whyEmpty: (T.Refusal | undefined)[] = [printed.error, cave.viewGridGame(gridGame).error];
const repairing: T.RepairOptions = { standard: true };
const documentRepairs: T.DocumentRepair<T.CaveDocument>[] = [
  { ...repairs[0], document: opened, leftOut: [""] },
  value(cave.repairDocument(opened)),
  value(cave.repairDocument(opened, repairing)),
];
const revisions: T.Revised[] = [{ document: opened, leftOut: [""] }, value(cave.reviseDocument(opened, yobCave))];
export const rewritten: string[] = [...documentRepairs, ...revisions].flatMap(({ document, leftOut }) => [
  ...[document.text, document.encoding, document.format ?? "", document.draft?.kind ?? "", ...leftOut],
  ...document.lines.flatMap(({ role, text }) => [role, text]),
]);
export const fiveNumbers: T.WriteOptions = { header: "five" };

const codeInfo: T.CodeInfo = { code: "syntax", severity: "error", summary: "", details: "", bad: "", good: "" };
const formatInfo: T.FormatInfo = { name: "text", kinds: ["tunnels", "grid"], endings: [""] };
export const listed: string[] = [
  ...[codeInfo, ...cave.listCodes()].flatMap((each) => [
    each.code,
    each.severity,
    each.summary,
    each.details,
    each.bad,
    each.good,
  ]),
  ...[formatInfo, ...cave.listFormats()].flatMap(({ name, kinds, endings }) => [name, ...kinds, ...endings]),
];

const occupants = ["wumpus", "spiders", "pits", "bats", "supplies"] as const;
const paints = [
  ...(["pit", "floor", "wumpus", "gold", "start", "add-wumpus", "add-gold"] as const),
  ...(["remove-pit", "remove-wumpus", "remove-gold"] as const),
];
const edits: T.CaveEdit[] = [
  { type: "add-room", description: "" },
  { type: "add-room", description: "", position },
  { type: "delete-room", room: 1 },
  { type: "describe", room: 1, description: "" },
  { type: "dig", room: 1, to: 2 },
  { type: "fill", room: 1, to: 2 },
  { type: "move-room", room: 1, position },
  { type: "pin", room: 1 },
  ...occupants.map((occupant) => ({ type: "pin" as const, room: 1, occupant })),
  ...paints.map((paint) => ({ type: "paint" as const, cell, paint })),
  { type: "resize", ...size },
];
export const edited: [T.TunnelCave, T.GridCave] = [
  value(cave.editCave(tunnels, edits[0])),
  value(cave.editCave(grid, edits[0])),
];

// The second release: rule sets and trials

export const yobShapes: T.Shape[] = ["moebius", "beads", "hex", "dendrite", "one-way"];
export const countedPits: T.GridCaveRequest = { ...size, seed, pits: 1 };
export const answerKey: T.SvgOptions = { start: 1, reveal: {} };
const ruleNames: T.TunnelRuleName[] = ["cave", "yob"];
export const yobDealing: T.TunnelGameOptions = { seed, rules: ruleNames[1], arrows: 5 };
export const yobAnalysing: T.AnalyzeOptions = { rules: ruleNames[1], pinned: true };
const yobGame: T.TunnelGame = {
  ...game,
  cave: { ...setUp, quiver: 5 },
  opening: { room: 1, wumpus: 2 },
  sinceWaking: [1],
};
export const yobView: T.TunnelView = { ...view, rules: "yob", sinceWaking: [1] };
export const yobTurns: T.TunnelTurn[] = [
  cave.restartTunnelGame(yobGame),
  cave.stepTunnelGame(yobGame, { type: "shoot", room: 2, path: [2, 3] }),
];
export const yobEvents: T.TunnelEvent[] = [
  { type: "flew", from: 1, aim: [2], path: [2] },
  ...(["shot", "bump"] as const).map((by) => ({ type: "woke" as const, by })),
  ...(["eaten", "own-arrow"] as const).map((cause) => ({ type: "lost" as const, cause, room: 2 })),
  ...(["bad-path", "bad-request"] as const).map((reason) => ({
    type: "refused" as const,
    reason,
    tunnels: [],
    message: "",
  })),
];
export const richEvents: T.GridEvent[] = [
  { type: "shot", ...shot, wumpusesLeft: 1 },
  { type: "grabbed", goldLeft: 1 },
  { type: "refused", reason: "bad-request", message: "" },
];
const richGame: T.GridGame = { ...gridGame, earlierShots: [shot], grabbed: [cell] };
export const richView: T.GridView = { ...gridViews[0], earlierShots: [shot], goldLeft: 1, wumpuses: 2 };
export const remarks: (string | undefined)[] = [
  gridAnalyses[1].notComputed,
  cellHints[0].notComputed,
  cellHints[0].grab,
];

const gridRules: T.GridRules[] = ["cave", "uci", "holder"];
const outcomes: T.Outcome[] = ["won", "left", "out-of-steps", "pit", "wumpus", "bad-action", "crashed", "timed-out"];
const signals: T.Signals = { stench: true, breeze: true, glitter: true, bump: true, scream: true };
const trial: T.Trial = {
  cave: grid,
  game: richGame,
  rules: gridRules[0],
  cell,
  signals,
  arrows: 1,
  hasGold: false,
  score: 0,
  steps: 0,
};
const words: readonly string[] = [...cave.actionsOf(), ...cave.actionsOf(gridRules[1])];
const trials: T.Trial[] = [
  { ...trial, facing: "up", outcome: outcomes[0] },
  value(cave.startTrial(grid)),
  value(cave.startTrial(grid, gridRules[1])),
  value(cave.stepTrial(trial, words[0])),
];
export const standings: [number, number, boolean, T.Outcome | undefined, T.Direction | undefined][] = trials.map(
  (each) => [each.score, each.steps + each.arrows, each.hasGold && each.signals.bump, each.outcome, each.facing],
);
