// Builds dist/: the engine with its types, the command, and the editor.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Ajv } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { build } from "vite";
import { BUILD_STAMP, COMPILED_SCHEMA, fingerprint, inRoot, root } from "./project.js";

const readJson = (path) => JSON.parse(readFileSync(inRoot(path), "utf8"));

/** Ajv turns the schema into code here, because the editor's security policy forbids doing that while it runs. */
function compileSchema() {
  const options = { allErrors: true, verbose: true, messages: false, strictTypes: false };
  const ajv = new Ajv({ ...options, code: { source: true, esm: true } });
  writeFileSync(COMPILED_SCHEMA, standaloneCode(ajv, ajv.compile(readJson("schema/cave.schema.json"))));
}

function buildTypes() {
  const tsc = inRoot("node_modules/typescript/bin/tsc");
  const flags = "-p packages/engine --noEmit false --declaration --emitDeclarationOnly --noCheck --outDir dist/types";
  execFileSync(process.execPath, [tsc, ...flags.split(" ")], { cwd: root, stdio: ["ignore", 2, 2] });
}

/** Bundles `entry` for Node, together with every package that it imports except the `external` ones. */
function bundleForNode({ entry, outDir, external = [], alias, output }) {
  return build({
    configFile: false,
    root,
    logLevel: "warn",
    ssr: { noExternal: true, external },
    resolve: { alias },
    build: {
      ssr: entry,
      outDir,
      target: "node20",
      license: external.length === 0 && { fileName: "licenses.md" },
      rolldownOptions: { checks: { bundlerTimings: false }, output },
    },
  });
}

function buildEngine() {
  const external = Object.keys(readJson("package.json").dependencies);
  return bundleForNode({ entry: "packages/engine/src/index.ts", outDir: "dist/engine", external });
}

/** The command is CommonJS with its libraries inside, because Node starts that fastest. */
async function buildCommand() {
  await bundleForNode({
    entry: "packages/cli/src/launch.ts",
    outDir: "dist/cli",
    // This package's default build hides its imports from bundlers.
    alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
    output: {
      format: "cjs",
      entryFileNames: "cave.cjs",
      chunkFileNames: "[name]-[hash].cjs",
      dynamicImportInCjs: false,
      // Functions keep their names, for the stack that CAVE_DEBUG shows.
      minify: { compress: true, mangle: { keepNames: true } },
    },
  });
  chmodSync(inRoot("dist/cli/cave.cjs"), 0o755);
  cpSync(inRoot("packages/cli/shims"), inRoot("dist/shims"), { recursive: true });
}

async function buildEditor() {
  const configFile = inRoot("packages/editor/vite.config.js");
  await build({ configFile });
  await build({ configFile, mode: "player" });
}

rmSync(inRoot("dist"), { recursive: true, force: true });
compileSchema();
buildTypes();
await buildEngine();
await buildCommand();
await buildEditor();
writeFileSync(BUILD_STAMP, fingerprint());
