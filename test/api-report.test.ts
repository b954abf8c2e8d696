import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { expect, test } from "vitest";
import { ROOT, workspace } from "../packages/cli/test/run.js";

const HEADING = "// The public types, made by `npm run api-report`. A line that changes or goes may break a program.";

/** Every export of the built library, and every type that those mention, in the order of their names. */
function publicTypes() {
  const { folder, path } = workspace();
  const entry = join(ROOT, "dist/types/index.d.ts");
  const compilerOptions = { lib: ["ES2023"], module: "NodeNext", types: [] };
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: join(ROOT, "package.json"),
    configObject: {
      projectFolder: ROOT,
      mainEntryPointFilePath: entry,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      apiReport: { enabled: true, includeForgottenExports: true, reportFolder: folder, reportTempFolder: folder },
    },
  });
  expect(Extractor.invoke(config, { localBuild: true }).succeeded).toBe(true);
  const [, types] = /```ts\n(.*)```/s.exec(readFileSync(path("cave.api.md"), "utf8"));
  // Comments are left out, so that rewording one does not change the snapshot.
  return types.replace(/^ *(\/\/.*|\/\*[\s\S]*?\*\/)\n/gm, "").trim();
}

test("the public types match their snapshot", async () => {
  const types = publicTypes();
  // A type that is written as `module.Type` would bring everything else in that module into the report.
  expect(types, "Import the types of a public function by name, not with `import * as`").not.toMatch(
    /^declare namespace/m,
  );
  const advice = "The public types have changed. If you meant that, run `npm run api-report` and commit the result";
  await expect(`${HEADING}\n\n${types}\n`, advice).toMatchFileSnapshot("../packages/engine/api-report.txt");
});
