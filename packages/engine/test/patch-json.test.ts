import { expect, test } from "vitest";
import { nameLeftOut, readDocument } from "../src/edit/open-document.js";
import { repairDocument } from "../src/edit/repair-document.js";
import { reviseDocument } from "../src/edit/revise-document.js";
import { changeRoom, deleteRooms } from "../src/edit/tunnel-cave.js";

const TYPED = `{ // it's a "draft" ${"[".repeat(40)}
 "kind":"tunnels","version":1,"hazards":{"spiders":0,"pits":0},"rooms":[
 {"id":1,"tunnels":[2,3,4],"description":"a // b,]"}, /* damp */
 {"id":2,"tunnels":[1,3,4],"description":"/* B"},
 {"id":3,"tunnels":[1,2,4],"description":"C"},
 {"id":4, // last
  "tunnels":[1,2,3],"description":"D"}]}
`;

const revised = (text, edit) => {
  const document = readDocument(text);
  return reviseDocument(document, edit(document.draft)).value.document.text;
};

test("a repair changes the one wrong number", () => {
  expect(repairDocument(readDocument(TYPED.replace("[1,3,4]", "[1,3,7]"))).value.document.text).toBe(TYPED);
});

test("tidying removes a mark, a fence and trailing commas, and keeps comments", () => {
  const pasted = `\ufeff\`\`\`json\n${TYPED.replace("}]}", "},],}")}\`\`\`\n`;
  expect(readDocument(pasted).report.diagnostics.filter(({ code }) => code === "nonstandard-layout")).toHaveLength(1);
  expect(repairDocument(readDocument(pasted)).value.document.text).toBe(TYPED);
});

test("comments are told from texts that look like them", () => {
  expect(nameLeftOut(readDocument(TYPED)).map((name) => name.split(",")[0])).toEqual(
    [1, 3, 6].map((line) => `the comment on line ${line}`),
  );
});

test("a comment inside a removed room stays", () => {
  expect(revised(TYPED, (cave) => deleteRooms(cave, [3]))).toContain('[1,2],"description":"C"}\n // last\n ]}');
});

test.each([0, 2, "\t"])("what is added is spaced like the file, with the indentation %j", (indent) => {
  const { rooms, hazards } = readDocument(TYPED).draft;
  const print = ({ kind, name, placement, rooms }) =>
    JSON.stringify({ version: 1, kind, name, hazards, placement, rooms }, null, indent);
  const cave = { kind: "tunnels", hazards, rooms };
  const edit = (cave) => ({
    ...cave,
    name: "Mine",
    placement: { wumpus: 2 },
    rooms: [...changeRoom(cave, 0, { position: { x: 1, y: 2 } }).rooms, { id: 5, tunnels: [1], description: "E" }],
  });
  expect(revised(print(cave), edit)).toBe(print(edit(cave)));
  expect(revised(print(edit(cave)), () => cave)).toBe(print(cave));
});
