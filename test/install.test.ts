import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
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
const env = Object.fromEntries(
  Object.keys(process.env).flatMap((name) =>
    /^npm_(package|lifecycle|config_(local_)?prefix)/.test(name) ? [[name, undefined]] : [],
  ),
);

function succeed({ status, stdout, stderr }) {
  expect(status, `${stdout}${stderr}`).toBe(0);
  return stdout;
}

async function expectWorkingInstall(user, source) {
  user.write("package.json", '{ "type": "module", "private": true }');
  user.write("program.ts", PROGRAM);
  succeed(user.run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", source], { env }));
  const installed = user.path("node_modules/.bin/cave");
  expect(succeed(user.run(installed, ["validate", "node_modules/cave/caves/25.txt"]))).toContain("valid (25 rooms");
  expect(succeed(user.shell(`${installed} generate --rooms 9 --to json | ${installed} validate -`))).toContain(
    "valid (9 rooms",
  );
  succeed(user.run(join(ROOT, "node_modules/.bin/tsc"), ["--strict", "--module", "nodenext", "program.ts"]));
  expect(succeed(user.run(process.execPath, ["program.js"]))).toBe("true\n");
  const editor = await startEditor([], { command: installed });
  onTestFinished(editor.stop);
  expect(await (await fetch(editor.address)).text()).toContain("<title>Cave</title>");
}

test("installed from the tarball, the command runs and the engine imports with its types", { timeout: 600_000 }, () => {
  const user = workspace();
  succeed(user.run("npm", ["pack", ROOT, "--ignore-scripts"], { env }));
  return expectWorkingInstall(user, `./${user.shell("ls *.tgz").stdout.trim()}`);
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
  succeed(
    origin.shell("git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test"),
  );
  return expectWorkingInstall(workspace(), `git+${pathToFileURL(origin.folder)}`);
});
