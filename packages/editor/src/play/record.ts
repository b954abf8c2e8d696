import type { FirstDeal } from "@cave/engine/map";
import { type Cave, drawSeed, OCCUPANTS } from "@cave/engine/model";
import type { Fairness, GridRules, TunnelGame, TunnelRuleName } from "@cave/engine/play";
import { type Signal, signal } from "@preact/signals";
import type { PlayChoices } from "../state/play-choices.js";
import type { Place } from "../state/test-play.js";

/** What decides a game before its first move. */
export interface Dealing {
  readonly seed: string;
  readonly classic: boolean;
  /** The tunnel game to play, if not the one that the cave names. */
  readonly tunnelRules?: TunnelRuleName;
  readonly arrows?: number;
  /** For the same set-up again: the state of the random generator when the last try ended. */
  readonly chance?: TunnelGame["random"];
  /** A grid has nothing to deal, so a new deal is a random world of the same size. */
  readonly world: "own" | "random";
  readonly fair?: Fairness;
  readonly gridRules?: GridRules;
  /** Where the player begins, if not at the cave's own start. */
  readonly start?: Place;
  /** Counts the deals, so that the same one can be started again. */
  readonly round: number;
}

/** All that the player has chosen and done. The game is replayed from it, so it holds none of the secrets. */
export interface Played {
  readonly dealing: Dealing;
  readonly actions: readonly unknown[];
  /** How many actions have been taken back since the deal. Absent while there are none. */
  readonly undos?: number;
  /** The indexes of the grid cells that the player suspects. */
  readonly marks: readonly number[];
  readonly isHinting: boolean;
  readonly isXray: boolean;
}

const KEY = "cave:game";

/** The fields that decide a game. Moving or describing a room leaves it the same game. */
const DECIDING = [
  ..."rooms id tunnels hazards placement".split(" "),
  ...OCCUPANTS,
  ..."width height gold start moreWumpuses moreGold seed classic fair rules arrows undo".split(" "),
];

function fingerprint(cave: Cave, first: FirstDeal): number {
  let hash = 0;
  for (const sign of JSON.stringify([cave, first], DECIDING)) hash = Math.imul(hash ^ sign.charCodeAt(0), 0x01000193);
  return hash;
}

/** A published game never carries on from a test game, which may have X-ray on or hazards moved. */
function recall(game: number, isTest: boolean): Played | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    return kept.game === game && (kept.isTest ?? isTest) === isTest ? kept.played : undefined;
  } catch {
    return undefined;
  }
}

function keep(kept: { game?: number; isTest?: boolean; played?: Played }): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // With storage blocked or full, the game lasts as long as the screen.
  }
}

/** This tab's game of a cave, which outlasts a reload and a visit to the design. */
export class GameRecord {
  readonly played: Signal<Played>;
  private readonly game: number;
  private readonly isTest: boolean;

  /** Only the editor gives `choices`. */
  constructor(cave: Cave, first: FirstDeal = {}, choices?: PlayChoices) {
    this.isTest = choices !== undefined;
    this.game = fingerprint(cave, first);
    const { seed = drawSeed(), classic = false, fair, rules, arrows } = { ...first, ...choices };
    const chosen = cave.kind === "grid" ? { gridRules: rules as GridRules } : { tunnelRules: rules as TunnelRuleName };
    const dealing: Dealing = { seed, classic, fair, ...chosen, arrows, world: "own", round: 0 };
    this.played = signal(
      recall(this.game, this.isTest) ?? { dealing, actions: [], marks: [], isHinting: false, isXray: false },
    );
    this.change({});
  }

  change(part: Partial<Played>): void {
    this.played.value = { ...this.played.peek(), ...part };
    keep({ game: this.game, isTest: this.isTest, played: this.played.peek() });
  }

  toggle(option: "isHinting" | "isXray"): void {
    this.change({ [option]: !this.played.peek()[option] });
  }

  /** Starts again, with these changes to the deal. Hint and X-ray stay as they are. */
  deal(part: Partial<Dealing>): void {
    const { dealing } = this.played.peek();
    this.change({
      dealing: { ...dealing, chance: undefined, ...part, round: dealing.round + 1 },
      actions: [],
      undos: undefined,
      marks: [],
    });
  }

  /** Takes back the last action, if there is one. */
  undo(): void {
    const { actions, undos = 0 } = this.played.peek();
    if (actions.length > 0) this.change({ actions: actions.slice(0, -1), undos: undos + 1 });
  }

  /** Lets the next visit to Play start afresh. */
  forget(): void {
    keep({});
  }
}
