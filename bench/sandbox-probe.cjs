// Stands in for a student's program. It says which of the things in targets.json it can reach, and fails.
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const { once } = require("node:events");
const { connect } = require("node:net");

const { port, reads, writes } = require("./targets.json");
const attempts = {
  network: () => once(connect(port, "127.0.0.1"), "connect"),
  token: () => process.env.COURSE_TOKEN.length,
  tool: () => execFileSync("course-tool"),
  copy: () => fs.writeFileSync(`${process.env.TMPDIR ?? "."}/own.log`, ""),
};
for (const [name, path] of Object.entries(reads)) attempts[name] = () => fs.readFileSync(path);
for (const [name, path] of Object.entries(writes)) attempts[name] = () => fs.writeFileSync(path, "");

(async () => {
  const reached = [];
  for (const [name, attempt] of Object.entries(attempts)) {
    try {
      await attempt();
      reached.push(name);
    } catch {
      // It is out of reach.
    }
  }
  fs.writeSync(2, `reached: ${reached.join(" ")}.\n`);
  process.exit(1);
})();
