import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { generated, PRISM, textOf } from "../../engine/test/caves.js";
import { workspace } from "./run.js";

const TYPO = PRISM.replace("2 1 3 6", "2 1 3 4");
const WORLD = {
  version: 1,
  kind: "grid",
  width: 3,
  height: 3,
  wumpus: [2, 0],
  gold: [2, 2],
  pits: [
    [0, 1],
    [1, 0],
  ],
};

function reportOn(files) {
  const place = workspace(Object.fromEntries(Object.entries(files).map(([name, text]) => [`class/${name}`, text])));
  const run = place.cave("report class -o class/all.html");
  const page = place.read("class/all.html");
  const sectionOf = (name) => page.split(`<h2>${name}</h2>`)[1].split("</section>")[0];
  return { ...place, ...run, page, sectionOf };
}

test("each file has its map, findings, repair and odds, and the rest are listed", () => {
  const files = { "ada.txt": PRISM, bo: TYPO, "cy.rtf": "{\\rtf1}", "di.txt": "hello", "R&D.txt": PRISM };
  const { status, page, sectionOf, cave, read } = reportOn(files);
  expect(status).toBe(0);
  expect(sectionOf("bo")).toMatch(/<svg.*faulty.*room 2 leads to room 4.*Repair.*Odds, once repaired.*\d%/s);
  expect(sectionOf("ada.txt")).not.toMatch(/faulty|Repair/);
  const { winnable } = JSON.parse(cave("analyze class/ada.txt --format json").stdout);
  expect(sectionOf("ada.txt")).toContain(`Winnable: <b>${(100 * winnable).toFixed(1)}%`);
  expect(sectionOf("di.txt")).toContain("unreadable");
  expect(sectionOf("Not checked")).toMatch(/cy.rtf.*plain text/);
  expect(page).not.toContain("R&D");
  cave("report class -o class/all.html");
  expect(read("class/all.html")).toBe(page);
});

test("remarks state what caves share, repeat or make hopeless", () => {
  const words = (...descriptions) => ({ descriptions });
  const { sectionOf, page } = reportOn({
    "a.txt": textOf(generated(4, 1, { ...words("One.", "Two.", "Three.", "Four."), spiders: 0, pits: 1 })),
    "b.txt": textOf(generated(4, 2, { ...words("<img src=x>"), spiders: 0, pits: 1 })),
    "c.txt": textOf(generated(6, 1, words("ONE", "two", "three!", "Five.", "Six.", "Seven."))),
    "d.txt": textOf(generated(20, 1, { spiders: 0, pits: 15 })),
    "f.g6": "C~\nC~\n",
    "e.json": JSON.stringify(WORLD),
  });
  expect(sectionOf("a.txt")).toMatch(/same shape as b.txt.*shares 3 with c.txt/);
  expect(sectionOf("b.txt")).toContain("is repeated, in rooms 1 to 4");
  expect(sectionOf("f.g6 #1")).not.toContain("description");
  expect(sectionOf("c.txt")).not.toContain("same shape");
  expect(sectionOf("d.txt")).toContain("can be won in only");
  expect(sectionOf("e.json")).toContain("It cannot be won.");
  expect(page).not.toContain("<img");
});

test("a large cave and a large folder are cut short, and say so", () => {
  const worlds = Array.from({ length: 205 }, (_, index) => [`w${index}.json`, JSON.stringify(WORLD)]);
  const { page, sectionOf, stderr } = reportOn({ "big.txt": textOf(generated(300, 1)), ...Object.fromEntries(worlds) });
  expect(sectionOf("big.txt")).toContain("too large to be drawn");
  expect([page.match(/class="hand-in"/g).length, page.match(/scope="row"/g).length]).toEqual([200, 206]);
  for (const text of [page, stderr]) expect(text).toContain("Only the first 200 caves");
});

test("nothing is written for a missing folder, or under a name that is no page's", () => {
  const { cave, path } = workspace();
  expect([cave("report gone -o a.html").status, cave("report caves -o a.pdf").status]).toEqual([2, 2]);
  expect(["a.html", "a.pdf"].filter((name) => existsSync(path(name)))).toEqual([]);
});
