import { list } from "@cave/engine/wording";
import { SMALL, wheel } from "./caves.js";
import type { Game, Turn } from "./game.js";
import { fateOf } from "./reading.js";
import type { Table } from "./table.js";
import { type Verdict, verdict } from "./verdict.js";
import { isAt } from "./walks.js";

/** The size of most probes: sparse enough that a death is rarely luck, and short enough to walk. */
const ROOMY = 30;
const LARGE = 120;
const GAMES = 24;
const MOVES = 3;
const ROOMS_TO_SEE = 6;

interface Tour {
  /** The rooms that were entered and rightly shown. */
  readonly shown: number;
  readonly fault?: Verdict;
  /** Whether the fault cannot be the work of a hazard. */
  readonly isCertain?: boolean;
}

async function tour(game: Game, first: Turn, index: number): Promise<Tour> {
  const fault = (what: string) => verdict("fail", `in a cave of ${game.probe.size} rooms, ${what}`, game);
  if (!isAt(first, 1)) {
    const what = game.last.state === "waiting" ? "does not show room 1" : `${fateOf(game.last)} at the start`;
    return { shown: 0, fault: fault(`the program ${what}`), isCertain: fateOf(game.last) === "crashes" };
  }
  let view = first;
  for (let shown = 0; shown < MOVES; shown++) {
    const from = game.room;
    const tunnels = game.probe.tunnels(from);
    const target = tunnels[(index + 2 * shown + 2) % 3];
    const after = await game.move(target);
    const numbers = `${view.text} ${game.question}`.match(/\d+/g)?.map(Number) ?? [];
    if (!tunnels.every((room) => numbers.includes(room)))
      return { shown, fault: fault(`room ${from} does not show its tunnels to ${list(tunnels)}`), isCertain: true };
    if (after.state === "broken") {
      const what = `the program ${fateOf(game.last)} on a move to room ${target}`;
      return { shown, fault: fault(what), isCertain: fateOf(game.last) === "crashes" };
    }
    if (!isAt(after, target)) return { shown, fault: fault(`no move shows the description of the room it leads to`) };
    view = after;
  }
  return { shown: MOVES };
}

async function trySize(table: Table, size: number): Promise<{ fault?: Verdict; isPlayable: boolean }> {
  const seen = (tours: Tour[]) => tours.reduce((sum, { shown }) => sum + shown, 0);
  const certain = (tours: Tour[]) => tours.filter(({ isCertain }) => isCertain);
  let hangs = 0;
  const tours = await table.gather(
    GAMES,
    (index) =>
      table.play(wheel(size, Math.floor(index / 3)), (game, first) => {
        if (game.last.state === "hung") hangs++;
        return tour(game, first, index);
      }),
    (done) => seen(done) >= ROOMS_TO_SEE || certain(done).length >= 6 || hangs >= 3,
  );
  const [proof] = certain(tours);
  const hidesTunnels = proof?.fault?.message.includes("tunnels") ?? false;
  // Learning the keys took a sound move in the small cave, where first moves are often fatal.
  const isStuck = seen(tours) === 0 && size > SMALL;
  return { fault: proof?.fault ?? (isStuck ? tours[0].fault : undefined), isPlayable: hidesTunnels || !isStuck };
}

/** `loads-cave`, and the size of cave in which the other checks can be made. */
export async function checkLoading(table: Table): Promise<{ verdict: Verdict; size: number }> {
  const small = await trySize(table, SMALL);
  const roomy = await trySize(table, ROOMY);
  const fault = small.fault ?? roomy.fault ?? (await trySize(table, LARGE)).fault;
  const message = `it read caves of ${list([SMALL, ROOMY, LARGE])} rooms, and showed their descriptions and tunnels`;
  const isRoomy = roomy.isPlayable && !(roomy.fault?.message.includes("crashes") && !small.fault);
  return { verdict: fault ?? verdict("pass", message), size: isRoomy ? ROOMY : SMALL };
}
