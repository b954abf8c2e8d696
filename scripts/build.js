// Builds dist/: the engine with its types, the command, and the editor, both as a site and as one file.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { _, Ajv } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { build, runnerImport } from "vite";
import { BUNDLES } from "./bundles.js";
import { BUILD_STAMP, COMPILED_SCHEMA, fingerprint, inRoot, root } from "./project.js";

/** Ajv turns a schema into code here, because the editor's security policy forbids doing that while it runs. */
function compileSchema(name, output) {
  const schema = JSON.parse(readFileSync(inRoot("schema", name), "utf8"));
  const options = { allErrors: true, verbose: true, messages: false, strictTypes: false, inlineRefs: false };
  const ajv = new Ajv({ ...options, code: { source: true, esm: true } });
  writeFileSync(output, standaloneCode(ajv, ajv.compile(schema)));
}

/** Does the same for the schemas of the public functions' arguments. */
async function compileArgumentSchemas() {
  const { SCHEMAS } = (await runnerImport(inRoot("packages/engine/src/api/schemas.ts"))).module;
  const options = { verbose: true, messages: false, discriminator: true, strictTypes: false, strictTuples: false };
  const ajv = new Ajv({ ...options, schemas: SCHEMAS, code: { source: true, esm: true } });
  ajv.addKeyword({ keyword: "typeOf", code: (rule) => rule.pass(_`${rule.schemaCode}.includes(typeof ${rule.data})`) });
  ajv.addKeyword({ keyword: "notPromise", code: (rule) => rule.fail(_`${rule.data} instanceof Promise`) });
  const names = Object.keys(SCHEMAS);
  const code = standaloneCode(ajv, Object.fromEntries(names.map((name) => [name, name])));
  writeFileSync(
    inRoot("packages/engine/src/api/schemas.generated.js"),
    `${code}\nexport const VALIDATORS = { ${names} };`,
  );
}

function buildTypes() {
  const tsc = inRoot("node_modules/typescript/bin/tsc");
  const flags = "-p packages/engine --noEmit false --declaration --emitDeclarationOnly --noCheck --outDir dist/types";
  execFileSync(process.execPath, [tsc, ...flags.split(" ")], { cwd: root, stdio: ["ignore", 2, 2] });
}

// Vite would otherwise take its mode from the first thing that it runs, or from a test runner.
process.env.NODE_ENV = "production";
rmSync(inRoot("dist"), { recursive: true, force: true });
compileSchema("cave.schema.json", COMPILED_SCHEMA);
compileSchema("rubric.schema.json", inRoot("packages/classroom/src/marks/rubric.generated.js"));
await compileArgumentSchemas();
buildTypes();
for (const settings of Object.values(BUNDLES)) await build(settings);
chmodSync(inRoot("dist/cli/cave.cjs"), 0o755);
execFileSync(process.execPath, ["dist/cli/cave.cjs", "edit", "-o", "dist/cave-editor.html"], {
  cwd: root,
  stdio: "pipe",
});
cpSync(inRoot("packages/classroom/shims"), inRoot("dist/shims"), { recursive: true });
writeFileSync(BUILD_STAMP, fingerprint());
