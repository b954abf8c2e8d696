// Lists what seeds give in a build. `seeds.json` is this list for the second release.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const SEEDS = [1, 2026, "moss"];
const SHAPES = {
  random: 30,
  planar: 24,
  ring: 12,
  dodecahedron: 20,
  moebius: 20,
  beads: 20,
  hex: 20,
  dendrite: 20,
  "one-way": 20,
};
const CAVES = [
  ...Object.entries(SHAPES).map(([shape, rooms]) => ({ rooms, shape })),
  { rooms: 25, spiders: 5, pits: 3 },
  { rooms: 25, odd: "one-way" },
  { rooms: 15, shape: "planar" },
  { rooms: 15, shape: "ring" },
  { rooms: 1000 },
  { rooms: 6, descriptions: ["A.", "B.", "C.", "D.", "E.", "F.", "G."] },
];
const GRIDS = [
  {},
  { width: 9, height: 5 },
  { pitChance: 0.4 },
  { pits: 3 },
  { goldOffStart: true },
  { fair: "winnable" },
  { fair: "no-guess" },
];
const DEALS = [
  {},
  { classic: true },
  { bats: 3, supplies: 2 },
  { placement: { wumpus: 7 } },
  { fair: "winnable" },
  { fair: "no-guess" },
  { rules: "yob" },
  { rules: "yob", placement: { wumpus: 7 } },
];
const GENERATED = [
  "--rooms 25 --spiders 5 --pits 3 --seed 7",
  "--rooms 10 --odds 55% --seed 7",
  "--grid 4x4 --to uci --seed 7",
  "--rooms 12 --count 3 --seed moss",
  "--rooms 8 --count 4 --distinct --seed 7",
  "--grid 4x4..7x7 --count 4 --fair winnable --seed 7",
];

const hash = (text) => createHash("sha256").update(text).digest("hex").slice(0, 16);

/** The deal, and then a walk that meets the game's later draws: bats, stray arrows and a waking Wumpus. */
function playOut(api, cave, options) {
  let { game } = api.startTunnelGame(cave, options).value;
  const { wumpus, spiders, pits, bats, supplies } = game.deal;
  const walk = [game.room];
  for (let turn = 0; turn < 40 && game.status === "playing"; turn++) {
    const { tunnels } = cave.rooms[game.room - 1];
    const safe = tunnels.filter((room) => ![game.deal.wumpus, ...spiders, ...pits].includes(room));
    const room = safe.find((each) => bats.includes(each)) ?? safe[turn % safe.length] ?? tunnels[0];
    const isShot = options.rules === "yob" && turn % 5 === 4;
    const path = [room, ((room + 9) % cave.rooms.length) + 1];
    ({ game } = api.stepTunnelGame(game, isShot ? { type: "shoot", room, path } : { type: "move", room }));
    walk.push(game.room);
  }
  return `${JSON.stringify([wumpus, spiders, pits, bats, supplies])} ${hash(`${walk} ${game.deal.wumpus} ${game.status}`)}`;
}

/** The caves, grids and deals that the library at `root` gives for some seeds. */
export async function librarySeeds(root) {
  const api = await import(pathToFileURL(join(root, "dist/engine/index.js")).href);
  const written = (result, format) => hash(api.writeCave(result.value, format).value.text);
  const cave = api.generateTunnelCave({ rooms: 20, shape: "dodecahedron", seed: 1 }).value;
  const each = (name, requests, make) =>
    requests.map((request) => [
      [
        name,
        ...Object.entries(request).map(([key, value]) => `${key}=${JSON.stringify(value).replaceAll('"', "")}`),
      ].join(" "),
      SEEDS.map((seed) => make({ ...request, seed })),
    ]);
  return Object.fromEntries([
    ...each("cave", CAVES, (request) => written(api.generateTunnelCave(request), "text")),
    ...each("grid", GRIDS, (request) => written(api.generateGridCave({ width: 4, height: 4, ...request }), "json")),
    ...each("deal", DEALS, (options) => playOut(api, cave, options)),
  ]);
}

/** The files that the command at `root` generates, and the rooms that its games name, for some seeds. */
export function commandSeeds(root) {
  const folder = mkdtempSync(join(tmpdir(), "cave-seeds-"));
  const cave = (line, input) =>
    spawnSync(process.execPath, [join(root, "dist/cli/cave.cjs"), ...line.split(" ")], {
      cwd: folder,
      input,
      encoding: "utf8",
    }).stdout;
  const generate = (flags, index) => {
    if (!flags.includes("--count")) return hash(cave(`generate ${flags}`));
    cave(`generate ${flags} -o set${index}`);
    const set = join(folder, `set${index}`);
    return readdirSync(set)
      .sort()
      .map((name) => `${name} ${hash(readFileSync(join(set, name)))}`);
  };
  // Only the game's own fixed lines are read, since all other wording may change.
  const opening = (flags) =>
    cave(`play ${flags}`, "")
      .match(/(?<=You are in room )\d+|(?<=tunnels to rooms )[^.\n]+/gi)
      ?.join(": ");
  try {
    return Object.fromEntries([
      ...GENERATED.map((flags, index) => [`generate ${flags}`, generate(flags, index)]),
      ...["--seed 7", "--rules yob --seed 7"].map((flags) => [`play ${flags}`, opening(flags)]),
    ]);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
