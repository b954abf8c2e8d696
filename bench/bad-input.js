// How quickly hostile input is refused. The heap is held to 512 MB, except for junk near the size limit.
import { appendFileSync, closeSync, openSync, truncateSync, writeFileSync } from "node:fs";
import { cave, repeat, report, scratch } from "./measure.js";

const entities = repeat(10, (level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`).join("");
const FILES = {
  "a header that claims 10^12 rooms": "1000000000000\n1 2 3 4\nRock.\n",
  "a 300 MB file": "",
  "JSON nested 100,000 deep": `{"rooms":${"[".repeat(100_000)}${"]".repeat(100_000)}}`,
  "an XML entity bomb": `<!DOCTYPE graphml [<!ENTITY e0 "rock">${entities}]><graphml><graph><node id="&e10;"/></graph></graphml>`,
};

/** Each is an opening, and what fills the rest of 255 MB. */
const JUNK = {
  "Windows-1252 punctuation": ["", "\x93\x94\x85"],
  CRs: ["", "\r"],
  blanks: ["", " "],
  digits: ["", "1"],
  "one line of words": ["", "rock "],
  "lines of one number": ["", "1\n"],
  "empty XML tags": ["<graphml>", "<a/>"],
  "JSON brackets": ["[", "[],"],
};

function expectRefusal(what, path, { most = 2, ...options } = {}) {
  const { seconds, status, stdout } = cave(["validate", path, "--format", "json"], {
    nodeFlags: ["--max-old-space-size=512"],
    ...options,
  });
  const code = status === 1 ? JSON.parse(stdout).files[0].diagnostics[0].code : `status ${status}`;
  report(what, `${seconds.toFixed(2)} s, ${code}`, `refused in < ${most} s`, status === 1 && seconds < most);
}

for (const [what, content] of Object.entries(FILES)) {
  writeFileSync(scratch("bad"), content);
  if (content === "") truncateSync(scratch("bad"), 300e6);
  expectRefusal(what, scratch("bad"));
}
for (const [what, [opening, filling]] of Object.entries(JUNK)) {
  const junk = Buffer.alloc(255 * 2 ** 20, filling, "latin1");
  writeFileSync(scratch("bad"), opening);
  appendFileSync(scratch("bad"), junk);
  expectRefusal(`255 MB of ${what}`, scratch("bad"), { most: 5, nodeFlags: [] });
}
const zeros = openSync("/dev/zero", "r");
expectRefusal("an endless standard input", "-", { stdio: [zeros, "pipe", "pipe", "pipe"] });
closeSync(zeros);
