// The state of one game as the rules say it must be. referee.ts checks each reply against it.
import type { TestCave } from "./caves.js";
import { Deal } from "./deal.js";
import type { Turn } from "./game.js";
import { Quiver } from "./quiver.js";
import { type Fault, Findings } from "./rules.js";
import type { Vocabulary } from "./vocabulary.js";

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
  readonly turns: Turn[] = [];
  readonly landings = new Map<number, Turn>();
  /** The last refusal or miss. */
  event?: { readonly what: "a refused move" | "a refused shot" | "a miss"; readonly turn: Turn };
  /** A hazard that the player has just lived through. Only a further move proves that the game goes on. */
  survival?: Fault;

  constructor(
    readonly cave: TestCave,
    readonly vocabulary: Vocabulary,
  ) {
    this.deal = new Deal(cave, vocabulary.clues);
    this.quiver = new Quiver(vocabulary, this.findings);
  }

  /** This turn and the one before it. */
  get latest(): Turn[] {
    return this.turns.slice(-2);
  }

  /** The turns from just before the last refusal or miss. */
  get sinceEvent(): Turn[] {
    return this.event ? this.turns.slice(this.event.turn.number - 1) : this.latest;
  }

  /** Tells apart the ways of going on after a refusal or a miss, since a bug may show in only one of them. */
  get sequel(): string {
    const orders = this.sinceEvent.slice(1, 4).map(({ order }) => order);
    return String(orders.map((order) => (order && order.room > this.cave.size ? "nowhere" : order?.verb)));
  }
}
