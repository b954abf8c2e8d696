import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, workspace } from "../packages/cli/test/run.js";
import { startEditor } from "../scripts/browser.js";

const PROGRAM = `
import { generateTunnelCave, type Report, validateCave } from "cave";
const made = generateTunnelCave({ rooms: 8, seed: 1 });
if (!made.ok) throw new Error(made.error.message);
const report: Report = validateCave(made.value);
// @ts-expect-error Only real types know that this is wrong.
export const wrong: string = report.valid;
console.log(report.valid);
`;

// What npm tells its own scripts would point the inner npm at this project.
const npmNames = Object.keys(process.env).filter((name) =>
  /^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
);
const env = {
  ...Object.fromEntries(npmNames.map((name) => [name, undefined])),
  // Unlike the command, npm may need these to reach its registry.
  NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS,
};

function succeed({ status, stdout, stderr }) {
  expect(status, `${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** Runs npm, or a command that it installed. On Windows those are batch files, which only cmd starts. */
function runTool(place, tool, args, options) {
  if (process.platform !== "win32") return succeed(place.run(tool, args, { env, ...options }));
  return succeed(
    place.run([tool, ...args].map((word) => (word.includes(" ") ? `"${word}"` : word)).join(" "), [], {
      env,
      shell: true,
      ...options,
    }),
  );
}

async function expectWorkingInstall(user, source) {
  user.write("package.json", '{ "type": "module", "private": true }');
  user.write("program.ts", PROGRAM);
  runTool(user, "npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", source]);
  const installed = user.path("node_modules/.bin/cave");
  expect(runTool(user, installed, ["validate", "node_modules/cave/caves/25.txt"])).toContain("valid (25 rooms");
  const input = runTool(user, installed, ["generate", "--rooms", "9", "--to", "json"]);
  expect(runTool(user, installed, ["validate", "-"], { input })).toContain("valid (9 rooms");
  runTool(user, join(ROOT, "node_modules/.bin/tsc"), ["--strict", "--module", "nodenext", "program.ts"]);
  expect(succeed(user.run(process.execPath, ["program.js"]))).toBe("true\n");
  const editor = await startEditor([], { command: user.path("node_modules/cave/dist/cli/cave.cjs") });
  onTestFinished(editor.stop);
  expect(await (await fetch(editor.address)).text()).toContain("<title>Cave</title>");
}

test("installed from the tarball, the command runs and the engine imports with its types", { timeout: 600_000 }, () => {
  const user = workspace();
  runTool(user, "npm", ["pack", ROOT, "--ignore-scripts"]);
  return expectWorkingInstall(user, `./${readdirSync(user.folder).find((name) => name.endsWith(".tgz"))}`);
});

test("installed from a git URL, it builds itself and does the same", { timeout: 600_000 }, () => {
  // A fresh repository of the working tree, so that the test covers what is not yet committed.
  const origin = workspace();
  const listed = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: ROOT,
    encoding: "utf8",
  });
  for (const file of listed.split("\0"))
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), origin.path(file));
  for (const args of ["init -q", "add -A", "-c user.name=test -c user.email=test@example.com commit -qm test"])
    succeed(origin.run("git", args.split(" ")));
  return expectWorkingInstall(workspace(), `git+${pathToFileURL(origin.folder)}`);
});
