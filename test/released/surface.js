// Lists what a build offers to programs, one fact a line. `surface.txt` is this list for the releases so far.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

const TYPO = "6 1 1\n1 2 3 4\nA.\n2 1 3 5\nB.\n3 1 2 6\nC.\n4 1 5 6\nD.\n5 2 4 6\nE.\n6 3 4 1\nF.\n";
const SOUND = TYPO.replace("6 3 4 1", "6 3 4 5");
const WORLD = { kind: "grid", width: 4, height: 4, wumpus: [0, 2], gold: [1, 0], pits: [[2, 0]] };
const COMMANDS =
  "validate explain convert generate play grid fix analyze analyse layout render edit report score grade".split(" ");
/** Fields whose values programs compare, so that the value is pinned and not only its type. */
const KEYWORD = /\.(code|severity|type|reason|cause|status|kind|method|format|ok|valid|ruleId|level|columnKind)$/;
const LATER_KEYWORD = /\.(outcome|rules|role|encoding|facing|by|name_format|output_format)$/;
/** In these places a `reason` is a sentence, whose wording may change. */
const SENTENCE = /^cave .*\.reason$/;
/** A document may keep its public fields in getters, and may have private ones beside them. */
const DOCUMENT_FIELDS = ["text", "encoding", "format", "lines", "draft", "report"];

function fields(path, value) {
  if (Array.isArray(value)) return [`${path}: list`, ...value.flatMap((item) => fields(`${path}[]`, item))];
  if (value === undefined) return [];
  if (value?.lines && value.report) return DOCUMENT_FIELDS.flatMap((key) => fields(`${path}.${key}`, value[key]));
  if (value instanceof Uint8Array) return [`${path}: bytes`];
  const isKeyword = (KEYWORD.test(path) || LATER_KEYWORD.test(path)) && !SENTENCE.test(path);
  if (value === null || (isKeyword && typeof value !== "object")) return [`${path} = ${value}`];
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

function documentResults(api) {
  const document = api.readDocument(`My cave\n# Mine.\n${TYPO}\n`, { fixes: true });
  const sound = api.readDocument(SOUND);
  const { cave } = sound.report;
  const edits = [
    { type: "add-room", description: "G.", position: { x: 1, y: 2 } },
    { type: "describe", room: 1, description: "Z." },
    { type: "move-room", room: 1, position: { x: 1, y: 2 } },
    { type: "fill", room: 1, to: 2 },
    { type: "pin", room: 2, occupant: "wumpus" },
    { type: "delete-room", room: 6 },
  ];
  const paint = (name) => api.editCave(WORLD, { type: "paint", cell: [3, 3], paint: name });
  const { fixes } = document.report.diagnostics.find(({ code }) => code === "one-way-tunnel");
  return {
    readDocument: [document, api.readDocument(Buffer.from(`\ufeff${SOUND}`, "utf16le"))],
    printDocument: api.printDocument(document),
    applyEdits: api.applyEdits(document, fixes[0].edits),
    repairDocument: api.repairDocument(document, { standard: true }),
    reviseDocument: api.reviseDocument(sound, api.editCave(cave, edits[1]).value),
    editCave: [...edits, { type: "delete-room", room: 99 }].map((edit) => api.editCave(cave, edit)),
    "editCave(grid)": ["pit", "start", "add-wumpus", "add-gold"].map(paint),
    listCodes: api.listCodes(),
    listFormats: api.listFormats(),
    "toGraphology(bad)": { error: api.toGraphology(null).error },
  };
}

function ruleSetResults(api) {
  const cave = api.generateTunnelCave({ rooms: 20, shape: "dodecahedron", seed: 1 }).value;
  const start = api.startTunnelGame(cave, { seed: 1, rules: "yob", arrows: 4 }).value;
  const [room] = start.events.find(({ type }) => type === "looked").tunnels;
  const shot = api.stepTunnelGame(start.game, { type: "shoot", room, path: [room] });
  const trial = (rules, actions) =>
    actions.reduce((last, action) => api.stepTrial(last.value, action), api.startTrial(WORLD, rules));
  const rich = api.startGridGame({ ...WORLD, moreWumpuses: [[3, 3]], moreGold: [[3, 0]] }).value;
  const grab = [{ type: "shoot", direction: "up" }, { type: "move", direction: "right" }, { type: "grab" }];
  const turns = play(rich, api.stepGridGame, [grab[0], ...grab]);
  return {
    "startTunnelGame(yob)": start,
    "stepTunnelGame(yob)": shot,
    "viewTunnelGame(yob)": api.viewTunnelGame(shot.game),
    restartTunnelGame: api.restartTunnelGame(shot.game),
    "stepGridGame(more)": turns,
    "viewGridGame(more)": api.viewGridGame(turns.at(-1).game),
    startTrial: ["cave", "uci", "holder"].map((rules) => trial(rules, [])),
    stepTrial: [trial("cave", ["right", "grab"]), trial("uci", ["forward", "forward"]), trial("holder", ["climb"])],
  };
}

/** The exports of the build at `root`, and the fields of their results. */
export async function librarySurface(root) {
  const api = await import(pathToFileURL(join(root, "dist/engine/index.js")).href);
  const results = { ...tunnelResults(api), ...gridResults(api), ...documentResults(api), ...ruleSetResults(api) };
  return [
    ...Object.entries(api).map(([name, value]) => `export ${name}: ${typeof value}`),
    ...Object.entries(results).flatMap(([name, value]) => fields(name, value)),
    ...api.listCodes().map(({ code, severity }) => `listCodes ${code}: ${severity}`),
    ...api
      .listFormats()
      .flatMap(({ name, kinds, endings }) => [...kinds, ...endings].map((fact) => `format ${name} ${fact}`)),
    ...["cave", "uci", "holder"].flatMap((rules) =>
      api.actionsOf(rules).map((action) => `actionsOf ${rules} ${action}`),
    ),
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

/** The fields, columns and XML names of what the build at `root` writes about a class's files and programs. */
export function classSurface(root) {
  const folder = mkdtempSync(join(tmpdir(), "cave-surface-"));
  const world = JSON.stringify({ version: 1, ...WORLD });
  const files = {
    "class/ada.txt": SOUND,
    "class/bob.txt": TYPO,
    "class/README.md": "Dear marker, I ran out of time.\n",
    "worlds/a.json": world,
    "worlds/b.json": JSON.stringify({ version: 1, ...WORLD, gold: [0, 1] }),
    "agent.cjs": 'console.error("Thinking."); console.log("dance"); process.stdin.resume();',
    // A program that does not build is the quickest to grade, and still gets every check.
    "ada/game.cjs": "",
  };
  const cave = (line) => {
    const args = line.split(" ").map((word) => (word === "node" ? process.execPath : word));
    return spawnSync(process.execPath, [join(root, "dist/cli/cave.cjs"), ...args], {
      cwd: folder,
      encoding: "utf8",
      timeout: 60_000,
    });
  };
  const facts = (line, read) => {
    const { stdout, status } = cave(line);
    return [`exits ${status}`, ...read(stdout)].map((fact) => `cave ${line} ${fact}`);
  };
  const json = (line) => {
    const { stdout, status } = cave(line);
    return [`cave ${line} exits ${status}`, ...fields(`cave ${line} `, JSON.parse(stdout))];
  };
  const columns = (text) =>
    text
      .split(/\r?\n/)[0]
      .split(",")
      .map((name, index) => `column ${index + 1}: ${name}`);
  const xmlNames = (text) =>
    [...text.matchAll(/<(\w+)([^>]*)>/g)].flatMap(([, tag, rest]) =>
      [...rest.matchAll(/(\w+)="[^"]*"/g)].map(([, attribute]) => `<${tag} ${attribute}>`),
    );
  try {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    return [
      ...json("validate class --format json"),
      ...facts("validate class --format csv", columns),
      ...json("analyze class/ada.txt worlds --format json"),
      ...facts("report class", (page) =>
        ["ada.txt", "bob.txt"].filter((name) => page.includes(name)).map((name) => `names ${name}`),
      ),
      ...json("score worlds --bot --format json -- node agent.cjs"),
      ...facts("score worlds --bot --rules uci --format csv", columns),
      ...json("grade ada --build false --format json"),
      ...json("grade ada --build false --format gradescope"),
      ...facts("grade ada --build false --format csv", columns),
      ...facts("grade ada --build false --format junit", xmlNames),
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
