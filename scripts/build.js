// Builds dist/: the engine with its types, the command, and the editor.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Ajv } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { build } from "vite";
import { BUILD_STAMP, COMPILED_SCHEMA, fingerprint, inRoot, root } from "./project.js";

/** Compiling the schema takes longer than a whole run of the command may, so ajv does it here. */
function compileSchema() {
  const schema = JSON.parse(readFileSync(inRoot("schema/cave.schema.json"), "utf8"));
  const options = { allErrors: true, verbose: true, messages: false, strictTypes: false };
  const ajv = new Ajv({ ...options, code: { source: true, esm: true } });
  writeFileSync(COMPILED_SCHEMA, standaloneCode(ajv, ajv.compile(schema)));
}

/** Modules that most runs never use, such as the JSON parser when the cave is text. */
const DEFERRED =
  /(?:const|let|var) (\w+) = (require\("(?:node:child_process|\.\/deferred-[^"]+)"\)|require_deferred_\w+\.\w+\(\));/g;

/** What the command must not load at start-up. */
const MUST_BE_DEFERRED = [
  "node:child_process",
  "./deferred-json",
  "./deferred-formats",
  "./deferred-xml",
  "./deferred-dot",
];

/** Turns the `require` of each deferred module into one that happens at first use, or fails the build. */
const deferRequires = {
  name: "defer-requires",
  renderChunk(code, { isEntry }) {
    const deferred = code.replace(DEFERRED, "const $1 = new Proxy({}, { get: (_, key) => $2[key] });");
    const isLazy = (name) =>
      deferred
        .split(`require("${name}`)
        .slice(0, -1)
        .every((before) => before.endsWith("=> "));
    const missed = MUST_BE_DEFERRED.filter((name) => !isLazy(name));
    if (missed.length > 0 || (isEntry && deferred === code))
      this.error(
        `The bundler's output has changed, and modules would load at start-up: ${missed.join(", ") || "all"}.`,
      );
    return deferred;
  },
};

function buildForNode(entry, outDir, output, { external = [], plugins = [] } = {}) {
  return build({
    configFile: false,
    root,
    logLevel: "warn",
    plugins,
    ssr: { noExternal: true, external },
    resolve: { alias: external.length > 0 ? {} : { "jsonc-parser": "jsonc-parser/lib/esm/main.js" } },
    build: {
      ssr: inRoot(entry),
      outDir: inRoot(outDir),
      emptyOutDir: false,
      target: "node20",
      license: external.length === 0 && { fileName: "licenses.md" },
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output,
        ...(output.format === "cjs" && { preserveEntrySignatures: false }),
      },
    },
  });
}

function buildEngine() {
  const { dependencies } = JSON.parse(readFileSync(inRoot("package.json"), "utf8"));
  const tsc = inRoot("node_modules/typescript/bin/tsc");
  const emitTypes = [
    "--noEmit",
    "false",
    "--declaration",
    "--emitDeclarationOnly",
    "--noCheck",
    "--outDir",
    inRoot("dist/types"),
  ];
  execFileSync(process.execPath, [tsc, "-p", inRoot("packages/engine"), ...emitTypes], { stdio: ["ignore", 2, 2] });
  return buildForNode("packages/engine/src/index.ts", "dist/engine", {}, { external: Object.keys(dependencies) });
}

/** The command is CommonJS with its libraries inside, because Node starts that fastest. */
async function buildCommand() {
  const common = { format: "cjs", comments: false, dynamicImportInCjs: false };
  const main = {
    ...common,
    entryFileNames: "main.cjs",
    chunkFileNames: "[name]-[hash].cjs",
    // A smaller bundle starts sooner. Functions keep their names, for the stack that CAVE_DEBUG shows.
    minify: { compress: true, mangle: { keepNames: true } },
    codeSplitting: {
      includeDependenciesRecursively: false,
      groups: [
        { name: "deferred-json", test: /jsonc-parser|formats[\\/]json[\\/]/ },
        { name: "deferred-formats", test: /formats[\\/](graph|course|letters|table)[\\/](?!graphology)/ },
        { name: "deferred-xml", test: /saxes|xmlchars/ },
        { name: "deferred-dot", test: /@ts-graphviz/ },
        // Everything else that `validate` needs stays in the one file that the launcher caches.
        { name: "main", tags: ["$initial"] },
      ],
    },
  };
  const launcher = { ...common, entryFileNames: "cave.cjs", postBanner: "#!/usr/bin/env node" };
  await buildForNode("packages/cli/src/launch.ts", "dist/cli", launcher);
  await buildForNode("packages/cli/src/main.ts", "dist/cli", main, { plugins: [deferRequires] });
  chmodSync(inRoot("dist/cli/cave.cjs"), 0o755);
  cpSync(inRoot("packages/cli/shims"), inRoot("dist/shims"), { recursive: true });
}

rmSync(inRoot("dist"), { recursive: true, force: true });
compileSchema();
await buildEngine();
await buildCommand();
for (const mode of ["production", "player"])
  await build({ configFile: inRoot("packages/editor/vite.config.js"), mode });
writeFileSync(BUILD_STAMP, fingerprint());
