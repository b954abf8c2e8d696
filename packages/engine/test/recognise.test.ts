import { expect, test } from "vitest";
import { OpenDocument, repairDocument, reviseDocument } from "../src/edit/index.js";
import { isFoundAsCave, mayChangeWhenFound, readFile } from "../src/formats/index.js";
import { generated, textOf, WORLD } from "./caves.js";

const readings = (text) => [...readFile(text).readings()];
const surenessOf = (text) => readings(text)[0].sureness;
const SOUND = textOf(generated(10), "text");
const TYPO = SOUND.replace(/^2 \d+/m, "2 77");
const indented = (text) => text.replace(/^(?=.)/gm, "    ");

function dice(seed) {
  let state = seed;
  return (sides) => {
    state = (state * 48271) % 2147483647;
    return 1 + (state % sides);
  };
}

test.each([4, 6, 10, 25])("a cave of %i rooms with up to three wrong numbers is sure", (size) => {
  const roll = dice(size);
  for (let round = 0; round < 100; round++) {
    const lines = textOf(generated(size), "text").split("\n");
    for (let slips = roll(3); slips > 0; slips--) {
      const at = 2 * roll(size) - 1;
      lines[at] = lines[at]
        .split(" ")
        .with(roll(3), roll(size + 3))
        .join(" ");
    }
    expect(surenessOf(lines.join("\n")), lines.join("\n")).toBe("sure");
  }
});

test("a header alone, or a word, is not enough", () => {
  expect(surenessOf("4\n1 88 92 79\nAl\n2 73 64 85\nBo\n3 95 84 72\nCy\n4 62 73 83\nDi\n")).toBe("doubtful");
  expect(new OpenDocument("CS\n").report.diagnostics.map(({ code }) => code)).toEqual(["unclear-layout"]);
  expect(surenessOf("C~\n")).toBe("sure");
  expect(surenessOf(SOUND.replace(/^(\d+) \d+ \d+ \d+$/gm, "$1 1 2 3"))).toBe("likely");
});

test("a dictionary of rooms with descriptions is refused, so that no repair spoils the program", () => {
  const rooms = generated(10).rooms.map(({ id, tunnels }) => `  ${id}: ([${tunnels}], "A hall"),\n`);
  const document = new OpenDocument(`cave = {\n${rooms.join("")}}\n`, { allow: ["unclear-layout"] });
  expect([document.report.diagnostics[0].code, repairDocument(document).ok]).toEqual(["unclear-layout", false]);
});

test("a title in braces is not JSON", () => {
  expect(new OpenDocument(`{My cave}\n${SOUND}`).report).toMatchObject({ valid: true, format: "text" });
});

const QUOTINGS = {
  chat: (cave) => `Here it is:\n\n\`\`\`text\n${cave}\`\`\`\n`,
  "a fence at the top": (cave) => `\`\`\`\n${cave}\`\`\`\nThat is all.\n`,
  java: (cave) => `class A {\n  String s = """\n${indented(cave)}    """;\n}\n`,
  python: (cave) => `CAVE = '''${cave.trimEnd()}'''\nprint(CAVE)\n`,
  javascript: (cave) => `const cave = \`${cave}\`;\n`,
  "c++": (cave) => `auto cave = R"(\n${cave})";\n`,
  shell: (cave) => `cat > cave.txt <<'END'\n${cave}END\njava Main\n`,
  report: (cave) => `int main() {\n  play();\n}\nMy cave file:\n${cave}It worked.\n`,
};
const LINES = [
  "",
  "Some  words. ",
  "\tx = 1;",
  "12",
  "1 2 3 4",
  "3 9 9 9",
  "Room 1: 2 3 4",
  "é, ü",
  "# Title",
  "9/12/2024",
];

test.each(Object.entries(QUOTINGS))("the text around a cave keeps its bytes: %s", (name, quote) => {
  const roll = dice(name.length);
  const prose = () => Array.from({ length: roll(6) - 1 }, () => `${LINES[roll(LINES.length) - 1]}\n`).join("");
  const { cave } = new OpenDocument(SOUND).report;
  const renamed = { ...cave, rooms: cave.rooms.with(-1, { ...cave.rooms.at(-1), description: "New." }) };
  for (let round = 0; round < 25; round++) {
    const [before, after, lineEnd] = [prose(), prose(), round % 2 ? "\r\n" : "\n"];
    const file = (text) => (before + quote(text) + after).replaceAll("\n", lineEnd);
    expect(new OpenDocument(file(SOUND)).report.cave, file(SOUND)).toEqual(cave);
    expect(repairDocument(new OpenDocument(file(TYPO))).value.document.text).toBe(file(SOUND));
    expect(reviseDocument(new OpenDocument(file(SOUND)), renamed).value.document.text).toBe(
      file(textOf(renamed, "text")),
    );
  }
});

test.each(["json", "holder", "letters"])("a world in %s is found in a fence", (format) => {
  const own = textOf(WORLD, format);
  expect(new OpenDocument(QUOTINGS.chat(own)).report.cave).toEqual(new OpenDocument(own).report.cave);
});

test("each of several caves is repaired alone, and a sample run is none of them", () => {
  const run = QUOTINGS.chat(SOUND.match(/^\d+ \d+ \d+ \d+\n/gm).join(""));
  const text = (second) => QUOTINGS.chat(TYPO) + run + QUOTINGS.java(second);
  const file = readFile(text(TYPO));
  const found = [...file.readings()];
  expect(found.map(({ ordinal }) => ordinal)).toEqual([1, 2]);
  expect(repairDocument(new OpenDocument(file, {}, found[1])).value.document.text).toBe(text(SOUND));
});

test("a search may change only a cave's own file", () => {
  const [reading] = readings(TYPO);
  const kept = ["README.txt", "Main.java", "a.txt.bak", "a.txt~", "a - Copy.txt", "a_old.txt", "backup/a.txt"];
  const own = ["cave.txt", "gold.txt", "ada/cave", "cave.csv"];
  expect([...kept, ...own].filter((path) => mayChangeWhenFound(path, reading))).toEqual(own);
  expect(mayChangeWhenFound("notes.txt", readings(QUOTINGS.chat(TYPO))[0])).toBe(false);
  expect(["cave", "Main.java"].map((name) => isFoundAsCave(name, reading, false))).toEqual([true, false]);
});

test.each([
  ["", "Sample runs\nI won twice.\n"],
  ["My cave\n", "I played it twice.\n"],
  ["My report\nIt has parts.\nThis is one.\nThe cave:\n", "3. Screen captures\n"],
])("what follows the last description is no part of it, below %j", (above, below) => {
  const rooms = "4 1 1\n1 2 3 4\nDamp.\n2 1 3 4\nDry.\n3 1 2 4\nCold.\n4 1 2 3\nWarm.\n";
  const wrapped = above.includes(":") ? rooms.replace("Dry.", "Dry and\ndusty.") : rooms;
  expect(readings(above + wrapped + below)[0].draft.rooms[3].description).toBe("Warm.");
  expect(
    readings(`${above}${wrapped.replace("Warm.", "Warm and\nwet.")}\n${below}`)[0].draft.rooms[3].description,
  ).toBe("Warm and wet.");
});
