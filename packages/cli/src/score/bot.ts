import { createInterface } from "node:readline";
import { baselineBot } from "@cave/classroom/score";
import type { GridRules } from "@cave/engine/play";
import { stdout } from "../terminal/streams.js";

/** Runs the baseline bot as a program that speaks the protocol, so that it is scored like any other agent. */
export function serveBot(rules: GridRules): void {
  let bot = baselineBot(rules);
  createInterface({ input: process.stdin }).on("line", (line) => {
    if (line === "new") bot = baselineBot(rules);
    if (!/^[01]{5}$/.test(line)) return;
    const has = (digit: number): boolean => line[digit] === "1";
    stdout.write(`${bot({ stench: has(0), breeze: has(1), glitter: has(2), bump: has(3), scream: has(4) })}\n`);
  });
}
