import { type BigIntStats, statSync } from "node:fs";
import { Failure } from "../failure.js";

/** The files that this run has read, by device and inode, so that no link or spelling hides one. */
const inputs = new Set<string>();

const identityOf = ({ dev, ino }: BigIntStats): string => `${dev}:${ino}`;

/** Notes that an open file is being read. */
export function rememberInput(stats: BigIntStats): void {
  if (stats.isFile()) inputs.add(identityOf(stats));
}

/** What tells the file at a path from all others, if there is one. */
export function identityAt(path: string): string | undefined {
  try {
    return identityOf(statSync(path, { bigint: true }));
  } catch {
    // What cannot be looked at was not read, and writing to it will name the cause.
    return undefined;
  }
}

/** Whether a path leads to a file that this run has read. */
export function isInput(path: string): boolean {
  return inputs.has(identityAt(path) ?? "");
}

/** Ends the command if writing to this path would replace one of its inputs. `loss` is what would go, in words. */
export function protectInput(path: string, loss = "what it holds"): void {
  if (!isInput(path)) return;
  throw new Failure(
    `${path} is also the input, and writing over it would lose ${loss}`,
    "name another file after -o, or add --force to replace it.",
  );
}
