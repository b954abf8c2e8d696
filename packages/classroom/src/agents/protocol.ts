// Cave's side of the line protocol in docs/scoring.md: it sends percepts to an agent's process and reads actions back.
import type { GridCave } from "@cave/engine/model";
import { actionsOf, forfeit, type GridRules, signalDigits, startTrial, stepTrial, type Trial } from "@cave/engine/play";
import { grouped } from "@cave/engine/wording";
import type { WorldScore } from "../score/scores.js";
import { Child, describeExit, type Launch, OUTPUT_LIMIT, type WaitResult } from "../system/child.js";
import { Failure } from "../system/failure.js";

/** A world, with the name that it is reported under. */
export interface World {
  readonly path: string;
  readonly cave: GridCave;
}

/** One game in a world. `try` counts from 1, and is there only if each world is played several times. */
export interface Round extends World {
  readonly try?: number;
  readonly hasNextTry: boolean;
}

/** An agent's program, and the seconds that it has for each answer. */
export interface AgentProgram extends Launch {
  readonly name: string;
  readonly timeout: number;
}

/** What one process did. `extraLine` is a line that was not asked for, which may have been taken for an answer. */
export interface ProcessScores {
  readonly scores: WorldScore[];
  readonly extraLine?: string;
}

interface Fault {
  readonly outcome: Parameters<typeof forfeit>[1];
  readonly reason: string;
}

/** Added to the time for a process's first answer, since a runtime such as Java's is slow to start. */
const START_MS = 5000;
/** How long a process is listened to after its last world, for lines that nobody asked for. */
const LISTEN_MS = 25;
/** How long it has to end by itself, and perhaps save what it has learnt. */
const EXIT_MS = 1000;
const FAULTY_EXIT_MS = 250;
const MOST_QUOTED = 60;

const FLOOD: Fault = {
  outcome: "bad-action",
  reason: `flooded its output with over ${grouped(OUTPUT_LIMIT)} characters`,
};

const hasLine = (output: string): boolean => output.includes("\n");
const quoted = (line: string): string => `"${line.length > MOST_QUOTED ? `${line.slice(0, MOST_QUOTED)}…` : line}"`;

/** Whether the status is how Windows, or another system's shell, says that it cannot start a program. */
function isNotStarted({ command }: Launch, { exit }: Child): boolean {
  return exit?.status === 9009 || (typeof command === "string" && (exit?.status === 126 || exit?.status === 127));
}

function firstTrial(cave: GridCave, rules: GridRules): Trial {
  const trial = startTrial(cave, rules);
  if (!trial.ok) throw new Failure(trial.error.message, trial.error.help);
  return trial.value;
}

function scoreOf(
  round: Round,
  { score, steps, outcome = "crashed" }: Trial,
  actions: string[],
  fault?: Fault,
): WorldScore {
  return { path: round.path, try: round.try, score, steps, outcome, actions, reason: fault?.reason };
}

async function faultOf(child: Child, waited: WaitResult, { timeout }: AgentProgram): Promise<Fault> {
  if (waited === "flooded") return FLOOD;
  if (waited === "ended") {
    await child.waitForExit(EXIT_MS);
    return {
      outcome: "crashed",
      reason: `${child.exit ? describeExit(child.exit) : "closed its output"} before it answered`,
    };
  }
  const late = `gave no answer within ${timeout} s`;
  if (child.output !== "")
    return { outcome: "timed-out", reason: `${late}: it wrote ${quoted(child.take())}, but no line break` };
  // An answer that is stuck in a buffer comes out when the program ends.
  await child.stop(FAULTY_EXIT_MS);
  const advice = child.take()
    ? ", but the answer came out when it ended: flush the output after each answer"
    : ": either it hangs, or it does not flush its output";
  return { outcome: "timed-out", reason: late + advice };
}

/** The protocol, spoken with one process. */
class AgentProcess {
  private hasAnswered = false;
  /** Lines that need no answer go out with the next percept, which saves most of the system calls of a short world. */
  private unsent = "";
  extraLine?: string;

  constructor(
    private readonly child: Child,
    private readonly program: AgentProgram,
    private readonly rules: GridRules,
  ) {}

  /** Plays a round to its end. Gives undefined if the process had exited normally after the previous one. */
  async play(round: Round): Promise<WorldScore | undefined> {
    const { child, program } = this;
    const isUsed = this.hasAnswered;
    const actions: string[] = [];
    let trial: Trial = firstTrial(round.cave, this.rules);
    let fault: Fault | undefined;
    this.unsent += "new\n";
    while (!trial.outcome) {
      child.write(`${this.unsent}${signalDigits(trial.signals)}\n`);
      this.unsent = "";
      const waited = await child.waitFor(hasLine, 1000 * program.timeout + (this.hasAnswered ? 0 : START_MS));
      if (waited === "ready") {
        this.hasAnswered = true;
        const line = child.take(child.output.indexOf("\n") + 1).trim();
        this.noteExtraLine();
        const action = line.toLowerCase().replace(/\s+/g, " ");
        const next = stepTrial(trial, action);
        if (next.ok) {
          trial = next.value;
          actions.push(action);
          continue;
        }
        const known = actionsOf(this.rules).join(", ");
        fault = {
          outcome: "bad-action",
          reason: `answered ${quoted(line)}, but the actions of the ${this.rules} rules are ${known}`,
        };
      } else fault = await faultOf(child, waited, program);
      if (isUsed && actions.length === 0 && fault.outcome === "crashed" && child.exit?.status === 0) return undefined;
      if (!this.hasAnswered && isNotStarted(program, child))
        throw new Failure(`cannot start ${program.name}`, undefined, undefined, child.stderr.trim().split(/\r?\n/));
      trial = forfeit(trial, fault.outcome);
    }
    this.unsent = `over ${trial.score}${round.hasNextTry && !fault ? " again" : ""}\n`;
    return scoreOf(round, trial, actions, fault);
  }

  /** Says the last `over`, and ends the process. */
  async end(isAtFault: boolean): Promise<void> {
    // After a forfeit, look for extra lines before sending `over`, so that a reply to it does not count as one.
    if (!isAtFault) this.child.write(this.unsent);
    await this.child.waitFor(hasLine, LISTEN_MS);
    this.noteExtraLine();
    if (isAtFault) this.child.write(this.unsent);
    await this.child.stop(isAtFault ? FAULTY_EXIT_MS : EXIT_MS);
  }

  private noteExtraLine(): void {
    const { output } = this.child;
    if (output !== "") this.extraLine ??= quoted(output.split("\n", 1)[0] ?? "");
  }
}

/** Plays rounds in one new process, until they are done or the process fails. The first round always gets a score. */
export async function playInOneProcess(
  program: AgentProgram,
  rules: GridRules,
  rounds: readonly Round[],
  onRound: () => void,
): Promise<ProcessScores> {
  const child = await Child.start(program);
  try {
    const running = new AgentProcess(child, program, rules);
    const scores: WorldScore[] = [];
    for (const round of rounds) {
      const score = await running.play(round);
      if (!score) break;
      scores.push(score);
      onRound();
      if (score.reason || running.extraLine) break;
    }
    await running.end(scores.at(-1)?.reason !== undefined);
    const isFlood = child.isFlooded && running.extraLine !== undefined;
    if (isFlood) {
      // The moment when a flood is noticed varies, so the world is scored as lost at its first step.
      const round = rounds[scores.length - 1] as Round;
      scores[scores.length - 1] = scoreOf(round, forfeit(firstTrial(round.cave, rules), FLOOD.outcome), [], FLOOD);
    }
    return {
      scores: scores.map((score) => (score.reason ? { ...score, stderr: child.stderr } : score)),
      extraLine: isFlood ? undefined : running.extraLine,
    };
  } finally {
    child.kill();
  }
}
