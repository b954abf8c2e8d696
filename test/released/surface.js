// Lists what a build offers to programs, one fact a line. `surface.txt` is this list for release 0.1.0.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const TYPO = "6 1 1\n1 2 3 4\nA.\n2 1 3 5\nB.\n3 1 2 6\nC.\n4 1 5 6\nD.\n5 2 4 6\nE.\n6 3 4 1\nF.\n";
const SOUND = TYPO.replace("6 3 4 1", "6 3 4 5");
const WORLD = { kind: "grid", width: 4, height: 4, wumpus: [0, 2], gold: [1, 0], pits: [[2, 0]] };
const COMMANDS = "validate explain convert generate play grid fix analyze analyse layout render edit".split(" ");
/** Fields whose values programs compare, so that the value is pinned and not only its type. */
const KEYWORD = /\.(code|severity|type|reason|cause|status|kind|method|format|ok|valid|ruleId|level|columnKind)$/;

function fields(path, value) {
  if (Array.isArray(value)) return [`${path}: list`, ...value.flatMap((item) => fields(`${path}[]`, item))];
  if (value === undefined) return [];
  if (value === null || KEYWORD.test(path)) return [`${path} = ${value}`];
  if (typeof value !== "object") return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, inner]) => fields(`${path}.${key}`, inner));
}

function play(turn, step, actions) {
  const turns = [turn];
  for (const action of actions) turns.push(step(turns.at(-1).game, action));
  return turns;
}

function tunnelResults(api) {
  const { cave } = api.readCave(SOUND);
  const placement = { wumpus: 6, spiders: [5], pits: [4], bats: [3], supplies: [2] };
  const start = api.startTunnelGame(cave, { seed: 1, placement });
  const act = (word) => ({ type: word[0] === "m" ? "move" : "shoot", room: Number(word[1]) });
  const turns = ["m6 s2 s2 s2 s2 m2 m5", "m3", "m4"].flatMap((words) =>
    play(start.value, api.stepTunnelGame, words.split(" ").map(act)),
  );
  const nextDoor = api.startTunnelGame(cave, { seed: 1, placement: { wumpus: 2 } }).value;
  const view = api.viewTunnelGame(start.value.game);
  const hint = api.hintForTunnels(view);
  return {
    readCave: [api.readCave(TYPO), api.readCave(new TextEncoder().encode(SOUND)), api.readCave("{")],
    readCaves: api.readCaves("C~\nC~\n").next().value,
    validateCave: api.validateCave(api.readCave(TYPO).cave),
    writeCave: [api.writeCave(cave, "graph6"), api.writeCave(cave, "uci")],
    repairCave: api.repairCave({ ...api.readCave(TYPO).cave, hazards: { spiders: 9, pits: 0 } }),
    toGraphology: api.toGraphology(cave).export(),
    fromGraphology: api.fromGraphology(api.toGraphology(cave)),
    generateTunnelCave: [8, 3, 2e6].map((rooms) => api.generateTunnelCave({ rooms, seed: 1, pits: 1 })),
    layOutCave: api.layOutCave(cave),
    renderSvg: api.renderSvg(cave),
    analyzeTunnelCave: api.analyzeTunnelCave(cave, { classic: true }),
    startTunnelGame: [start, api.startTunnelGame(cave, { seed: 1, bats: 9 })],
    stepTunnelGame: [...turns, api.stepTunnelGame(nextDoor.game, act("s2"))],
    narrateTunnelEvent: api.narrateTunnelEvent(start.value.events[0]),
    viewTunnelGame: view,
    hintForTunnels: hint,
    narrateHint: api.narrateHint(hint),
    reviewLoss: api.reviewLoss(hint),
  };
}

function gridResults(api) {
  const start = api.startGridGame(WORLD);
  const act = (words) => ({ type: words.split(" ")[0], direction: words.split(" ")[1] });
  const turns = ["grab,move left,shoot up,shoot up,move right,grab", "move right,move right"].flatMap((words) =>
    play(start.value, api.stepGridGame, words.split(",").map(act)),
  );
  const view = api.viewGridGame(turns[5].game);
  const percepts = [];
  return {
    "validateCave(grid)": api.validateCave({ ...WORLD, gold: [2, 0] }),
    generateGridCave: api.generateGridCave({ width: 4, height: 4, seed: 1 }),
    analyzeGridCave: api.analyzeGridCave(WORLD),
    analyzeRandomGrids: api.analyzeRandomGrids({ width: 2, height: 2 }),
    startGridGame: [start, api.startGridGame({ ...WORLD, wumpus: [0, 0] })],
    stepGridGame: turns,
    narrateGridEvent: api.narrateGridEvent(start.value.events[0]),
    viewGridGame: view,
    hintForGrid: api.hintForGrid(view),
    runAgent: api.runAgent(WORLD, (percept) => void percepts.push(percept)),
    "runAgent(percept)": percepts,
  };
}

/** The exports of the build at `root`, and the fields of their results. */
export async function librarySurface(root) {
  const api = await import(pathToFileURL(join(root, "dist/engine/index.js")).href);
  return [
    ...Object.entries(api).map(([name, value]) => `export ${name}: ${typeof value}`),
    ...Object.entries({ ...tunnelResults(api), ...gridResults(api) }).flatMap(([name, value]) => fields(name, value)),
  ];
}

function flagsIn(command, help) {
  const options = help.split(/^ {2}(?=-)/m).slice(1);
  return options.flatMap((option) => {
    const [, short, long, value] = /^(?:(-\w), )?(--[\w-]+)( <)?/.exec(option);
    const choices = /\(choices:([^)]*)/.exec(option)?.[1].match(/(?<=")[\w-]+(?=")/g) ?? [];
    const spellings = [long, short].filter(Boolean).map((flag) => `${flag}${value ? " VALUE" : ""}`);
    return [...spellings, ...choices.map((choice) => `${long} ${choice}`)].map((flag) => `${command} ${flag}`);
  });
}

/** The commands and flags of the build at `root`, its codes, and the fields of its JSON. */
export function commandSurface(root) {
  const cave = (line, input) =>
    spawnSync(process.execPath, [join(root, "dist/cli/cave.cjs"), ...line.split(" ")], { input, encoding: "utf8" });
  const json = (line, input, name = "") => {
    const { stdout, status } = cave(line, input);
    return [`cave ${line}${name} exits ${status}`, ...fields(`cave ${line}${name} `, JSON.parse(stdout))];
  };
  const world = JSON.stringify({ version: 1, ...WORLD, gold: [2, 0] });
  const { rules } = JSON.parse(cave("validate - --format sarif", SOUND).stdout).runs[0].tool.driver;
  return [
    ...COMMANDS.flatMap((name) => flagsIn(`cave ${name}`, cave(`${name} --help`).stdout)),
    `cave --version exits ${cave("--version").status}`,
    ...rules.map(({ id, defaultConfiguration }) => `code ${id}: ${defaultConfiguration.level}`),
    ...json("validate - --format json", TYPO),
    ...json("validate - --format json", world, " (grid)"),
    ...json("validate - --format json", "C~\nC~\n", " (several)"),
    ...json("validate - --format sarif", TYPO),
    ...json("analyze - --format json", SOUND),
    ...json("analyze - --format json", JSON.stringify({ version: 1, ...WORLD }), " (grid)"),
    ...json("analyze --grid 2x2 --format json"),
  ];
}
