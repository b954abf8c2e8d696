import fc from "fast-check";
import { vi } from "vitest";

// Test files share a worker, but each gets its own copy of what Vitest loads, such as the state of the editor.
vi.resetModules();

// Vite's way to write stack traces ignores the source maps of the files that Node loads, so Node's own is put back.
Error.prepareStackTrace = undefined;

// Property tests repeat exactly, unless a longer run asks for other cases.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 1973), numRuns: Number(process.env.FUZZ_RUNS ?? 200) });
