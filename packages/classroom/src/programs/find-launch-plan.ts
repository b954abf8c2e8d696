import { posix } from "node:path";
import type { GradeOptions, Reply } from "../grade/runner.js";
import { Failure } from "../system/failure.js";
import { asksForFile, missingIn } from "./cave-file.js";
import { lastLine } from "./dialogue.js";
import { Launcher, type LaunchPlan, staysInCopy } from "./launcher.js";

const MARKER = "Q7XZ";
const ROOMS = 20;
const MOST_MISSING = 3;
/** The name that a program gets if it lets its user choose. */
const CHOSEN_NAME = "cave.txt";
/** What gets a program past a title page or a menu, often enough to be worth a try. */
const MENU_ANSWERS = ["", "1", "y", "n"];

/** How far a program got: it showed the cave, it asked for something, or neither. */
export type Reached = "cave" | "prompt" | "nothing";

/** A way to start a program, and how well it did. */
export interface Attempt {
  readonly plan: LaunchPlan;
  readonly reached: Reached;
  readonly opening: Reply;
  /** All that it printed. */
  readonly output: string;
}

/** What the search starts from: all that is known of a program before it first runs. */
export interface PlanSearch extends Pick<GradeOptions, "header" | "opening"> {
  readonly folder: string;
  readonly scratch: string;
  /** Strings in the source that may name the cave file, the likeliest first. */
  readonly names: readonly string[];
  isOutOfTime(): boolean;
}

function markedCave(header: "short" | "full"): string {
  const rooms = Array.from({ length: ROOMS }, (_, at) => {
    const tunnels = [1, ROOMS / 2, ROOMS - 1].map((step) => ((at + step) % ROOMS) + 1);
    return `${at + 1} ${tunnels.join(" ")}\nA sign reads ${MARKER} in chalk.\n`;
  });
  return `${ROOMS}${header === "full" ? " 2 1" : ""}\n${rooms.join("")}`;
}

async function attempt(plan: LaunchPlan, search: PlanSearch): Promise<Attempt> {
  const launcher = new Launcher(search.folder, search.scratch, plan, search.isOutOfTime);
  const tries: Attempt[] = [];
  try {
    for (const header of search.header ? [search.header] : (["short", "full"] as const)) {
      const run = await launcher.start(markedCave(header));
      const opening = await run.read();
      let last = opening;
      let output = opening.text;
      for (const line of search.opening ?? MENU_ANSWERS) {
        if (output.includes(MARKER) || last.state !== "waiting") break;
        last = await run.send(line);
        output += `\n${last.text}`;
      }
      run.stop();
      const reached = output.includes(MARKER) ? "cave" : opening.state === "waiting" ? "prompt" : "nothing";
      tries.push({ plan, reached, opening, output });
      if (reached === "cave" || search.isOutOfTime()) break;
    }
  } finally {
    launcher.close();
  }
  return bestOf(tries);
}

/** The first of the attempts that got furthest. */
export function bestOf<Tried extends { readonly reached: Reached }>(tries: readonly Tried[]): Tried {
  return (
    tries.find(({ reached }) => reached === "cave") ?? tries.find(({ reached }) => reached === "prompt") ?? tries[0]
  );
}

const withFiles = (plan: LaunchPlan, names: readonly string[]): LaunchPlan => ({
  ...plan,
  caveFiles: [...new Set([...plan.caveFiles, ...names.filter((name) => staysInCopy(plan.cwd, name))])],
});

/** Finds how to make a program read a cave, by starting it until it shows one. If it never does, this is the best try. */
export async function findLaunchPlan(first: LaunchPlan, search: PlanSearch): Promise<Attempt> {
  let best = await attempt(first, search);
  const chosen = first.caveFiles.find((name) => !/\s/.test(name)) ?? CHOSEN_NAME;
  const consider = async (plan: LaunchPlan): Promise<void> => {
    if (best.reached !== "cave" && !search.isOutOfTime()) best = bestOf([best, await attempt(plan, search)]);
  };
  // If it asks for a file, one of the menu answers may have picked a default, so try again and type the name.
  if (best.opening.state === "waiting" && !best.opening.text.includes(MARKER) && !search.opening) {
    if (asksForFile(lastLine(best.opening.text)))
      best = bestOf([await attempt({ ...withFiles(first, [chosen]), answer: chosen }, search), best]);
  }
  for (let round = 0; round < MOST_MISSING && best.reached !== "cave"; round++) {
    const missing = missingIn(best.output).filter((name) => !MENU_ANSWERS.includes(name) && !name.endsWith("/"));
    const plan = withFiles(best.plan, missing);
    if (plan.caveFiles.length === best.plan.caveFiles.length) break;
    best = await attempt(plan, search);
  }
  for (const name of search.names.slice(0, MOST_MISSING)) {
    const plan = withFiles(best.plan, [name]);
    if (plan.caveFiles.length > best.plan.caveFiles.length) await consider(plan);
  }
  await consider({ ...withFiles(best.plan, [chosen]), starter: (copy) => first.starter(copy, chosen) });

  const outside = [...missingIn(best.output), ...search.names].find((name) => !staysInCopy(first.cwd, name));
  if (best.reached !== "cave" && outside)
    throw new Failure(
      `the program reads ${outside}, which is outside its folder`,
      `change the program so that it opens "${posix.basename(outside)}" instead.`,
    );
  return best;
}
