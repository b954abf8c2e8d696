import { posix } from "node:path";
import type { GradeOptions, Reply } from "../grade/subject.js";
import { Failure } from "../system/failure.js";
import { asksForFile, missingIn } from "./cave-file.js";
import { lastLine } from "./dialogue.js";
import { canPlace, type Setup, Stage } from "./stage.js";

const MARKER = "Q7XZ";
const ROOMS = 20;
const MOST_MISSING = 3;
/** The name that a program gets if it lets its user choose. */
const CHOSEN_NAME = "cave.txt";
/** What gets a program past a title page or a menu, often enough to be worth a try. */
const NUDGES = ["", "1", "y", "n"];

/** How far a program got: it showed the cave, it asked for something, or neither. */
export type Reach = "cave" | "prompt" | "nothing";

/** A way to start a program, and how well it did. */
export interface Rehearsal {
  readonly setup: Setup;
  readonly reach: Reach;
  readonly opening: Reply;
  /** All that it printed. */
  readonly output: string;
}

/** What is known of a program before it first runs. */
export interface Clues extends Pick<GradeOptions, "header" | "opening"> {
  readonly folder: string;
  readonly scratch: string;
  /** Literals that may name the cave file, the likeliest first. */
  readonly names: readonly string[];
  isSpent(): boolean;
}

function trialCave(header: "short" | "full"): string {
  const rooms = Array.from({ length: ROOMS }, (_, at) => {
    const tunnels = [1, ROOMS / 2, ROOMS - 1].map((step) => ((at + step) % ROOMS) + 1);
    return `${at + 1} ${tunnels.join(" ")}\nA sign reads ${MARKER} in chalk.\n`;
  });
  return `${ROOMS}${header === "full" ? " 2 1" : ""}\n${rooms.join("")}`;
}

async function attempt(setup: Setup, clues: Clues): Promise<Rehearsal> {
  const stage = new Stage(clues.folder, clues.scratch, setup);
  const tries: Rehearsal[] = [];
  try {
    for (const header of clues.header ? [clues.header] : (["short", "full"] as const)) {
      const run = await stage.start(trialCave(header));
      const opening = await run.read();
      let last = opening;
      let output = opening.text;
      for (const line of clues.opening ?? NUDGES) {
        if (output.includes(MARKER) || last.state !== "waiting") break;
        last = await run.send(line);
        output += `\n${last.text}`;
      }
      run.stop();
      const reach = output.includes(MARKER) ? "cave" : opening.state === "waiting" ? "prompt" : "nothing";
      tries.push({ setup, reach, opening, output });
      if (reach === "cave" || clues.isSpent()) break;
    }
  } finally {
    stage.close();
  }
  return bestOf(tries);
}

/** The first of those that got furthest. */
export function bestOf<Tried extends { readonly reach: Reach }>(tries: readonly Tried[]): Tried {
  return tries.find(({ reach }) => reach === "cave") ?? tries.find(({ reach }) => reach === "prompt") ?? tries[0];
}

const withFiles = (setup: Setup, names: readonly string[]): Setup => ({
  ...setup,
  caveFiles: [...new Set([...setup.caveFiles, ...names.filter((name) => canPlace(setup.cwd, name))])],
});

/** Finds how to make a program read a cave, by starting it until it shows one. If it never does, this is the best try. */
export async function rehearse(first: Setup, clues: Clues): Promise<Rehearsal> {
  let best = await attempt(first, clues);
  const chosen = first.caveFiles.find((name) => !/\s/.test(name)) ?? CHOSEN_NAME;
  const consider = async (setup: Setup): Promise<void> => {
    if (best.reach !== "cave" && !clues.isSpent()) best = bestOf([best, await attempt(setup, clues)]);
  };
  // A nudge may pick a default file, which would hide the question.
  if (best.opening.state === "waiting" && !best.opening.text.includes(MARKER) && !clues.opening) {
    if (asksForFile(lastLine(best.opening.text)))
      best = bestOf([await attempt({ ...withFiles(first, [chosen]), answer: chosen }, clues), best]);
  }
  for (let round = 0; round < MOST_MISSING && best.reach !== "cave"; round++) {
    const missing = missingIn(best.output).filter((name) => !NUDGES.includes(name) && !name.endsWith("/"));
    const setup = withFiles(best.setup, missing);
    if (setup.caveFiles.length === best.setup.caveFiles.length) break;
    best = await attempt(setup, clues);
  }
  for (const name of clues.names.slice(0, MOST_MISSING)) {
    const setup = withFiles(best.setup, [name]);
    if (setup.caveFiles.length > best.setup.caveFiles.length) await consider(setup);
  }
  await consider({ ...withFiles(best.setup, [chosen]), starter: (copy) => first.starter(copy, chosen) });

  const outside = [...missingIn(best.output), ...clues.names].find((name) => !canPlace(first.cwd, name));
  if (best.reach !== "cave" && outside)
    throw new Failure(
      `the program reads ${outside}, which is outside its folder`,
      `have it open "${posix.basename(outside)}" instead.`,
    );
  return best;
}
