import { corridor } from "./caves.js";
import type { Clue, ClueNotes } from "./clue-notes.js";
import type { Game, Turn } from "./game.js";
import { common } from "./replies.js";
import { type GameRunner, KEYS_ADVICE, Undecided } from "./runner.js";
import { walkUntil } from "./walks.js";

/** The shots that the assignment allows. */
export const ARROWS = 3;
const VOLLEYS = 4;
const SHOTS_A_KIND = 3;

/** Fires at one room until the game ends, at most `most` times. */
export async function fire(game: Game, room: number, most: number): Promise<Turn[]> {
  const turns: Turn[] = [];
  while (turns.length < most && (turns.at(-1)?.state ?? "playing") === "playing") turns.push(await game.shoot(room));
  return turns;
}

/** What a program's shots do: how it misses, which clue is the Wumpus's, and how it wins. */
export class ShotExperiments {
  /** Runs of shots into a room that gave no clue. */
  volleys: Turn[][] = [];
  /** First shots at the Wumpus. */
  hits: Turn[] = [];
  wumpus?: Clue;
  /** First shots at each kind. */
  readonly shots = new Map<Clue, Turn[]>();

  constructor(
    private readonly runner: GameRunner,
    private readonly notes: ClueNotes,
    private readonly size: number,
  ) {}

  /** Whether every miss ends the game. */
  get isMissFinal(): boolean {
    return this.volleys.every(([first]) => first.state === "over");
  }

  /** Plays from a room other than the first, whose way on gives no clue. */
  fromQuietRoom<T>(script: (game: Game, view: Turn) => Promise<T>, hasWayBack = false): Promise<T | undefined> {
    return this.runner.play(corridor(this.runner.shuffled(this.size), hasWayBack), async (game, first) => {
      const view = await this.advance(game, first, (each) => game.room !== 1 && this.notes.sensed(each).length === 0);
      return view && script(game, view);
    });
  }

  /** The results of `wanted` games that are played from next door to the Wumpus, with an empty room 1 next door too. */
  besideWumpus<T>(wanted: number, script: (game: Game) => Promise<T | undefined>): Promise<T[]> {
    const { wumpus, notes } = this;
    const hunt = async (game: Game, from: Turn) =>
      (await this.advance(game, from, (view) => notes.sensed(view)[0] === wumpus && notes.sensed(view).length === 1)) &&
      script(game);
    return this.runner.gather(
      wumpus ? 25 + 15 * wanted : 0,
      () => this.fromQuietRoom(hunt, true),
      (seen) => seen.length >= wanted,
    );
  }

  /** The same from next door to any deadly room. */
  besideHazard<T>(wanted: number, script: (game: Game) => Promise<T | undefined>): Promise<T[]> {
    const isThere = (view: Turn) => this.notes.sensed(view).some(({ effect }) => effect === "kills");
    const approach = async (game: Game, from: Turn) => (await this.advance(game, from, isThere)) && script(game);
    return this.runner.gather(
      4 + 4 * wanted,
      () => this.fromQuietRoom(approach, true),
      (seen) => seen.length >= wanted,
    );
  }

  /** The phrases that every hit brought, and no miss, move or death. */
  winningPhrases(hits = this.hits): string[] {
    const others = [...this.volleys.flat(), ...this.notes.steps.map(({ after }) => after)];
    const usual = new Set(others.flatMap(({ phrases }) => phrases));
    return common(hits.map(({ phrases }) => phrases)).filter((phrase) => !usual.has(phrase));
  }

  /** Whether a turn has the words of a win. */
  isWin(turn: Turn): boolean {
    return this.winningPhrases().some((phrase) => turn.phrases.includes(phrase));
  }

  /** Fires at nothing and at each kind, to learn which is the Wumpus. */
  async learn(): Promise<this> {
    const { runner, notes, shots } = this;
    if (!runner.controls.shoot) throw new Undecided(`no key that was tried made the program shoot; ${KEYS_ADVICE}`);
    // Room 1 is the one room that is empty even if the Wumpus has no clue.
    const volley = () => this.fromQuietRoom((game) => fire(game, 1, ARROWS + 2), true);
    this.volleys = await runner.gather(40, volley, (seen) => seen.length >= VOLLEYS);
    if (this.volleys.length === 0) throw new Undecided("no quiet room was reached from which to shoot");

    for (const clue of notes.hazards) shots.set(clue, []);
    const isWanted = (clue: Clue) => (shots.get(clue)?.length ?? SHOTS_A_KIND) < SHOTS_A_KIND;
    const isTarget = (view: Turn) => notes.sensed(view).length === 1 && isWanted(notes.sensed(view)[0]);
    const wins = (clue: Clue) => {
      const turns = shots.get(clue) ?? [];
      return !isWanted(clue) && !this.isMissFinal && turns.every(({ state }) => state === "over");
    };
    const aim = async (game: Game, first: Turn) => {
      const view = await this.advance(game, first, (each) => game.room !== 1 && isTarget(each));
      const clue = view && notes.sensed(view)[0];
      if (clue) shots.get(clue)?.push(await game.shoot(game.next));
    };
    await runner.gather(
      70,
      () => runner.play(corridor(runner.shuffled(this.size)), aim),
      () => notes.hazards.some(wins) || !notes.hazards.some(isWanted),
    );
    const remarked = notes.hazards.filter((clue) => !isWanted(clue) && this.winningPhrases(shots.get(clue)).length > 0);
    this.wumpus = notes.hazards.find(wins) ?? (remarked.length === 1 ? remarked[0] : undefined);
    this.hits = (this.wumpus && shots.get(this.wumpus)) ?? [];
    return this;
  }

  private advance(game: Game, from: Turn, isThere: (view: Turn) => boolean): Promise<Turn | undefined> {
    return walkUntil(game, from, isThere, (view) => this.notes.sensed(view).some(({ effect }) => effect !== "nothing"));
  }
}
