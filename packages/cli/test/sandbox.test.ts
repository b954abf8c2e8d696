// The sandbox itself needs bubblewrap, so bench/interop-sandbox.js tries it.
import { chmodSync, existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { COMMAND, workspace } from "./run.js";
import { onlyOnLinux } from "./systems.js";

const RUN = ["--sandbox", "--run", "echo ran > ran.txt"];

describe.each([
  ["grade", "game", "-o", "marks", ...RUN],
  ["score", "caves/world-6x6.json", ...RUN],
])("cave %s --sandbox", (...args) => {
  function refusal(platform, files = {}) {
    const { path, run } = workspace({
      "game/game.py": "",
      "system.cjs": `Object.defineProperty(process, "platform", { value: "${platform}" });`,
      ...files,
    });
    for (const name of Object.keys(files)) chmodSync(path(name), 0o755);
    const { status, stdout, stderr } = run(process.execPath, ["-r", "./system.cjs", COMMAND, ...args], {
      env: { PATH: path("bin") },
    });
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain("docs/integrations.md");
    expect(["ran.txt", "marks"].filter((name) => existsSync(path(name)))).toEqual([]);
    return stderr;
  }

  test.each(["darwin", "win32"])("is refused on %s", (platform) => {
    expect(refusal(platform)).toContain("--sandbox works only on Linux");
  });

  test("is refused without bwrap", () => {
    expect(refusal("linux")).toContain("needs bwrap, which was not found");
  });

  onlyOnLinux("only Linux has bwrap")("is refused, in bwrap's own words, if it may not make a namespace", () => {
    const stderr = refusal("linux", { "bin/bwrap": "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1" });
    expect(stderr).toMatch(/does not work on this computer.*bwrap: No permissions/s);
  });
});
