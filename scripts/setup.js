// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` need nothing first.
import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { fingerprint, INSTALL_STAMP, inRoot, isBuilt, isStamped, root } from "./project.js";

function run(command) {
  // Progress goes to stderr, which leaves stdout to the command that follows.
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`Set-up stopped: \`${command}\` failed.`);
  process.exit(status ?? 1);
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
