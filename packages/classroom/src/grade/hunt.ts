import { SMALL } from "./caves.js";
import type { Clue } from "./clue-words.js";
import type { Game, Order, Turn } from "./game.js";
import type { Model } from "./model.js";
import { ARROWS } from "./quiver.js";
import { hear } from "./referee.js";

/** The most moves in one game, for each room of the cave. Bats can undo any amount of walking. */
const MOVES_A_ROOM = 8;

/** A careful player, who knows what the model knows. Each action does nothing once the game is over or does not fit. */
export class Hunt {
  constructor(
    private readonly game: Game,
    readonly model: Model,
  ) {}

  get turns(): readonly Turn[] {
    return this.game.turns;
  }

  get isOn(): boolean {
    return this.model.isOn && this.turns.length < MOVES_A_ROOM * this.model.cave.size;
  }

  /** An empty room next door to a room. Room 1 comes last, since showing it can also mean a new game. */
  emptyNextTo(room = this.model.room): number | undefined {
    return this.model.cave.tunnels(room).findLast((next) => this.model.deal.isEmpty(next));
  }

  async give(verb: Order["verb"], room: number | undefined): Promise<Turn | undefined> {
    if (!this.isOn || room === undefined) return undefined;
    const turn = await this.game.give({ verb, room });
    hear(this.model, turn);
    return turn;
  }

  /** Walks through these rooms whatever the clues say, until something happens. */
  async follow(rooms: readonly number[]): Promise<void> {
    for (const room of rooms)
      if (!this.model.cave.tunnels(this.model.room)?.includes(room) || (await this.give("move", room))?.room !== room)
        return;
  }

  /** Shoots into an empty room, at most `most` times. */
  async miss(most: number): Promise<Turn[]> {
    const turns: Turn[] = [];
    while (turns.length < most) {
      const turn = await this.give("shoot", this.emptyNextTo());
      if (!turn) break;
      turns.push(turn);
    }
    return turns;
  }

  /** Shoots until the arrows run out, which tells the model how many there were. */
  async emptyQuiver(): Promise<void> {
    for (let shot = 0; shot <= ARROWS && !this.model.quiver.isDry; shot++) await this.miss(1);
  }

  /** Walks a short way, to a room from which the player can miss. */
  async setOut(): Promise<boolean> {
    const { cave, deal } = this.model;
    await this.explore(() => deal.entered.size >= (cave.size > SMALL ? 4 : 2));
    return this.takeStand();
  }

  /** Walks through known rooms to the nearest one that is wanted. Gives whether the player got there. */
  async walkTo(isWanted: (room: number) => boolean): Promise<boolean> {
    while (this.isOn && !isWanted(this.model.room)) {
      const [, step] = [...this.routes()].find(([room]) => isWanted(room)) ?? [];
      const turn = await this.give("move", step);
      if (!turn || turn.room !== step) return false;
    }
    return this.isOn;
  }

  /** Visits new rooms, the safest first, until it has seen enough. Gives whether it has. */
  async explore(isEnough: () => boolean = () => false): Promise<boolean> {
    const { deal } = this.model;
    while (this.isOn && !isEnough()) {
      const routes = [...this.routes()].filter(([room]) => !deal.entered.has(room));
      const risks = deal.risks(routes.map(([room]) => room));
      const least = Math.min(...risks);
      if (least >= 1) return false;
      await this.give("move", routes[risks.indexOf(least)][1]);
    }
    return this.isOn;
  }

  /** Walks to a room, other than room 1, from which it can shoot and miss. */
  async takeStand(isWanted: (room: number) => boolean = () => true): Promise<boolean> {
    const standsWith = (lowest: number) => (room: number) =>
      room !== 1 && this.model.deal.isEmpty(room) && isWanted(room) && (this.emptyNextTo(room) ?? 0) >= lowest;
    return (await this.walkTo(standsWith(2))) || this.walkTo(standsWith(1));
  }

  /** Explores until one of these kinds is placed, and takes a stand next door. Gives the kind and its room. */
  async approach(clues: readonly Clue[]): Promise<{ clue: Clue; room: number } | undefined> {
    const { cave, deal } = this.model;
    const isStand = (room: number) => room !== 1 && deal.isEmpty(room) && this.emptyNextTo(room) !== undefined;
    const find = () =>
      clues
        .flatMap((clue) => [...deal.located(clue).keys()].map((room) => ({ clue, room })))
        .find(({ room }) => room !== 1 && cave.tunnels(room).some(isStand));
    const found = (await this.explore(() => find() !== undefined)) ? find() : undefined;
    return found && (await this.takeStand((room) => cave.tunnels(room).includes(found.room))) ? found : undefined;
  }

  /** Each room that can be reached through known rooms, the nearest first, with the first move towards it. */
  private routes(): Map<number, number> {
    const { cave, deal, room: start } = this.model;
    const routes = new Map(cave.tunnels(start).map((room) => [room, room]));
    for (const [room, step] of routes) {
      if (!deal.entered.has(room) || deal.bats.has(room)) continue;
      for (const next of cave.tunnels(room)) if (!routes.has(next) && next !== start) routes.set(next, step);
    }
    return routes;
  }
}
