import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/*/test/**/*.test.ts", "test/**/*.test.ts"],
    globalSetup: ["test/find-browser.ts"],
    setupFiles: ["test/seed-properties.ts"],
    // The default leaves a core idle, which doubles the time on a machine with two.
    maxWorkers: "100%",
    // Generous, since no test measures time: these only end a hang.
    testTimeout: process.env.FUZZ_RUNS ? 0 : 120_000,
    hookTimeout: 300_000,
  },
});
