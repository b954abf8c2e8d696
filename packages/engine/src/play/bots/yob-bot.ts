import type { Random } from "../../model/random.js";
import { ruleSetOf } from "../tunnels/rule-sets.js";
import { CLUES, type Clue, type Sighting, type TunnelAction, type TunnelEvent, type Waking } from "../tunnels/state.js";
import type { TunnelView } from "../tunnels/view.js";
import type { Effort } from "./effort.js";
import { weighView, yobDeathRisk } from "./yob-risks.js";

const WUMPUS = CLUES.indexOf("wumpus");
const RANGE = ruleSetOf({ rules: "yob" }).range;
const SEARCH_EFFORT = 25;

/**
 * Cave's own player for one game under Yob's rules. It is told the counts and the events, as a player is, and no more.
 * It explores rooms that are plainly safe until only one room can hold the Wumpus, and shoots it along known tunnels.
 * With no safe room left it shoots at the likeliest room, or if it has smelled nothing, enters the least risky.
 */
export class YobBot {
  private room = 0;
  private arrows = 0;
  private readonly seen = new Map<number, Sighting>();
  private readonly batRooms: number[] = [];
  /** The rooms that a visited one leads to, each with the pits and bats that its neighbours' clues allow. */
  private readonly options = new Map<number, readonly Clue[]>();
  private readonly wakings: Waking[] = [];
  /** The rooms stood in since the Wumpus last woke, and whether each smelled of it. */
  private smells = new Map<number, boolean>();
  /** The rooms that are known not to hold the Wumpus now. */
  private cleared = new Set<number>();
  /** Once it has smelled the Wumpus: the rooms that may hold it. */
  private suspects?: readonly number[];
  /** The rooms still to pass, the next one last, and whether the end of that way is for an arrow. */
  private plan: { way: number[]; isShot?: boolean } = { way: [] };

  /** `random` decides between equal risks, so that no room is made to look deadly just by its number. */
  constructor(
    private readonly counts: Pick<TunnelView, "roomCount" | "hazards">,
    private readonly random: Random,
    private readonly effort?: Effort,
  ) {}

  /** Learns from what a step showed. */
  observe(events: readonly TunnelEvent[]): void {
    let arrow: readonly number[] | undefined;
    for (const event of events) {
      if (event.type === "flew") arrow = event.path;
      else if (event.type === "looked") this.look(event);
      else if (event.type === "carried") {
        if (!this.batRooms.includes(event.from)) this.batRooms.push(event.from);
        [this.room, this.plan] = [event.to, { way: [] }];
      } else if (event.type === "woke") {
        const rooms = (isSmelly: boolean): number[] =>
          [...this.smells.keys()].filter((room) => this.smells.get(room) === isSmelly);
        this.wakings.push({ room: this.room, arrow, smelly: rooms(true), quiet: rooms(false) });
        [this.smells, this.cleared, this.suspects, this.plan] = [new Map(), new Set(), undefined, { way: [] }];
      }
    }
  }

  private look(sighting: Sighting & { readonly arrows: number }): void {
    const { room, tunnels, clues } = sighting;
    [this.room, this.arrows] = [room, sighting.arrows];
    if (this.smells.has(room)) return;
    const isSmelly = clues.includes("wumpus");
    this.seen.set(room, sighting);
    this.smells.set(room, isSmelly);
    this.cleared.add(room);
    for (const next of tunnels) {
      const allowed = (this.options.get(next) ?? clues).filter((clue) => clue !== "wumpus" && clues.includes(clue));
      this.options.set(next, allowed);
      if (!isSmelly) this.cleared.add(next);
    }
    if (isSmelly) {
      this.suspects = (this.suspects ?? [...new Set(tunnels)]).filter((suspect) => tunnels.includes(suspect));
      this.plan = { way: [] };
    }
    this.suspects = this.suspects?.filter((suspect) => !this.cleared.has(suspect));
  }

  /** The next action, or undefined if nothing is left to try. */
  choose(): TunnelAction | undefined {
    if (this.plan.way.length === 0) this.plan = this.makePlan();
    const { way, isShot } = this.plan;
    if (isShot && way.length > 0 && way.length <= RANGE) {
      const path = way.toReversed();
      return { type: "shoot", room: path[0], path };
    }
    const room = way.pop();
    if (room === undefined) return undefined;
    this.room = room;
    return { type: "move", room };
  }

  private makePlan(): YobBot["plan"] {
    const { suspects = [] } = this;
    const sureShot = suspects.length === 1 && this.wayTo((room) => room === suspects[0]);
    if (sureShot) return { way: sureShot, isShot: true };
    const isPlainlySafe = (room: number): boolean => this.seen.has(room) || this.options.get(room)?.length === 0;
    const safeWay = this.wayTo((room) => !this.smells.has(room) && !suspects.includes(room) && isPlainlySafe(room));
    if (safeWay) return { way: safeWay };

    const reachable: number[] = [];
    this.wayTo((room) => {
      if (!this.smells.has(room)) reachable.push(room);
      return false;
    });
    const view = this.view();
    const { chances } = weighView(view, this.effort);
    const weighed = this.random.shuffle(reachable).map((room) => {
      const here = chances.get(room);
      return { room, risk: here ? yobDeathRisk(here, view) : 1, wumpus: here?.[WUMPUS] ?? 0 };
    });
    // The tolerance keeps rounding from deciding between equal chances.
    const [safest] = weighed.filter(({ risk }) => risk < 1 - 1e-9).sort((a, b) => Math.round(1e9 * (a.risk - b.risk)));
    const [likeliest] = weighed
      .filter(({ room }) => suspects.includes(room))
      .sort((a, b) => Math.round(1e9 * (b.wumpus - a.wumpus)));
    const isShot = likeliest !== undefined && safest?.risk !== 0;
    const goal = isShot ? likeliest : safest;
    return { way: this.wayTo((room) => room === goal?.room) ?? [], isShot };
  }

  /** The shortest way to a goal, backwards, through visited rooms that the Wumpus is not suspected to be in. */
  private wayTo(isGoal: (room: number) => boolean): number[] | undefined {
    const cameFrom = new Map([[this.room, 0]]);
    for (const room of cameFrom.keys()) {
      this.effort?.spend(SEARCH_EFFORT);
      if (room !== this.room && isGoal(room)) {
        const way = [];
        for (let step = room; step !== this.room; step = cameFrom.get(step) as number) way.push(step);
        return way;
      }
      if (this.suspects?.includes(room)) continue;
      for (const next of this.seen.get(room)?.tunnels ?? []) if (!cameFrom.has(next)) cameFrom.set(next, room);
    }
    return undefined;
  }

  /** What it knows, in the form that `viewTunnelGame` gives a player. */
  view(): TunnelView {
    const { room, arrows, batRooms, wakings, smells } = this;
    const seen = [...this.seen.values()].map((sighting) =>
      smells.has(sighting.room) ? sighting : { ...sighting, clues: sighting.clues.filter((clue) => clue !== "wumpus") },
    );
    const woken = wakings.length > 0 && { wakings, sinceWaking: [...smells.keys()] };
    return { ...this.counts, status: "playing", rules: "yob", room, arrows, seen, batRooms, missed: [], ...woken };
  }
}
