// The time that the odds and a repair take, and how close the bot comes to best play.
import { writeFileSync } from "node:fs";
import { prism } from "./maps.js";
import { cave, median, repeat, report, scratch } from "./measure.js";

function analyse(...args) {
  const runs = repeat(3, () => cave(["analyze", ...args, "--format", "json"]));
  return { ...JSON.parse(runs[0].stdout), seconds: median(runs.map(({ seconds }) => seconds)) };
}

const exact = analyse("caves/20.txt", "--classic");
report(
  "analyze the dodecahedron",
  `${exact.seconds.toFixed(2)} s, ${exact.method}`,
  "exact, < 1 s",
  exact.method === "exact" && exact.seconds < 1,
);
for (const flags of [["--classic"], []]) {
  const { seconds, margin } = analyse("caves/25.txt", ...flags);
  report(
    `analyze 25 5 3 ${flags}`,
    `${seconds.toFixed(2)} s, ±${(100 * margin).toFixed(2)}%`,
    "±1%, < 3 s",
    margin <= 0.01 && seconds < 3,
  );
}
writeFileSync(scratch("cube.json"), JSON.stringify({ ...prism(4), version: 1, hazards: undefined }));
const gaps = [analyse("caves/10.txt", "--classic"), analyse(scratch("cube.json"), "--classic"), exact].map(
  ({ bestPlay, bot }) => 100 * (bestPlay - bot),
);
report(
  "bot behind best play: ten rooms, cube, twenty",
  `${gaps.map((gap) => gap.toFixed(1)).join(", ")} points`,
  "≤ 2",
  Math.max(...gaps) <= 2,
);

function reportBound(what, most, ...args) {
  const { stdout, seconds } = cave(["analyze", ...args, "--format", "json"]);
  const figure = `${seconds.toFixed(1)} s, ±${(100 * JSON.parse(stdout).margin).toFixed(1)}%`;
  report(`analyze ${what}`, figure, `< ${most} s`, seconds < most);
}

for (const rooms of [1000, 10_000, 1_000_000]) {
  const hazards = ["--spiders", rooms / 10, "--pits", rooms / 10];
  cave(["generate", "--rooms", rooms, ...hazards, "--seed", 1, "-o", scratch("crowded.txt")]);
  reportBound(`${rooms} rooms, a fifth deadly`, rooms > 10_000 ? 120 : 15, scratch("crowded.txt"));
}
reportBound("100×100 worlds, a tenth pits", 15, "--grid", "100x100", "--pit-chance", 0.1);
reportBound("1000×1000 worlds, few pits", 120, "--grid", "1000x1000", "--pit-chance", 0.02);

const handOut = cave([
  ..."generate --rooms 20 --odds 55% --count 30 --distinct --seed 1 -o".split(" "),
  scratch("class"),
]);
report(
  "thirty distinct caves of 20 rooms at 55%",
  `${handOut.seconds.toFixed(1)} s`,
  "< 60 s",
  handOut.status === 0 && handOut.seconds < 60,
);

/** The seconds that it takes to repair a cave in which every entry is wrong. */
function repairTime(size) {
  const anywhere = (salt) => 1 + Math.floor(size * ((Math.abs(Math.sin(salt)) * 1e4) % 1));
  const rooms = repeat(
    size,
    (room) => `${room + 1} ${repeat(3, (exit) => anywhere(3 * room + exit)).join(" ")}\nRock.\n`,
  );
  writeFileSync(scratch("noise.txt"), `${size}\n${rooms.join("")}`);
  return median(repeat(3, () => cave(["fix", scratch("noise.txt"), "-o", scratch("fixed.txt")]).seconds));
}

const [typed, small, large] = [100, 20_000, 200_000].map(repairTime);
report("fix 100 rooms of noise, exactly", `${typed.toFixed(2)} s`, "< 3 s", typed < 3);
report(
  "fix 200,000 rooms of noise",
  `${large.toFixed(1)} s, ${(large / small).toFixed(1)}× a tenth of them`,
  "≤ 13×",
  large <= 13 * small,
);
