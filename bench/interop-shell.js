// What only a POSIX shell can set up: a limit on file size, an endless device, and real redirections.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { inRoot } from "../scripts/project.js";
import { isInstalled, notMeasured, report, run, scratch } from "./measure.js";

/** Checks the command inside bash. */
export function shell() {
  if (!isInstalled("bash")) return notMeasured("limits and redirections", "bash");
  const folder = scratch("shell");
  mkdirSync(folder);
  const prelude = 'node=$1 command=$2; cave() { "$node" "$command" "$@"; }; set -o pipefail;';
  const bash = (line) =>
    run("bash", ["-c", `${prelude} ${line}`, "bash", process.execPath, inRoot("dist/cli/cave.cjs")], { cwd: folder });
  const check = (what, isRight) => report(what, "", "", isRight);
  const log = () => readFileSync(`${folder}/log`, "utf8");

  writeFileSync(`${folder}/log`, "old\n");
  const full = bash("ulimit -f 8; cave generate --rooms 1000 --seed 1 -o log");
  check(
    "a write past `ulimit -f` leaves the old file, and nothing else",
    full.status === 2 &&
      /^error: cannot write log: /.test(full.stderr) &&
      log() === "old\n" &&
      readdirSync(folder).length === 1,
  );
  bash("cave generate --rooms 8 --seed 1 -o /dev/stdout >> log");
  check("`-o /dev/stdout >> log` adds to the log", log().startsWith("old\n8"));
  check("moves from /dev/zero stop at the limit", /more than 1 MB/.test(bash("cave play --seed 1 < /dev/zero").stderr));
  const cut = bash("cave generate --rooms 20000 --seed 1 | head -1");
  check("`| head -1` is no error", cut.status === 0 && cut.stderr === "");
}
