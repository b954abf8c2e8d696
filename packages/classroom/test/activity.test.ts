import { spawn } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { workspace } from "../../cli/test/run.js";
import { onlyOnLinux } from "../../cli/test/systems.js";
import { ActivityWatch } from "../src/system/activity.js";

onlyOnLinux("only Linux shows what a process waits for")(
  "a program that is seen to read has taken every earlier line",
  async () => {
    const { folder, read } = workspace();
    const child = spawn("sh", ["-c", "while read line; do echo $line > heard; done"], { cwd: folder });
    onTestFinished(() => void child.kill());
    const watch = new ActivityWatch(child.pid);
    for (let line = 0; line < 500; line++) {
      // A core that has gone idle is slow to wake the program, which meanwhile still seems to read.
      await setTimeout(1);
      child.stdin.write(`${line}\n`);
      let activity = watch.look();
      while (activity === "busy") activity = watch.look();
      expect([activity, read("heard")]).toEqual(["reading", `${line}\n`]);
    }
  },
);
