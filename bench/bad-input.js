// How quickly hostile input is refused, with the heap held to 512 MB.
import { closeSync, openSync, truncateSync, writeFileSync } from "node:fs";
import { cave, repeat, report, scratch } from "./measure.js";

const entities = repeat(10, (level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`).join("");
const FILES = {
  "a header that claims 10^12 rooms": "1000000000000\n1 2 3 4\nRock.\n",
  "a 300 MB file": "",
  "JSON nested 100,000 deep": `{"rooms":${"[".repeat(100_000)}${"]".repeat(100_000)}}`,
  "an XML entity bomb": `<!DOCTYPE graphml [<!ENTITY e0 "rock">${entities}]><graphml><graph><node id="&e10;"/></graph></graphml>`,
};

function expectRefusal(what, path, options) {
  const { seconds, status, stdout } = cave(["validate", path, "--format", "json"], {
    nodeFlags: ["--max-old-space-size=512"],
    ...options,
  });
  const code = status === 1 ? JSON.parse(stdout).files[0].diagnostics[0].code : `status ${status}`;
  report(what, `${seconds.toFixed(2)} s, ${code}`, "refused in < 2 s", status === 1 && seconds < 2);
}

for (const [what, content] of Object.entries(FILES)) {
  writeFileSync(scratch("bad"), content);
  if (content === "") truncateSync(scratch("bad"), 300e6);
  expectRefusal(what, scratch("bad"));
}
const zeros = openSync("/dev/zero", "r");
expectRefusal("an endless standard input", "-", { stdio: [zeros, "pipe", "pipe", "pipe"] });
closeSync(zeros);
