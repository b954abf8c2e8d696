import { type Counts, roomsIn, scatteredRing, span } from "./caves.js";
import type { Clue, ClueNotes } from "./clue-notes.js";
import type { Game, Turn } from "./game.js";
import type { GameRunner } from "./runner.js";

/** What one lap of a ring proves about one kind of hazard. */
export interface HazardBounds {
  readonly least: number;
  readonly most: number;
  /** The rooms that may hold it. */
  readonly rooms: readonly number[];
  /** A turn that gave the clue, though other turns show that no room next door holds the thing. */
  readonly contradiction?: Turn;
}

/** One game in a ring, whose walker steps over whatever it senses. */
export class Lap {
  readonly views = new Map<number, Turn>();
  transcript = "";
  flights = 0;
  /** The room in which the game ended, if the clues had cleared it. */
  ambush?: number;
  private readonly bats = new Set<number>();
  private readonly landings = new Set<number>();
  /** The rooms that lead to each room. */
  private readonly entrances: number[][];

  constructor(
    private readonly game: Game,
    private readonly notes: ClueNotes,
  ) {
    this.entrances = span(0, game.cave.size).map(() => []);
    for (const from of span(1, game.cave.size)) for (const to of game.cave.tunnels(from)) this.entrances[to].push(from);
  }

  /** The view from the furthest room that was reached through a tunnel of this one. */
  viewAfter(room: number): Turn | undefined {
    return this.game.cave
      .tunnels(room)
      .flatMap((to) => this.views.get(to) ?? [])
      .at(-1);
  }

  /** Walks until every room has been looked out of or stepped over, or the game ends. */
  async run(first: Turn): Promise<this> {
    const { game, notes } = this;
    const passed = new Set<number>();
    let view = first;

    for (let moves = 0; view.state === "playing" && view.room && moves < 2 * game.cave.size; moves++) {
      // After a flight, the clues of two rooms may be mixed.
      if (view.isFirst || new Set(roomsIn(view.text)).size === 1) this.views.set(game.room, view);
      passed.add(game.room);
      if (passed.size === game.cave.size) break;
      const ahead = game.cave.tunnels(game.room);
      const deadly = notes.clues.filter(({ effect }) => effect !== "nothing");
      const byKind = deadly.map((clue) => this.risks(clue, ahead));
      const risks = ahead.map((room, at) => byKind.reduce((sum, kind) => sum + kind[at], +this.bats.has(room)));
      const canHurry = ahead.every((room) => passed.has(room));
      const choice = canHurry ? risks.lastIndexOf(Math.min(...risks)) : risks.indexOf(Math.min(...risks));
      for (const room of ahead.slice(0, choice)) passed.add(room);
      view = await game.move(ahead[choice]);
      if (view.state === "over" && deadly.every((clue) => this.isClear(clue, ahead[choice])))
        this.ambush = ahead[choice];
      if (view.state !== "playing" || view.room === ahead[choice]) continue;
      this.flights++;
      this.bats.add(ahead[choice]);
      this.landings.add(game.room);
    }
    this.transcript = game.transcript;
    return this;
  }

  /** The bounds that the clues put on how many rooms hold a kind. */
  boundsOn(clue: Clue): HazardBounds {
    const rooms = span(1, this.game.cave.size).filter((room) => !this.isClear(clue, room));
    const windows = this.windows(clue);
    const contradiction = windows.find(({ suspects }) => suspects.length === 0)?.view;
    // Clues that have no suspect in common need a hazard each.
    const claimed = new Set<number>();
    let least = 0;
    for (const { suspects } of windows.sort((a, b) => a.suspects.length - b.suspects.length)) {
      if (suspects.some((room) => claimed.has(room))) continue;
      for (const room of suspects) claimed.add(room);
      least++;
    }
    return { least, most: rooms.length, rooms, contradiction };
  }

  private windows(clue: Clue): { view: Turn; suspects: number[] }[] {
    return [...this.views]
      .filter(([, view]) => this.notes.count(view, clue.phrase) > 0)
      .map(([from, view]) => ({
        view,
        suspects: this.game.cave.tunnels(from).filter((room) => !this.isClear(clue, room)),
      }));
  }

  private isClear(clue: Clue, room: number): boolean {
    if (this.entered(room) && clue.effect !== "nothing") return true;
    return this.entrances[room].some((from) => {
      const view = this.views.get(from);
      return view !== undefined && this.notes.count(view, clue.phrase) === 0;
    });
  }

  /** Whether the player walked into a room and lived. Starting there or being dropped there proves less. */
  private entered(room: number): boolean {
    return room !== 1 && this.views.has(room) && !this.landings.has(room);
  }

  /** Roughly the chance that each room holds a kind. A clue that a known hazard explains says no more. */
  private risks(clue: Clue, rooms: readonly number[]): number[] {
    const windows = this.windows(clue).map(({ suspects }) => suspects);
    const known = windows.filter((suspects) => suspects.length === 1).flat();
    const open = windows.filter((suspects) => suspects.length === 1 || !suspects.some((room) => known.includes(room)));
    return rooms.map((room) => {
      const shares = open.map((suspects) => (suspects.includes(room) ? 1 / suspects.length : 0));
      return Math.max(this.isClear(clue, room) ? 0 : 0.05, ...shares);
    });
  }
}

/** Plays one lap. */
export function lap(runner: GameRunner, notes: ClueNotes, size: number, counts?: Counts): Promise<Lap> {
  return runner.play(scatteredRing(size, counts), (game, first) => new Lap(game, notes).run(first));
}
