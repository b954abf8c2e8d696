// The state of one game as the rules say it must be. Each reply is checked against it, and the first one that does
// not fit names the bug. After that the state is not known, so nothing more in that game is judged.
import { list } from "@cave/engine/wording";
import { descriptionOf, roomsIn, type TestCave } from "./caves.js";
import { falseClue, repeatedClue, sharedRoom, unwarnedDeath } from "./clue-faults.js";
import type { Clue } from "./clue-words.js";
import { Deal } from "./deal.js";
import type { Order, Turn } from "./game.js";
import { ARROWS, Quiver } from "./quiver.js";
import { describeStop, numbersIn } from "./replies.js";
import { type Fault, Findings, type RuleName } from "./rules.js";
import { outcomeOf } from "./steps.js";
import type { Vocabulary } from "./vocabulary.js";

/** A death after more moves than this may come from a limit on turns, which some games add. */
const EARLY = 20;
/** With more deadly clues than this, some are wordings of one kind, and each would seem to come and go. */
const MOST_KINDS = 3;

/** The rules for an order that follows a refusal or a miss, which is then what a fault is laid to. */
const SEQUELS = {
  "a refused move": { move: "moveAfterFarMove", shoot: "shotAfterFarMove" },
  "a refused shot": { move: "moveAfterFarShot", shoot: "shotAfterFarShot" },
  "a miss": { move: "moveAfterMiss", shoot: "secondMissGoesOn" },
} as const;

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");
const describe = ({ verb, room }: Order): string => `a ${verb === "move" ? "move to" : "shot into"} room ${room}`;

/** One game's state: where the player is, how many arrows are left, and what is known of the deal. */
export class Model {
  room = 1;
  /** Whether the game goes on, and everything so far has fitted. */
  isOn = true;
  /** The rooms that hold each of the vocabulary's hazards, once every room is accounted for. */
  map?: number[][];
  /** The room whose own hazard ended the game. */
  fatalRoom?: number;
  readonly findings = new Findings();
  readonly deal: Deal;
  readonly quiver: Quiver;
  /** The turns whose clues were taken in. */
  readonly views: Turn[] = [];
  private readonly turns: Turn[] = [];
  private readonly landings = new Map<number, Turn>();
  /** The last refusal or miss. */
  private event?: { readonly what: keyof typeof SEQUELS; readonly turn: Turn };
  /** A hazard that the player has just lived through. Only a further move proves that the game goes on. */
  private survival?: Fault;

  constructor(
    readonly cave: TestCave,
    private readonly vocabulary: Vocabulary,
  ) {
    this.deal = new Deal(cave, vocabulary.clues);
    this.quiver = new Quiver(vocabulary, this.findings);
  }

  /** Checks the next turn of the game against the state, and moves the state on. */
  hear(turn: Turn): void {
    if (!this.isOn) return;
    this.turns.push(turn);
    const { order } = turn;
    if (!order) this.isOn = this.open(turn);
    else if (turn.state === "lost") this.isOn = false;
    else if (!this.cave.tunnels(this.room).includes(order.room)) this.isOn = this.refuse(turn, order);
    else this.isOn = order.verb === "move" ? this.move(turn, order) : this.shoot(turn, order);
  }

  /** This turn and the one before it. */
  private get latest(): Turn[] {
    return this.turns.slice(-2);
  }

  /** The turns from just before the last refusal or miss. */
  private get sinceEvent(): Turn[] {
    return this.event ? this.turns.slice(this.event.turn.number - 1) : this.latest;
  }

  /** Tells apart the ways of going on after a refusal or a miss, since a bug may show in only one of them. */
  private get sequel(): string {
    const orders = this.sinceEvent.slice(1, 4).map(({ order }) => order);
    return String(orders.map((order) => (order && order.room > this.cave.size ? "nowhere" : order?.verb)));
  }

  private open(turn: Turn): boolean {
    const { findings, latest } = this;
    const inCave = `in a cave of ${this.cave.size} rooms, the program`;
    const stop = `${inCave} ${describeStop(turn.reply)} at the start`;
    findings.note("startsWithoutCrash", turn.state === "broken" && stop, latest);
    if (turn.state === "over") findings.note("roomOneIsEmpty", "the game was over before the first move", latest);
    const fault = turn.reply.state === "waiting" ? `${inCave} does not show room 1` : stop;
    const isOpen = findings.note("opensInRoomOne", !(turn.state === "playing" && turn.room === 1) && fault, latest);
    return isOpen && this.look(turn);
  }

  private refuse(turn: Turn, order: Order): boolean {
    const { findings, vocabulary, latest } = this;
    const why = order.room > this.cave.size ? "does not exist" : `is not next to room ${this.room}`;
    const action = `${describe(order)}, which ${why}`;
    const fault = this.leftRoom(turn, action);
    this.event = { what: order.verb === "move" ? "a refused move" : "a refused shot", turn };
    if (order.verb === "move") return findings.note("farMoveIsRefused", fault, latest);
    this.quiver.refuse();
    const asMiss = vocabulary.isMiss(turn) && `${action}, was answered like a miss instead of being refused`;
    return (
      findings.note("farShotMisses", vocabulary.isWin(turn) && `${action}, killed the Wumpus`, latest) &&
      findings.note("farShotIsRefused", fault || asMiss, latest)
    );
  }

  /** What happened, if the player is not still playing in the same room after an action. */
  private leftRoom(turn: Turn, action: string): string | undefined {
    if (turn.state === "broken") return `the program ${describeStop(turn.reply)} on ${action}`;
    if (turn.state === "over") return `the game ended after ${action}`;
    if (turn.room === undefined || turn.room === this.room) return undefined;
    return `the player was in room ${turn.room} after ${action}`;
  }

  private move(turn: Turn, order: Order): boolean {
    const { findings, vocabulary, deal, event, latest } = this;
    const { room } = order;
    const isNewGame = vocabulary.restarts && room === 1 && vocabulary.isDeath(turn);
    const outcome = isNewGame ? "died" : outcomeOf(turn, this.room, vocabulary.restarts);
    const hasStayed = turn.state === "playing" && !outcome;
    // A question after a refusal may have been only a pause.
    if (latest[0].state === "asked" && hasStayed && !vocabulary.isMiss(turn)) return true;

    const byBats = vocabulary.mentionsBats(turn);
    if (event && !byBats && deal.isEmpty(room) && this.quiver.hasAtLeast(1)) {
      const action = `${describe(order)} that followed ${event.what}`;
      const stayed = vocabulary.isMiss(turn) ? `${action} fired an arrow instead` : `${action} did not lead there`;
      const fault = outcome !== "safe" && (this.leftRoom(turn, action) ?? stayed);
      if (!findings.note(SEQUELS[event.what].move, fault, this.sinceEvent, this.sequel)) return false;
    }
    if (turn.state === "broken" && byBats)
      return findings.note("flightEnds", `the program ${describeStop(turn.reply)} as bats carry the player`, latest);
    const mayBeHazard = vocabulary.clues.some((clue) => !deal.alibi(clue, room));
    if (!event && !byBats && (turn.state === "broken" ? !mayBeHazard : outcome !== "died")) {
      const what = turn.state === "broken" ? describeStop(turn.reply) : "does not show the new room";
      const fault = `in a cave of ${this.cave.size} rooms, the program ${what} on ${describe(order)}`;
      const tunnel = String([this.cave.size, this.room, room, this.cave.tunnels(room)]);
      if (!findings.note("moveArrives", (!outcome || turn.state === "broken") && fault, latest, tunnel)) return false;
    }
    this.checkTunnels(turn);
    if (outcome === "died") return this.die(turn, room, byBats);
    if (outcome === "safe") return this.arrive(turn, room);
    return turn.state === "playing" && turn.room !== undefined && this.land(turn, room, turn.room);
  }

  /** Some programs list the tunnels only when they ask where to go. */
  private checkTunnels({ question }: Turn): void {
    const [view] = this.latest;
    if (view !== this.views.at(-1) || this.landings.has(this.room)) return;
    const [tunnels, numbers] = [this.cave.tunnels(this.room), numbersIn(`${view.text} ${question}`)];
    const fault = `in a cave of ${this.cave.size} rooms, room ${this.room} does not show its tunnels to ${list(tunnels)}`;
    const isFirstVisit = this.views.filter(({ room }) => room === this.room).length === 1;
    if (isFirstVisit)
      this.findings.note("showsTunnels", !tunnels.every((to) => numbers.includes(to)) && fault, this.latest);
  }

  private die(turn: Turn, room: number, byBats: boolean): false {
    const { findings, vocabulary, deal, latest } = this;
    // A shot may have woken the Wumpus, or used the last arrow.
    if (this.event) return false;
    if (room === 1 && !deal.entered.has(1) && this.landings.size === 0)
      findings.note("roomOneIsEmpty", "the game ended when the player walked back into room 1", latest);
    else if (byBats) return false;
    const unwarned = unwarnedDeath(deal, vocabulary.clues, room, latest[0]);
    if (!unwarned || !vocabulary.mayBatsKillUnseen) this.fatalRoom = room;
    if (!unwarned || byBats || vocabulary.mayBatsKillUnseen || turn.number > EARLY) return false;
    const earlier = deal.entered.get(room);
    if (earlier)
      findings.note("hazardsStay", `room ${room} was safe on one visit and deadly on the next`, [earlier, ...latest]);
    else if (this.isUnderstood(unwarned) && vocabulary.hazards.length <= MOST_KINDS)
      findings.note("deathIsWarned", unwarned.message, [...unwarned.turns, turn]);
    return false;
  }

  private arrive(turn: Turn, room: number): boolean {
    const { findings, vocabulary, deal, latest, survival } = this;
    const stayed = `the bats left the player in their own room, room ${room}`;
    if (vocabulary.isFlight(turn))
      return (roomsIn(turn.text).at(-1) ?? room) === room && findings.note("flightLeaves", stayed, latest);
    if (survival) findings.note("hazardKills", survival.message, [...survival.turns, turn]);
    this.survival = undefined;
    for (const clue of this.event ? [] : vocabulary.hazards) {
      const proof = deal.located(clue).get(room);
      if (!proof) continue;
      const message = `the game went on in room ${room}, which ${clue.name} had warned of`;
      if (clue.effect === "nothing") this.survival = { message, turns: [proof[0], ...latest] };
      // With no words of its own, the room was empty and the clue was wrong.
      else if (!vocabulary.understands(turn)) return findings.note("hazardKills", message, [...proof, ...latest]);
    }
    if (room === 1 && !this.event) findings.note("roomOneIsEmpty", undefined, latest);
    this.room = room;
    deal.entered.set(room, turn);
    this.quiver.enter(room, turn);
    return this.look(turn);
  }

  private land(turn: Turn, bats: number, room: number): boolean {
    const { findings, vocabulary, deal, latest } = this;
    if (bats === 1 && this.landings.size === 0 && !this.event && vocabulary.mentionsBats(turn))
      findings.note("roomOneIsEmpty", "bats carried the player off from room 1", latest);
    findings.note("flightLeaves", undefined, latest);
    deal.bats.add(bats);
    this.landings.set(room, turn);
    this.quiver.fly();
    this.survival = undefined;
    this.room = room;
    // If the reply shows two rooms, their clues are mixed.
    if (new Set(roomsIn(turn.text)).size === 1) deal.look(room, turn, vocabulary.sensed(turn));
    return room <= this.cave.size && this.checkDeal();
  }

  /** Takes in the room that the player has come to. */
  private look(turn: Turn): boolean {
    const { findings, vocabulary, deal, room } = this;
    const description = descriptionOf(room);
    const isDescribed = lettersOf(turn.text).includes(lettersOf(description));
    const fault = `room ${room} does not show its whole description, "${description}"`;
    if (!this.views.some((view) => view.room === room))
      findings.note("showsDescription", !isDescribed && fault, [turn]);
    // A program may say less about a room that it has shown before.
    else if (roomsIn(turn.text).length === 0) return true;
    this.views.push(turn);
    const sensed = vocabulary.sensed(turn);
    deal.look(room, turn, sensed);
    for (const clue of this.cave.isValid ? vocabulary.hazards.filter((each) => sensed.includes(each)) : []) {
      const times = vocabulary.repeatsOf(turn, clue);
      const isRepeated = times > 1 && times > roomsIn(turn.text).length;
      findings.note("clueComesOnce", isRepeated && repeatedClue(clue, times, room), [turn]);
    }
    return this.checkDeal();
  }

  /** Checks that the clues so far can all be true, and that the deal which they show is a lawful one. */
  private checkDeal(): boolean {
    const { findings, vocabulary, deal } = this;
    if (this.event) return true;
    const { hazards } = vocabulary;
    for (const clue of hazards) {
      const fault = falseClue(this.cave, deal, clue);
      const isClear = fault && clue.effect === "kills" && hazards.length <= MOST_KINDS && this.isUnderstood(fault);
      if (isClear) findings.note("clueIsTrue", fault.message, fault.turns);
      if (fault) return false;
      this.checkPlaces(clue);
    }
    const shared = sharedRoom(deal, hazards);
    if (shared && hazards.length <= MOST_KINDS && this.isUnderstood(shared))
      findings.note("hazardsAreApart", shared.message, shared.turns);
    if (this.cave.isValid && !shared) this.map ??= deal.map(hazards);
    return true;
  }

  private checkPlaces(clue: Clue): void {
    for (const [room, proof] of this.deal.located(clue)) {
      const landing = this.landings.get(room);
      const dropped = `bats dropped the player in room ${room}, which ${clue.name} warns of, and the game went on`;
      if (landing && clue.effect === "kills") this.findings.note("flightCanKill", dropped, [...proof, landing]);
      if (room === 1 && clue.effect === "nothing")
        this.findings.note("roomOneIsEmpty", `${clue.name} could only be about room 1`, proof);
    }
  }

  /** Whether a fault rests only on replies whose every word is known. */
  private isUnderstood({ turns }: Fault): boolean {
    const isKnown = turns.every((turn) => this.views.includes(turn) && this.vocabulary.understands(turn));
    return this.findings.note("wordsAreKnown", !isKnown && "some words could not be learned", turns);
  }

  private shoot(turn: Turn, order: Order): boolean {
    const { findings, vocabulary, deal, quiver, event } = this;
    const [spent, mayRunOut] = [quiver.spent, !quiver.hasAtLeast(2)];
    const hasEnded = turn.state === "over" || turn.reply.state === "exited" || (turn.room === 1 && this.room !== 1);
    const proof = vocabulary.wumpus && deal.located(vocabulary.wumpus).get(order.room);
    if (proof) return this.hit(turn, order, proof, hasEnded);
    if (!deal.isEmpty(order.room) || turn.state === "asked") return false;

    const isRefused = event !== undefined && event.what !== "a miss";
    const turns = event
      ? this.sinceEvent
      : [...(vocabulary.isWin(turn) ? [deal.entered.get(order.room) ?? turn] : []), ...this.latest];
    const action = isRefused
      ? `${describe(order)} that followed ${event.what}`
      : `${spent === 1 ? "a second" : "one"} miss from room ${this.room}`;
    const fault = vocabulary.isWin(turn)
      ? `${describe(order)}, which was empty, won the game`
      : this.leftRoom(turn, action);
    const rule: RuleName = event ? SEQUELS[event.what].shoot : "missGoesOn";
    const nearWumpus = vocabulary.sensed(this.views.at(-1) ?? turn).some((clue) => clue === vocabulary.wumpus);
    if (!mayRunOut && (isRefused || spent !== undefined))
      findings.note(rule, fault, turns, `${this.sequel} ${nearWumpus}`);
    if (!fault || mayRunOut) quiver.miss(turn, hasEnded);
    if (!isRefused) this.event = { what: "a miss", turn: event?.turn ?? turn };
    return !fault;
  }

  private hit(turn: Turn, order: Order, proof: readonly Turn[], hasEnded: boolean): boolean {
    const { findings, vocabulary, quiver } = this;
    const { spent } = quiver;
    const turns = [...proof, ...this.sinceEvent];
    const where = `room ${order.room}, where ${vocabulary.wumpus?.name} showed the Wumpus to be`;
    const isWin = vocabulary.isWin(turn);
    if (spent === 0) findings.note("hitWins", !hasEnded && `the game went on after a shot into ${where}`, turns);
    else if (vocabulary.winPhrases.length === 0 || spent === undefined) return false;
    else if (spent >= ARROWS) {
      // Some programs refuse only the first shot that has no arrow, so the game goes on for another.
      findings.note(
        "noFourthArrow",
        isWin && `after ${ARROWS} misses, another arrow killed the Wumpus`,
        this.sinceEvent,
      );
      return !isWin && turn.state === "playing" && !hasEnded;
    } else {
      const fault = !isWin && `after two misses, a third arrow did not win in ${where}`;
      findings.note(spent === 1 ? "secondArrowWins" : "thirdArrowWins", fault, turns);
    }
    return false;
  }
}
