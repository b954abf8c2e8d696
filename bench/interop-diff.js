// Checks that patch and git apply what `cave fix --diff` gives. Part of `npm run interop`.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isInstalled, notMeasured, report, scratch } from "./measure.js";

const COMMAND = fileURLToPath(new URL("../dist/cli/cave.cjs", import.meta.url));
const TEN = readFileSync(new URL("../caves/10.txt", import.meta.url), "utf8");
const SLIPPED = `My café\n${TEN.replace("4 3 5 9", "4 3 5 8")}`;

function applies(what, name, content) {
  const cwd = scratch("diffs");
  const path = resolve(cwd, name);
  mkdirSync(dirname(path), { recursive: true });
  const runOnFresh = ([program, ...args], input) => {
    writeFileSync(path, content);
    return { ...spawnSync(program, args, { cwd, input }), after: readFileSync(path) };
  };
  const [diff, written] = ["--diff", "--write"].map((flag) =>
    runOnFresh([process.execPath, COMMAND, "fix", name, flag]),
  );
  const tools = [
    ["git", "apply"],
    ["patch", "-t", "-p0"],
    ["patch", "-t", name],
  ];
  if (dirname(path) !== cwd) tools.push(["patch", "-t", "-p1"]);
  const failing = tools.filter((tool) => {
    const { status, after } = runOnFresh(tool, diff.stdout);
    return status !== 0 || !after.equals(written.after);
  });
  report(
    `patch and git apply a diff with ${what}`,
    failing.map((tool) => tool.join(" ")).join(", "),
    "",
    failing.length === 0,
  );
}

/** Tries each kind of content and of name with each way to apply a diff. */
export function diffs() {
  if (!isInstalled("patch") || !isInstalled("git")) return notMeasured("fix --diff", "patch and git");
  const contents = {
    CRLF: SLIPPED.replaceAll("\n", "\r\n"),
    CR: SLIPPED.replaceAll("\n", "\r"),
    "a BOM": `\ufeff${SLIPPED}`,
    "no final newline": SLIPPED.trimEnd(),
    "Windows-1252": Buffer.from(SLIPPED, "latin1"),
    "UTF-16": Buffer.from(`\ufeff${SLIPPED}`, "utf16le"),
  };
  for (const [what, content] of Object.entries(contents)) applies(what, "a.txt", content);
  for (const name of ["./a.txt", "in/a.txt", "my caves/a b.txt", "a b.txt", `it's "é".txt`, "é.txt"])
    applies(`the name ${name}`, name, SLIPPED);
  return applies("an absolute path", scratch("diffs/in/b.txt"), SLIPPED);
}
