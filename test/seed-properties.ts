import fc from "fast-check";

// Property tests repeat exactly, unless a longer run asks for other cases.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 1973), numRuns: Number(process.env.FUZZ_RUNS ?? 200) });
