import { expect, test } from "vitest";
import { generated, textOf } from "../../engine/test/caves.js";
import { workspace } from "./run.js";

const SOUND = textOf(generated(10), "text");
const TYPO = SOUND.replace(/^2 \d+/m, "2 77");
const fenced = (cave) => `My cave:\n\`\`\`\n${cave}\`\`\`\nThat is all.\n`;

let state = 19;
function roll(sides) {
  state = (state * 48271) % 2147483647;
  return 1 + (state % sides);
}
const rolls = (length, sides) => Array.from({ length }, () => roll(sides));
const rows = (length, row) => Array.from({ length }, (_, index) => `${row(index + 1)}\n`).join("");

const KINDS = {
  marks: (size) => `${size}\n${rows(size, (id) => `${id} ${rolls(3, 100).join(" ")}\nStudent ${"ABC"[id % 3]}`)}`,
  survey: (size) => `student,q1,q2,q3\n${rows(size, (id) => `${id},${rolls(3, 5)}`)}`,
  answers: (size) => rows(size, () => rolls(3, 5).join()),
  edges: (size) => `${size} ${size}\n${rows(size, () => rolls(2, size).join(" "))}`,
  log: (size) => rows(size, (id) => `${id} ${rolls(3, 59).join(":")} started  job ${roll(9)}`),
  matrix: (size) => rows(size, () => rolls(4, 9).join("  ")),
  dates: (size) => rows(size, () => `${roll(28)} ${roll(12)} ${2000 + roll(25)}`),
  code: (size) => `int a[][3] = {\n${rows(size, () => `  {${rolls(3, size).join(", ")}},`)}};\n`,
  word: (size) =>
    `${"BCDE"[size % 4]}${String.fromCharCode(...rolls(1 + (size % 3), 26).map((letter) => 96 + letter))}\n`,
};

test("files that are no caves are never changed, in a folder or by name", () => {
  const files = Object.entries(KINDS).flatMap(([kind, make]) =>
    Array.from({ length: 24 }, (_, index) => [`in/${kind}${index}.txt`, make(4 + (index % 12))]),
  );
  const { cave, read } = workspace(Object.fromEntries(files));
  cave("fix in --write");
  cave(`fix ${files.map(([path]) => path).join(" ")} --write`);
  expect(files.filter(([path, text]) => read(path) !== text)).toEqual([]);
});

test("a search changes the cave's own file alone, and a name reaches a quoted cave", () => {
  const others = { "in/README.md": fenced(SOUND), "in/notes.txt": fenced(TYPO), "in/a.txt.bak": TYPO };
  const { cave, read } = workspace({ ...others, "in/a.txt": TYPO });
  expect(cave("fix in --write")).toMatchObject({ status: 0, stderr: expect.stringContaining("only if you name it") });
  cave("fix in -o in");
  cave("fix in/notes.txt --write --standard");
  expect(["in/a.txt", ...Object.keys(others)].map((path) => read(path))).toEqual([SOUND, ...Object.values(others)]);
  cave("fix in/notes.txt --write");
  expect(read("in/notes.txt")).toBe(fenced(SOUND));
});

test("--pick chooses one of several quoted caves", () => {
  const { cave, read } = workspace({ "a.md": fenced(TYPO) + fenced(TYPO) });
  expect(cave("fix a.md --write")).toMatchObject({ status: 2, stderr: expect.stringContaining("--pick") });
  cave("fix a.md --write --pick 2");
  expect(read("a.md")).toBe(fenced(TYPO) + fenced(SOUND));
  for (const command of ["analyze", "layout", "render"]) expect(cave(`${command} a.md --pick 2`).status).toBe(0);
});
