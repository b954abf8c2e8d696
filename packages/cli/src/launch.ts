// Compiling the command takes longer than checking a cave does. So this small file is what Node starts,
// and it runs the bundle from V8's compiled code where an earlier run left that beside it.

import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const bundle = join(__dirname, "main.cjs");
const cache = join(__dirname, `main-${process.version}-${process.arch}.cache`);

const code = readFileSync(bundle);

/** V8 checks only the length of the source, so the cache starts with a copy of what it was made from. */
function readCache(): Buffer | undefined {
  try {
    const bytes = readFileSync(cache);
    return code.equals(bytes.subarray(0, code.length)) ? bytes.subarray(code.length) : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(script: Script): void {
  const temporary = `${cache}.${process.pid}`;
  try {
    writeFileSync(temporary, Buffer.concat([code, script.createCachedData()]));
    renameSync(temporary, cache);
  } catch (error) {
    // An installation that is read-only works without the cache, a little slower.
    if ((error as NodeJS.ErrnoException).syscall !== "open") rmSync(temporary, { force: true });
  }
}

const cachedData = readCache();
const source = `(function (require, exports, __dirname) {${code.toString()}\n})`;
const script = new Script(source, { filename: bundle, cachedData });
// The cache holds the functions that have run, and `validate` is the command that hooks call all day.
if ((!cachedData || script.cachedDataRejected) && process.argv[2] === "validate") {
  process.once("exit", () => writeCache(script));
}
// The other chunks require the bundle, and must get this instance of it.
const instance = { id: bundle, filename: bundle, loaded: true, exports: {} } as NodeJS.Module;
require.cache[bundle] = instance;
script.runInThisContext()(require, instance.exports, __dirname);
