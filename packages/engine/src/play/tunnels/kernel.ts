// The one definition of the tunnel game. A game is played by it, and the bots and the odds are tested against it.

import { isDeadly, occupantOf } from "../../model/hazards.js";
import { ruleSetOf, whyBadPath } from "./rule-sets.js";
import { sight, type TunnelAction, type TunnelEvent, type TunnelGame, type TunnelTurn, type Waking } from "./state.js";

/** Picks one of so many equally likely ways, counting from 0. All chance in the rules goes through it. */
type Choose = (ways: number) => number;

/** One way in which an action may turn out. */
interface PossibleTurn extends TunnelTurn {
  readonly chance: number;
}

type Loss = Extract<TunnelEvent, { type: "lost" }>["cause"];

function including(rooms: readonly number[], room: number): readonly number[] {
  return rooms.includes(room) ? rooms : [...rooms, room];
}

function tunnelsFrom({ cave }: TunnelGame, room: number): readonly number[] {
  return cave.rooms[room - 1].tunnels;
}

function lose(game: TunnelGame, cause: Loss, before: readonly TunnelEvent[]): TunnelTurn {
  return { game: { ...game, status: "lost" }, events: [...before, { type: "lost", cause, room: game.room }] };
}

function look(standing: TunnelGame, before: readonly TunnelEvent[]): TunnelTurn {
  const { room, arrows, visited, sinceWaking } = standing;
  const game = {
    ...standing,
    visited: including(visited, room),
    ...(sinceWaking && { sinceWaking: including(sinceWaking, room) }),
  };
  return { game, events: [...before, { type: "looked", arrows, ...sight(game, room) }] };
}

/** The Wumpus takes one of its tunnels or stays, each as likely. `by` says where the player is, and what woke it. */
function wake(game: TunnelGame, by: Pick<Waking, "room" | "arrow">, choose: Choose): TunnelGame {
  const { deal, visited, sinceWaking = visited } = game;
  // A record that lacks the first waking would mislead the hints, so a game that has lost its record keeps none.
  const wakings = game.sinceWaking ? game.wakings : [];
  const ways = [...tunnelsFrom(game, deal.wumpus), deal.wumpus];
  const smells = (room: number): boolean => tunnelsFrom(game, room).includes(deal.wumpus);
  const waking = { ...by, smelly: sinceWaking.filter(smells), quiet: sinceWaking.filter((room) => !smells(room)) };
  const wumpus = ways[choose(ways.length)];
  return { ...game, deal: { ...deal, wumpus }, sinceWaking: [], wakings: wakings && [...wakings, waking] };
}

/** Puts the player in a room, which then takes effect. */
export function enter(from: TunnelGame, room: number, before: readonly TunnelEvent[], choose: Choose): TunnelTurn {
  const rules = ruleSetOf(from.cave);
  const isBump = room === from.deal.wumpus && rules.wumpusWakes;
  const game = { ...(isBump ? wake(from, { room }, choose) : from), room };
  const events: readonly TunnelEvent[] = isBump ? [...before, { type: "woke", by: "bump" }] : before;
  const kind = occupantOf(game.deal, room);
  if (kind && isDeadly(kind)) return lose(game, isBump && kind === "wumpus" ? "eaten" : kind, events);
  if (isHeldByBats(game)) return { game, events };
  if (kind === "supplies") return look({ ...game, arrows: rules.arrows }, [...events, { type: "refilled" }]);
  return look(game, events);
}

function ride(game: TunnelGame, choose: Choose): TunnelTurn {
  const skipped = ruleSetOf(game.cave).batsRelay ? [] : game.deal.bats;
  // Counting past the skipped rooms, which are in order, picks evenly among the others.
  let to = 1 + choose(game.cave.rooms.length - skipped.length);
  for (const room of skipped) if (room <= to) to++;
  const carried = { ...game, batRooms: including(game.batRooms, game.room) };
  return enter(carried, to, [{ type: "carried", from: game.room, to }], choose);
}

/** The rooms that an arrow really passes, up to the first with someone in it. */
function fly(game: TunnelGame, aim: readonly number[], choose: Choose): number[] {
  const path: number[] = [];
  for (const named of aim) {
    const tunnels = tunnelsFrom(game, path.at(-1) ?? game.room);
    const room = tunnels.includes(named) ? named : tunnels[choose(tunnels.length)];
    path.push(room);
    if (room === game.deal.wumpus || room === game.room) break;
  }
  return path;
}

function shoot(armed: TunnelGame, aim: readonly number[], choose: Choose): TunnelTurn {
  const { arrowsStray, wumpusWakes } = ruleSetOf(armed.cave);
  const shot = { ...armed, arrows: armed.arrows - 1 };
  const path = fly(shot, aim, choose);
  const room = path[path.length - 1];
  const events: TunnelEvent[] = arrowsStray ? [{ type: "flew", from: shot.room, aim, path }] : [];
  if (room === shot.deal.wumpus)
    return { game: { ...shot, status: "won" }, events: [...events, { type: "won", room }] };
  if (room === shot.room && arrowsStray) return lose(shot, "own-arrow", events);

  events.push({ type: "missed", room });
  if (wumpusWakes) events.push({ type: "woke", by: "shot" });
  const game = wumpusWakes
    ? wake(shot, { room: shot.room, arrow: path }, choose)
    : { ...shot, missed: including(shot.missed, room) };
  if (game.deal.wumpus === game.room) return lose(game, "eaten", events);
  return game.arrows > 0 || game.deal.supplies.length > 0 ? look(game, events) : lose(game, "arrows", events);
}

/** Whether bats hold the player. Whatever the action, the next step is then their ride. */
export function isHeldByBats({ status, deal, room }: TunnelGame): boolean {
  return status === "playing" && deal.bats.includes(room);
}

/** One step of the game, with chance left to `choose`. A ride is a step of its own, since rides can go on without end. */
export function advance(game: TunnelGame, action: TunnelAction, choose: Choose): TunnelTurn {
  if (game.status !== "playing") return { game, events: [] };
  if (isHeldByBats(game)) return ride(game, choose);
  const rules = ruleSetOf(game.cave);
  const tunnels = tunnelsFrom(game, game.room);
  const refuse = (reason: "no-tunnel" | "no-arrows" | "bad-path", message?: string): TunnelTurn => ({
    game,
    events: [{ type: "refused", reason, tunnels, ...(message && { message }) }],
  });
  if (action.type === "move")
    return tunnels.includes(action.room) ? enter(game, action.room, [], choose) : refuse("no-tunnel");

  if (game.arrows === 0) return refuse("no-arrows");
  const aim = action.path ?? [action.room];
  const fault = whyBadPath(rules, game.room, aim, game.cave.words);
  if (fault) return refuse("bad-path", fault);
  return rules.arrowsStray || tunnels.includes(aim[0]) ? shoot(game, aim, choose) : refuse("no-tunnel");
}

/** Every way in which a step may turn out. The chances add up to 1, and two ways may end alike. */
export function possibleTurns(game: TunnelGame, action: TunnelAction): PossibleTurn[] {
  const turns: PossibleTurn[] = [];
  // A script is the list of choices that leads to one result. The loop also reaches those that it adds.
  const scripts: number[][] = [[]];
  for (const script of scripts) {
    let [asked, chance] = [0, 1];
    const turn = advance(game, action, (ways) => {
      chance /= ways;
      // At a new fork this run takes the first way, and leaves the others for later runs.
      if (asked === script.length) {
        for (let way = 1; way < ways; way++) scripts.push([...script, way]);
        script.push(0);
      }
      return script[asked++];
    });
    turns.push({ ...turn, chance });
  }
  return turns;
}
