import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { ROOT, workspace } from "../packages/cli/test/run.js";
import { EXPLANATIONS } from "../packages/engine/src/check/explanations.js";
import * as api from "../packages/engine/src/index.js";
import { CODES, SEVERITIES } from "../packages/engine/src/model/codes.js";
import { startEditor } from "../scripts/browser.js";

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];
const { scripts } = JSON.parse(read("package.json"));

const blocksOf = (page) =>
  [...read(page).matchAll(/^```(\w+)(?: (\S+))?\n(.*?)^```$/gms)].map(([, language, name, body]) => ({
    language,
    name,
    body,
  }));

async function runCommand(place, line) {
  const script = /^npm (?:run )?(\S+)/.exec(line)?.[1];
  // npm's own commands are run by the install tests, and the project's scripts are what runs this test.
  if (script) return expect([...Object.keys(scripts), "ci", "install", "pack", "link"]).toContain(script);
  if (line.includes("cave edit") && !line.includes(" -o ")) {
    const editor = await startEditor(
      line
        .replace(/^.*cave edit| *#.*/g, "")
        .split(" ")
        .filter(Boolean)
        .map(place.path),
    );
    onTestFinished(editor.stop);
    return expect((await fetch(editor.address)).status).toBe(200);
  }
  const { status, stderr } = place.shell(line.replace(/^npx --no -- | > \S+$/g, ""));
  expect(status, `${line}\n${stderr}`).toBe(/# exits 1/.test(line) ? 1 : 0);
}

describe.each(PAGES)("%s", (page) => {
  // A block with a file name after its language is saved under that name, for the commands below it.
  test("has commands and programs that work", async () => {
    const place = workspace({ "package.json": '{ "type": "module" }', "node_modules/.keep": "" });
    symlinkSync(ROOT, place.path("node_modules/cave"), "junction");
    cpSync(join(ROOT, "examples"), place.path("examples"), { recursive: true });
    const blocks = blocksOf(page);
    expect(blocks.length * 2).toBe(read(page).match(/^```/gm)?.length ?? 0);
    for (const { language, name, body } of blocks) {
      if (name) place.write(name, body);
      if (language === "sh") for (const line of body.trimEnd().split("\n")) await runCommand(place, line);
      if (language === "yaml") {
        for (const [, key, line] of body.matchAll(/(run|entry): (.*)/g))
          await runCommand(place, key === "entry" ? `${line} caves/25.txt` : line);
      }
      if (language === "js")
        expect(place.run(process.execPath, ["--input-type=module", "-e", body])).toMatchObject({
          status: 0,
          stderr: "",
        });
      if (language === "console") {
        const [command, ...output] = body.split("\n");
        expect(place.shell(command.slice(2)).stdout).toBe(output.join("\n"));
      }
    }
  });

  test("links only to files that exist", () => {
    const links = [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) =>
      join(ROOT, dirname(page), link),
    );
    expect(links.filter((link) => !existsSync(link))).toEqual([]);
  });
});

test("every page and example teaches only commands that cannot fetch npm's own `cave`", () => {
  const examples = readdirSync(join(ROOT, "examples")).flatMap((name) =>
    name.includes(".") ? `examples/${name}` : [],
  );
  for (const page of [...PAGES, ...examples])
    expect(read(page), page).not.toMatch(/\b(npx|npm (i|install|add|exec))( (?!--no )-\S+)* cave\b/);
  expect(JSON.parse(read("package.json")).private).toBe(true);
});

test("the rules page has every code, as the engine words it", () => {
  for (const code of CODES)
    expect(read("docs/rules.md")).toContain(`| \`${code}\` | ${SEVERITIES[code]} | ${EXPLANATIONS[code].summary} |`);
});

test("the API page has every exported function", () => {
  for (const name of Object.keys(api)) expect(read("docs/api.md")).toContain(`\`${name}(`);
});

test("the commands page has every command and flag", () => {
  const { cave } = workspace();
  const commands = [...cave("--help").stdout.matchAll(/^ {2}(?!cave|help)([a-z]+)(?:\|\w+)? [[<]/gm)].map(
    ([, name]) => name,
  );
  const sections = [...read("docs/commands.md").matchAll(/^## cave (\w+)$/gm)].map(([, name]) => name);
  const [sharedFlags] = read("docs/commands.md").split("\n## ");
  expect(commands.toSorted()).toEqual(sections.toSorted());
  for (const command of commands) {
    const section = read("docs/commands.md").split(`## cave ${command}\n`)[1]?.split("\n## ")[0];
    for (const flag of cave(`${command} --help`).stdout.match(/--(?!help|output)[a-z-]+/g) ?? [""])
      expect(sharedFlags + section, command).toContain(flag);
  }
});
