import { defineConfig } from "vitest/config";

const HOOKS = JSON.stringify(new URL("test/load-typescript.js", import.meta.url));
const REGISTER_HOOKS = `import { register } from "node:module"; register(${HOOKS});`;

const shared = {
  setupFiles: ["test/before-each-file.ts"],
  // Vitest turns each use of an import into a call, which slows the engine's loops badly. So Node loads these files.
  server: {
    deps: {
      external: [/\/packages\/(engine\/src|classroom\/src\/grade)\//, /\/dist\/engine\//, /\/scripts\/[^/]+\.js$/],
    },
  },
  execArgv: ["--enable-source-maps", "--import", `data:text/javascript,${encodeURIComponent(REGISTER_HOOKS)}`],
  // A worker runs many test files, so it loads the engine and the libraries only once.
  isolate: false,
  // Generous, since no test measures time: these only end a hang.
  testTimeout: process.env.FUZZ_RUNS ? 0 : 120_000,
  hookTimeout: 300_000,
};

export default defineConfig({
  test: {
    projects: [
      { test: { ...shared, name: "engine", include: ["packages/engine/test/**/*.test.ts"] } },
      {
        test: {
          ...shared,
          name: "app",
          include: ["packages/!(engine)/test/**/*.test.ts", "test/**/*.test.ts"],
          globalSetup: ["test/find-browser.ts"],
        },
      },
    ],
    // The default leaves a core idle, which doubles the time on a machine with two.
    maxWorkers: "100%",
  },
});
