import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../packages/cli/test/run.js";

/** What each package's `src` holds, from the top down. A layer imports only from itself and from those after it. */
const LAYERS = {
  cli: "launch main program commands grade score agents processes play serve files report arguments terminal failure hints",
  editor: "main player app panels dialogs play tunnels grid storage jobs canvas widgets state styles",
  engine:
    "index api entries grade render analyze generate fair solve edit fix validate play layout survey formats document cave random wording result",
};

const ENTRY_POINTS = ["caves", "files", "games", "grading", "maps", "wording"];

/** Imports of values, of types and for effect, re-exports, dynamic imports, and the addresses of workers. */
const IMPORT = /(?:^(?:import|export) [^;"]*? from |^import |\bimport\(\s*|\bnew URL\(\s*(?="\.))"([^"]+)"/gm;

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
const layerOf = (path: string) => path.split(/[/.]/)[0];
const namesIn = (statement: string) => /\{([^}]*)\}/.exec(statement)?.[1].match(/\b(?!type\b)\w+/g) ?? [];

function filesOf(name: string) {
  const paths = readdirSync(join(ROOT, "packages", name, "src"), { recursive: true, encoding: "utf8" });
  return paths.map((path) => path.replaceAll("\\", "/")).filter((path) => /\.(tsx?|css)$/.test(path));
}

function importsOf(name: string) {
  return filesOf(name).flatMap((file) =>
    [...read(`packages/${name}/src/${file}`).matchAll(IMPORT)].map(([statement, from]) => ({ file, from, statement })),
  );
}

test("every way to import is seen", () => {
  const source = `import type {\n  A,\n} from "a";\nexport * from "b";\nimport "c";\nawait import("d");\nnew URL("./e", base);`;
  expect([...source.matchAll(IMPORT)].map(([, from]) => from)).toEqual(["a", "b", "c", "d", "./e"]);
});

describe.each(Object.entries(LAYERS))("the layers of the %s", (name, list) => {
  const layers = list.split(" ");

  test("are all that it holds", () => {
    expect([...new Set(filesOf(name).map(layerOf))].sort()).toEqual(layers.toSorted());
  });

  test("import only downwards, and never from another package's files", () => {
    const strays = importsOf(name).filter(({ file, from }) => {
      if (!from.startsWith(".") || from.endsWith("/package.json")) return false;
      return layers.indexOf(layerOf(posix.join(posix.dirname(file), from))) < layers.indexOf(layerOf(file));
    });
    expect(strays.map(({ file, from }) => `${file} imports ${from}`)).toEqual([]);
  });

  test("are drawn in docs/design.md", () => {
    const drawn = new RegExp(`^${name} +(\\w+(?:\\s+→ \\w+)+)`, "m").exec(read("docs/design.md"));
    expect(drawn?.[1].split(/\s+→ /)).toEqual(layers);
  });
});

describe("the engine's entry points", () => {
  const imports = [...importsOf("cli"), ...importsOf("editor")].filter(({ from }) => from.startsWith("@cave/"));

  test("are the public one and a few private ones", () => {
    expect(JSON.parse(read("packages/engine/package.json")).exports).toEqual({
      ".": "./src/index.ts",
      ...Object.fromEntries(ENTRY_POINTS.map((name) => [`./${name}`, `./src/entries/${name}.ts`])),
    });
  });

  test("that the front ends use are the private ones", () => {
    const strays = imports.filter(({ from }) => !ENTRY_POINTS.some((name) => from === `@cave/engine/${name}`));
    expect(strays.map(({ file, from }) => `${file} imports ${from}`)).toEqual([]);
  });

  test.each(ENTRY_POINTS)("offer in %s only what a front end uses", (name) => {
    const used = imports.flatMap(({ from, statement }) => (from === `@cave/engine/${name}` ? namesIn(statement) : []));
    const offered = [...read(`packages/engine/src/entries/${name}.ts`).matchAll(IMPORT)];
    expect(offered.flatMap(([statement]) => namesIn(statement)).filter((each) => !used.includes(each))).toEqual([]);
  });
});
