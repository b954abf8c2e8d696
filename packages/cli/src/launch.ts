#!/usr/bin/env node
// The file that Node starts. It turns on Node's compile cache, which covers only the modules that are loaded later.

import module from "node:module";

// Node 20 has no compile cache, and so neither do its types.
(module as { enableCompileCache?: () => void }).enableCompileCache?.();

import("./main.js");
