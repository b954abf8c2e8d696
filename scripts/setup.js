// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` need nothing first.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fingerprint, INSTALL_STAMP, isBuilt, isStamped, root } from "./project.js";

function run(command) {
  // Progress goes to stderr, which leaves stdout to the command that follows.
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`Set-up stopped: \`${command}\` failed.`);
  process.exit(status ?? 1);
}

const lockfile = fingerprint(["package-lock.json"]);
if (!isStamped(INSTALL_STAMP, lockfile)) {
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");
  writeFileSync(INSTALL_STAMP, lockfile);
}
if (!isBuilt()) run("node scripts/build.js");
