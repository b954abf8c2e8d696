import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../packages/cli/test/run.js";

/** Imports of values, of types and for effect, re-exports, dynamic imports, and the addresses of workers. */
const IMPORT = /(?:^(?:import|export) [^;"]*? from |^import |\bimport\(\s*|\bnew URL\(\s*(?="\.))"([^"]+)"/gm;

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const folderOf = (path) => path.split(/[/.]/)[0];
const namesIn = (statement) => /\{([^}]*)\}/.exec(statement)?.[1].match(/\b(?!type\b)\w+/g) ?? [];

/** The tables in docs/design.md are the rule: each row names a folder, and lists what it may import. */
function allowedIn(name) {
  const [section] = read("docs/design.md").split(`### packages/${name}\n`)[1].split("\n#");
  const rows = [...section.matchAll(/^\| `([\w-]+)` \|.*\|(.*)\|$/gm)];
  return new Map(rows.map(([, folder, allowed]) => [folder, allowed.match(/[\w@/-]+/g) ?? []]));
}

function filesOf(name) {
  const paths = readdirSync(join(ROOT, "packages", name, "src"), { recursive: true, encoding: "utf8" });
  return paths.map((path) => path.replaceAll("\\", "/")).filter((path) => /\.(tsx?|css)$/.test(path));
}

function importsOf(name) {
  return filesOf(name).flatMap((file) =>
    [...read(`packages/${name}/src/${file}`).matchAll(IMPORT)].map(([statement, from]) => ({ file, from, statement })),
  );
}

/** What an import counts as: a folder of its own package, one of the classroom's, Node, or nothing that is limited. */
function targetOf({ file, from }) {
  if (from.startsWith("node:")) return "Node";
  if (from.startsWith("@cave/classroom/")) return "classroom";
  if (!from.startsWith(".") || from.endsWith(".json")) return undefined;
  const path = posix.join(posix.dirname(file), from);
  return path.startsWith("..") ? path : folderOf(path);
}

const PACKAGES = ["engine", "classroom", "cli", "editor"];

test("every way to import is seen", () => {
  const source = `import type {\n  A,\n} from "a";\nexport * from "b";\nimport "c";\nawait import("d");\nnew URL("./e", base);`;
  expect([...source.matchAll(IMPORT)].map(([, from]) => from)).toEqual(["a", "b", "c", "d", "./e"]);
});

describe.each(PACKAGES)("the folders of packages/%s", (name) => {
  const allowed = allowedIn(name);
  const used = new Map([...allowed.keys()].map((folder) => [folder, new Set()]));
  for (const each of importsOf(name)) used.get(folderOf(each.file))?.add(targetOf(each));

  test("are those in docs/design.md", () => {
    expect([...new Set(filesOf(name).map(folderOf))].sort()).toEqual([...allowed.keys()].sort());
  });

  test.each([...allowed])("%s imports what its row lists, and nothing else", (folder, listed) => {
    const others = [...used.get(folder)].filter((target) => target && target !== folder);
    expect(others.sort()).toEqual(listed.toSorted());
  });

  test("import only from rows above their own, so there is no circle", () => {
    const order = [...allowed.keys()];
    for (const [folder, listed] of allowed)
      expect(listed.filter((target) => order.indexOf(target) > order.indexOf(folder))).toEqual([]);
  });
});

describe("between packages", () => {
  const imports = PACKAGES.flatMap((name) => importsOf(name).map((each) => ({ ...each, name })));
  const indexes = ["engine", "classroom"].flatMap((name) =>
    filesOf(name).flatMap((file) => (file.endsWith("/index.ts") ? [[name, folderOf(file)]] : [])),
  );

  test("the engine knows no other package, and the others use only a folder's index", () => {
    const offered = indexes.map(([name, folder]) => `@cave/${name}/${folder}`);
    const strays = imports.filter(
      ({ name, from }) => from.startsWith("@cave/") && (name === "engine" || !offered.includes(from)),
    );
    expect(strays).toEqual([]);
  });

  test("the editor uses no folder of the classroom that needs Node", () => {
    const needsNode = [...allowedIn("classroom")].filter(([, listed]) => listed.includes("Node"));
    const barred = needsNode.map(([folder]) => `@cave/classroom/${folder}`);
    expect(imports.filter(({ name, from }) => name === "editor" && barred.includes(from))).toEqual([]);
  });

  test.each(indexes)("the index of %s/%s offers only what another package uses", (name, folder) => {
    const used = imports.flatMap(({ from, statement }) =>
      from === `@cave/${name}/${folder}` ? namesIn(statement) : [],
    );
    const offered = [...read(`packages/${name}/src/${folder}/index.ts`).matchAll(IMPORT)];
    expect(offered.flatMap(([statement]) => namesIn(statement)).filter((each) => !used.includes(each))).toEqual([]);
  });
});
