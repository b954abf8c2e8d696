import { test } from "vitest";

function testWhere(canRun, reason) {
  return (name, body) => {
    // The default reporter only counts skipped tests.
    if (!canRun) console.warn(`Skipped "${name}", because ${reason}.`);
    test.skipIf(!canRun)(name, body);
  };
}

/** Like `test`, but on Windows it is skipped, and the log gives its name and this reason. */
export const exceptOnWindows = (reason) => testWhere(process.platform !== "win32", reason);

/** Like `test`, but except on Linux it is skipped, and the log gives its name and this reason. */
export const onlyOnLinux = (reason) => testWhere(process.platform === "linux", reason);
