// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` need nothing first.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fingerprint, INSTALL_STAMP, inRoot, isBuilt, isStamped, root } from "./project.js";

function run(command) {
  // Progress goes to stderr, which leaves stdout to the command that follows.
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`Set-up stopped: \`${command}\` failed.`);
  process.exit(status ?? 1);
}

/** Whether this Node fits one part of a range, such as "^20.19.0" or ">=24.0.0". */
function isRunning(part) {
  const [major, minor] = process.versions.node.split(".").map(Number);
  const [leastMajor, leastMinor] = part.match(/\d+/g).map(Number);
  return major === leastMajor ? minor >= leastMinor : major > leastMajor && part.startsWith(">=");
}

// On any other Node, npm leaves out the bundler's native part, and the build fails without saying why.
const { engines } = JSON.parse(readFileSync(inRoot("package.json"), "utf8"));
if (!engines.node.split(" || ").some(isRunning)) {
  console.error(`Set-up stopped: Cave needs Node ${engines.node}, and this is ${process.versions.node}.`);
  console.error("Install the LTS release from https://nodejs.org, and try again.");
  process.exit(1);
}

const lockfile = fingerprint(["package-lock.json"]);
// As npm's `prepare` step this runs in the middle of an install, which must not start another.
const npmHasInstalled = process.argv.includes("--prepare") && existsSync(inRoot("node_modules/vite"));
if (!npmHasInstalled && !isStamped(INSTALL_STAMP, lockfile)) {
  // The last two flags undo what an outer `npm pack --dry-run` or `npm install --global` passes down.
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --dry-run=false --global=false");
}
if (!npmHasInstalled || ["ci", "install"].includes(process.env.npm_command)) writeFileSync(INSTALL_STAMP, lockfile);
if (!isBuilt()) run("node scripts/build.js");
