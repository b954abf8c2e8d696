import { roomsHolding } from "../../model/hazards.js";
import type { Random } from "../../model/random.js";
import type { DealResult } from "../either-game.js";
import { type Deal, START } from "../tunnels/deal.js";
import { type RuleSet, ruleSetOf } from "../tunnels/rule-sets.js";
import type { Setup } from "../tunnels/setup.js";
import { CLUES, type Clue } from "../tunnels/state.js";
import type { Effort } from "./effort.js";
import { Bot } from "./tunnel-bot.js";
import { DANGER } from "./tunnel-risks.js";

/** How one of the bot's games ends: with a win, with what killed it, or alive with no way left to try. */
export type Ending = "won" | "gave-up" | "arrows" | Exclude<Clue, "bats">;

/** Where bats drop the bot, or undefined to stop the game there. */
type Drop = () => number | undefined;

/** Knows where everything is in one deal, and finds out whether a player who sees everything wins, and whether the bot does. */
export class Referee {
  /** Each room's `DANGER` bit, or 0. */
  readonly holds: Uint8Array;
  readonly isTwoWay: boolean;
  private readonly rules: RuleSet;
  private readonly bot: Bot;
  private readonly stamps: Int32Array;
  private stamp = 0;
  private dealt?: Deal;

  /** `onEnd` hears how and where each judged game ends, and what part of the deal's games end so. */
  constructor(
    private readonly setup: Setup,
    private readonly effort?: Effort,
    private readonly onEnd?: (ending: Ending, room: number, weight: number) => void,
  ) {
    const { rooms } = setup;
    this.holds = new Uint8Array(rooms.length + 1);
    this.stamps = new Int32Array(rooms.length + 1);
    this.isTwoWay = rooms.every(({ id, tunnels }) => tunnels.every((to) => rooms[to - 1].tunnels.includes(id)));
    this.rules = ruleSetOf(setup);
    this.bot = new Bot(setup, this.isTwoWay, effort);
  }

  /** Replaces the placement with a deal's. */
  place(deal: Deal): this {
    for (const clue of CLUES) for (const room of roomsHolding(this.dealt, clue)) this.holds[room] = 0;
    for (const clue of CLUES) for (const room of roomsHolding(deal, clue)) this.holds[room] = DANGER[clue];
    this.dealt = deal;
    return this;
  }

  /** Whether empty rooms lead from the start to a room from which an arrow can reach the Wumpus. */
  isWinnable(start = START): boolean {
    let reached = [start];
    this.stamps[start] = ++this.stamp;
    for (let flown = 0; flown < this.rules.range; flown++) {
      const beyond: number[] = [];
      for (const room of reached) {
        for (const next of this.setup.rooms[room - 1].tunnels) {
          if (this.holds[next] === DANGER.wumpus) return true;
          if (this.stamps[next] === this.stamp) continue;
          this.stamps[next] = this.stamp;
          (flown === 0 && this.holds[next] === 0 ? reached : beyond).push(next);
        }
      }
      reached = beyond;
    }
    return false;
  }

  /** Whether the bot wins without ever entering a room that might hold a danger. */
  isNoGuess(start = START): boolean {
    return this.play(undefined, start).end === "won";
  }

  /** Lets the bot play. Without `drop` it may not guess. Smelling the Wumpus wins, since it has an arrow for each tunnel. */
  private play(drop: Drop | undefined, start = START): { end: Ending | "stopped"; room: number; hasGuessed: boolean } {
    const { bot, holds } = this;
    let hasGuessed = false;
    bot.reset();
    for (let room: number | undefined = start, hasWalked = false; room !== undefined; ) {
      if (holds[room] === DANGER.bats) bot.meetBats(room);
      else if (holds[room] !== 0) return { end: CLUES[31 - Math.clz32(holds[room])] as Ending, room, hasGuessed };
      else {
        const { tunnels } = this.setup.rooms[room - 1];
        let clues = 0;
        for (const next of tunnels) clues |= holds[next];
        if (clues & DANGER.wumpus)
          return { end: tunnels.length <= this.rules.arrows ? "won" : "gave-up", room, hasGuessed };
        bot.arrive(room, clues, hasWalked);
        const choice = bot.choose();
        hasGuessed ||= !choice?.isSafe;
        if ((hasGuessed && !drop) || (!choice && !bot.mustRide)) return { end: "gave-up", room, hasGuessed };
        if (choice) {
          [room, hasWalked] = [choice.room, true];
          continue;
        }
      }
      [room, hasWalked] = [drop?.(), false];
    }
    return { end: "stopped", room: 0, hasGuessed };
  }

  /** Whether a drop here counts. After one into a dead end the bot just rides again, as if it had not happened. */
  private isLanding(room: number): boolean {
    this.effort?.spend(1);
    if (this.holds[room] === DANGER.bats) return false;
    if (!this.bot.hasBeenIn(room)) return true;
    this.bot.lookFrom(room);
    return !this.bot.mustRide;
  }

  /** The bot's chance over every way that further rides may go, given where the first ones end. */
  private chanceAfter(drops: readonly number[], weight = 1): { bot: number; noGuess: boolean } {
    const pending = drops.values();
    const { end, room: last, hasGuessed } = this.play(() => pending.next().value);
    if (end !== "stopped") {
      this.onEnd?.(end, last, weight);
      return { bot: Number(end === "won"), noGuess: end === "won" && !hasGuessed };
    }
    const landings = this.setup.rooms.map(({ id }) => id).filter((room) => this.isLanding(room));
    const each = weight / landings.length;
    return {
      bot: landings.reduce((sum, room) => sum + this.chanceAfter([...drops, room], each).bot, 0) / landings.length,
      noGuess: false,
    };
  }

  /** The result, averaged over all bat rides. */
  judgeExactly(): DealResult {
    return { winnable: this.isWinnable(), ...this.chanceAfter([]) };
  }

  /** The result, with bat rides drawn at random. */
  judgeOnce(random: Random): DealResult {
    const {
      end,
      room: last,
      hasGuessed,
    } = this.play(() => {
      for (;;) {
        const room = 1 + random.below(this.setup.rooms.length);
        if (this.isLanding(room)) return room;
      }
    });
    if (end !== "stopped") this.onEnd?.(end, last, 1);
    return { winnable: this.isWinnable(), noGuess: end === "won" && !hasGuessed, bot: Number(end === "won") };
  }
}
