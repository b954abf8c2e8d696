// All the games that were played of one program, and what they prove.
import { count } from "@cave/engine/wording";
import { ladder, SMALL, type TestCave, web } from "./caves.js";
import { type CheckCode, type CheckResult, resultOf } from "./checks.js";
import { type Turn, transcriptOf } from "./game.js";
import { Hunt } from "./hunt.js";
import { Model } from "./model.js";
import { hear } from "./referee.js";
import { type Fault, RULES, type RuleName } from "./rules.js";
import { type GameRunner, Undecided } from "./runner.js";
import type { Played } from "./steps.js";
import { Vocabulary } from "./vocabulary.js";

/** The size of most test caves: sparse enough to be mapped, and dense enough for a careless deal to show. */
export const MIDDLING = 20;

/** How many games must show a fault, and how many more are played to find them. */
const PROOF = { games: 2, tries: 120 };
const PROOF_AGAINST_LUCK = { games: 5, tries: 40 };
/** A fault that shows everywhere has many cases, and only the first few are followed up. */
const MOST_CASES = 3;

/** What the player does in one game. */
export type Script<T = unknown> = (hunt: Hunt) => Promise<T>;

/** A finished game. It can be played again, on the same cave but with a new deal. */
export interface Play extends Played {
  readonly script: Script;
  model: Model;
}

/** A fault, in the game that showed it. */
export interface Witness extends Fault {
  readonly play: Play;
}

/** How often one case of a rule was kept, and the games that broke it. */
interface Tally {
  kept: number;
  readonly broken: Witness[];
}

/** Whether a game can count against a rule. A program is not blamed for how it reads an odd cave or a new header. */
function isFairTest({ isValid, counts }: TestCave, rule: RuleName): boolean {
  if (counts) return rule === "clueComesOnce";
  return isValid || RULES[rule].check !== "loads-cave";
}

/** The games of one program. A fault counts only once it has come back in a fresh game. */
export class Study {
  readonly plays: Play[] = [];
  readonly vocabulary = new Vocabulary();
  /** The largest cave that the program can be played in. */
  largest = SMALL;
  /** Makes a cave that can be walked in a given order, of the kind that the program accepts. */
  trail = ladder;
  private readonly stages = new Map<unknown, Promise<unknown>>();

  constructor(readonly runner: GameRunner) {}

  /** How many kinds of deadly thing the course expects, with the Wumpus. */
  get kindsExpected(): number {
    return 1 + Math.max(...this.runner.accepted.map(({ spiders, pits }) => Math.sign(spiders) + Math.sign(pits)));
  }

  /** A new valid cave, of the usual size unless the program cannot read one. */
  web(size = MIDDLING): TestCave {
    return web(this.runner.shuffled(Math.min(size, this.largest)));
  }

  /** Runs a stage of the work the first time that it is needed, and gives the same result after that. */
  once<T>(stage: (study: Study) => Promise<T>): Promise<T> {
    if (!this.stages.has(stage)) this.stages.set(stage, stage(this));
    return this.stages.get(stage) as Promise<T>;
  }

  /** The same for a stage that is only a help, so that the work goes on if it cannot be done. */
  async ifPossible<T>(stage: (study: Study) => Promise<T>): Promise<T | undefined> {
    const result = await this.once(stage).catch(Undecided.caught);
    return result instanceof Undecided ? undefined : result;
  }

  /** Plays a game, which is evidence only if it is added to `plays`. */
  tryOut<T>(cave: TestCave, script: Script<T>): Promise<Play & { result: T }> {
    return this.runner.play(cave, async (game, first) => {
      const model = new Model(cave, this.vocabulary);
      hear(model, first);
      const result = await script(new Hunt(game, model));
      return { cave, script, turns: game.turns, model, result };
    });
  }

  /** Plays a game, and keeps it as evidence. */
  async play<T>(cave: TestCave, script: Script<T>): Promise<Play & { result: T }> {
    const play = await this.tryOut(cave, script);
    this.plays.push(play);
    return play;
  }

  /** Plays a script in new caves until there is enough of something, at most `most` times. */
  async repeat(most: number, script: Script, isEnough: () => boolean): Promise<void> {
    await this.runner.gather(most, () => this.play(this.web(), script), isEnough);
  }

  /** Learns from every game so far, and checks them all again in that light. */
  review(): void {
    this.vocabulary.learnMoves(this.plays);
    for (const play of this.plays) {
      play.model = new Model(play.cave, this.vocabulary);
      for (const turn of play.turns) hear(play.model, turn);
    }
  }

  /** The number of games that kept a rule, and the games that broke it. */
  tally(rule: RuleName, inCase?: string): Tally {
    const cases = [...this.casesOf(rule)].flatMap(([name, each]) => ((inCase ?? name) === name ? each : []));
    return { kept: cases.reduce((sum, { kept }) => sum + kept, 0), broken: cases.flatMap(({ broken }) => broken) };
  }

  /** The number of games that put a rule to the test. */
  tries(rule: RuleName): number {
    const { kept, broken } = this.tally(rule);
    return kept + broken.length;
  }

  /** Whether no game has broken any of these rules. */
  keeps(rules: readonly RuleName[]): boolean {
    return rules.every((rule) => this.tally(rule).broken.length === 0);
  }

  /** Plays again the games that broke a check's rules, until each fault has come back or has had its chance. */
  async reproduce(check: CheckCode): Promise<void> {
    for (const rule of this.rulesOf(check)) {
      const { games, tries } = RULES[rule].allowsLuck ? PROOF_AGAINST_LUCK : PROOF;
      const isOpen = ({ kept, broken }: Tally) =>
        broken.length > 0 && broken.length < games && !(RULES[rule].allowsLuck && kept > 0);
      for (const [inCase, { broken }] of [...this.casesOf(rule)]
        .filter(([, each]) => isOpen(each))
        .slice(0, MOST_CASES)) {
        const { cave, script } = broken[0].play;
        const isSettled = () => !isOpen(this.tally(rule, inCase)) || this.verdictOn(check)?.status === "fail";
        await this.runner.gather(tries, () => this.play(cave, script), isSettled);
      }
    }
  }

  /** A failure, if a fault has been reproduced. Unknown, if one was seen but does not come back as it should. */
  verdictOn(check: CheckCode): CheckResult | undefined {
    let doubt: CheckResult | undefined;
    for (const rule of this.rulesOf(check)) {
      const { allowsLuck } = RULES[rule];
      for (const { kept, broken } of this.casesOf(rule).values()) {
        if (allowsLuck ? kept === 0 && broken.length >= PROOF_AGAINST_LUCK.games : broken.length >= PROOF.games)
          return this.failure(broken);
        if (broken.length < (allowsLuck ? 2 : 1)) continue;
        const often = `${count(broken.length, "game")}, which is too few to be sure`;
        doubt ??= this.result("unknown", {
          ...broken[0],
          message: `${broken[0].message}; this happened in only ${often}`,
        });
      }
    }
    return doubt;
  }

  /** A failure, shown by the game that takes the fewest turns to show it. */
  failure(witnesses: readonly Witness[]): CheckResult {
    const length = ({ turns }: Witness) => new Set(turns).size;
    return this.result("fail", [...witnesses].sort((a, b) => length(a) - length(b))[0]);
  }

  /** A result with the turns and the cave that show it. */
  result(status: CheckResult["status"], { message, turns, play: { cave } }: Witness): CheckResult {
    const probe = this.runner.probeOf(cave);
    return resultOf(status, message, { transcript: transcriptOf(turns), probe });
  }

  /** A result that is shown by the end of a game. */
  resultAtEnd(
    status: CheckResult["status"],
    message: string,
    play: Play,
    turns: readonly Turn[] = play.turns.slice(-2),
  ): CheckResult {
    return this.result(status, { message, play, turns });
  }

  /** The rules that can fail a check, without those that rely on a broken one. */
  private rulesOf(check: CheckCode): RuleName[] {
    const names = Object.keys(RULES) as RuleName[];
    return names.filter((rule) => RULES[rule].check === check && this.keeps(RULES[rule].reliesOn ?? []));
  }

  private casesOf(rule: RuleName): Map<string, Tally> {
    const cases = new Map<string, Tally>();
    for (const play of this.plays.filter(({ cave }) => isFairTest(cave, rule)))
      for (const [name, fault] of play.model.findings.of(rule)) {
        const tally = cases.get(name) ?? { kept: 0, broken: [] };
        if (fault) tally.broken.push({ ...fault, play });
        else tally.kept++;
        cases.set(name, tally);
      }
    return cases;
  }
}
