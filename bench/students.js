// Hand-ins for `cave grade`, made from the programs in bench/students, and how its verdicts on them are judged.
import { readFileSync } from "node:fs";
import { inRoot } from "../scripts/project.js";

/** Each language's program, the cave file that it opens, and the tool that it needs. */
export const LANGUAGES = {
  python: { source: "hunt.py", caveFile: "mine.txt", tool: "python3" },
  java: { source: "Game.java", caveFile: "CaveLayout.txt", tool: "javac" },
  cpp: { source: "main.cpp", caveFile: "rooms.txt", tool: "g++" },
  javascript: { source: "game.cjs", caveFile: "cave.txt", tool: process.execPath },
};

/**
 * The bugs that can be planted, each with the check that should fail. Every other trait is a correct dialect.
 * `asks-room` asks again before `far-move` or `far-shot` can happen, so it does not go with them.
 */
export const BUGS = {
  "ten-rooms": "loads-cave",
  "room-one": "safe-start",
  "low-rooms": "deals-everywhere",
  "not-last": "deals-everywhere",
  "no-wumpus": "hazard-counts",
  "no-pit-clue": "clues",
  "clue-twice": "one-clue-per-kind",
  harmless: "hazards-kill",
  "far-move": "far-move",
  "far-shot": "far-shot",
  "endless-arrows": "three-arrows",
  "plays-on": "hit-wins",
  "full-cave": "hazard-header",
};

/** The files of a hand-in, by name. `traits` are words with blanks between, which the language's program must know. */
export function handIn(language, traits) {
  const { source, caveFile } = LANGUAGES[language];
  const program = readFileSync(inRoot("bench/students", source), "utf8");
  const stranger = traits.split(" ").find((trait) => trait && !program.includes(`"${trait}"`));
  if (stranger) throw new Error(`${source} has no trait called ${stranger}.`);
  const rooms = Array.from({ length: 10 }, (_, at) => {
    const tunnels = [1, 5, 9].map((step) => ((at + step) % 10) + 1);
    return `${at + 1} ${tunnels.join(" ")}\nBare rock.\n`;
  });
  return {
    [source]: program.replace('TRAITS = ""', `TRAITS = "${traits}"`),
    [caveFile]: `${traits.includes("full-header") ? "10 2 1" : "10"}\n${rooms.join("")}`,
  };
}

/** The flags that the course of such a hand-in would give. */
export const flagsFor = (traits) => (traits.includes("two-pits") ? ["--pits", "2"] : []);

/** Sorts verdicts against the truth: whether the bug was found, what failed wrongly, and what stayed unknown. */
export function judge(traits, checks) {
  const planted = traits.split(" ").flatMap((trait) => BUGS[trait] ?? [])[0];
  const others = (wanted) => checks.filter(({ code, status }) => status === wanted && code !== planted);
  return {
    planted,
    isFound: checks.some(({ code, status }) => code === planted && status === "fail"),
    accused: others("fail").map(({ code }) => code),
    unknown: others("unknown").map(({ code }) => code),
  };
}
