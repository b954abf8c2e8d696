import { expect, test } from "vitest";
import { PRISM } from "../../engine/test/caves.js";
import { openZips, ownersOf } from "../src/hand-ins/index.js";
import { checkClass } from "../src/report/index.js";
import { zipOf } from "./zips.js";

function handIn(files) {
  const bytes = zipOf(files);
  return [{ path: "c.zip", size: bytes.length, bytes: async () => bytes }];
}
const namesIn = async (files) => (await openZips(handIn(files))).map(({ path }) => path.slice("c.zip/".length));

test("every entry gets a path of its own below the zip", async () => {
  const names = ["../../a", "/b", "C:\\c\\d", "e", "E", "e/f", "Jose\u0301", "nul.txt", "__MACOSX/g", "._h"];
  const files = {
    ...Object.fromEntries(names.map((name) => [name, "x"])),
    dos: { content: "x", name: Buffer.from([0x52, 0x82]) },
    link: { content: "..", mode: 0o120777 },
  };
  expect(await namesIn(files)).toEqual(["E (2)", "José", "Ré", "a", "b", "c/d", "e", "e (3)/f", "nul_.txt"]);
});

test("zips are opened to a depth of three, and a Word document is not", async () => {
  const nest = (depth) => (depth === 0 ? { "a.docx": zipOf({ a: "x" }) } : { "z.zip": zipOf(nest(depth - 1)) });
  expect(await namesIn(nest(3))).toEqual(["z.zip/z.zip/z.zip/a.docx"]);
  expect((await openZips(handIn(nest(4))))[0].error.message).toContain("more than 3 zips deep");
});

test("the limit is on the whole zip, inner zips included", async () => {
  const inner = zipOf({ big: { content: "x", size: 300 * 2 ** 20 } });
  const { rows } = await checkClass(handIn({ "a.zip": inner, "b.zip": inner }));
  expect(rows.map(({ path, cave }) => [path, cave.totals[0].code])).toEqual([["c.zip", "too-large"]]);
});

test("each student has a row, whatever is wrong with the hand-in", async () => {
  const report = await checkClass(
    handIn({
      "ada/cave.txt": PRISM,
      "ada/notes.txt": "hello",
      "bo/cave.txt": { content: PRISM, flags: 1 },
      "cy/cave.txt": { content: PRISM, crc: 1 },
      "di/cave.txt": { content: PRISM, size: 9 },
      "ed/R&D.java": "class Main {}",
    }),
  );
  expect(report.rows.map(({ student, verdict, problem }) => `${student} ${verdict}: ${problem?.message}`)).toEqual(
    [/^ada valid/, /^bo no cave.*password/, /^cy no cave.*damaged/, /^di unreadable.*size/, /^ed no cave/].map((each) =>
      expect.stringMatching(each),
    ),
  );
  expect(report.page("Class")).toMatch(/3 hand-ins have no cave.*Student.*R&#38;D.java/s);
});

test.each([
  { "lovelaceada_LATE_101_5001_Game-1.java": "lovelaceada: Game.java", "bo_102_5002_w.zip/a.txt": "bo: w.zip/a.txt" },
  {
    "bo_102_5002_c-1.txt": "bo (102): c-1.txt",
    "bo_102_5003_c-2.txt": "bo (102): c-2.txt",
    "bo_103_text.html": "bo (103): text.html",
  },
  { "Ada L_7_assignsubmission_file_/a/b.txt": "Ada L: a/b.txt", "Bo_8_assignsubmission_file_c.txt": "Bo: c.txt" },
  {
    "Lab_1_a_l_attempt_2025-03-01-14-05-09_c_1.txt": "a_l: c_1.txt",
    "Lab_1_bo_poging_2025-03-01-14-05-10.txt": "bo: receipt.txt",
  },
  { "week/ada/src/a.txt": "ada: src/a.txt", "week/bo.zip/b.txt": "bo: b.txt", "list.txt": undefined },
  { "src/Main.java": undefined, "data/cave_100_200_a.txt": undefined },
])("paths say whose each file is: %j", (expected) => {
  const owners = ownersOf(Object.keys(expected).map((path) => `c.zip/${path}`));
  expect(owners.map((owner) => owner && `${owner.student}: ${owner.name}`)).toEqual(Object.values(expected));
});
