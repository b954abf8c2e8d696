// Runs the property tests for longer, on fresh cases: `npm run fuzz -- [runs] [seed]`.
import { spawnSync } from "node:child_process";
import { inRoot, root } from "./project.js";

const [runs = "20000", seed = `${Date.now() % 1e9}`] = process.argv.slice(2);
console.log(`To repeat this run: npm run fuzz -- ${runs} ${seed}`);
const env = { ...process.env, FUZZ_RUNS: runs, FUZZ_SEED: seed };
process.exit(
  spawnSync(process.execPath, [inRoot("node_modules/vitest/vitest.mjs"), "run", "fuzz"], {
    cwd: root,
    env,
    stdio: "inherit",
  }).status ?? 1,
);
