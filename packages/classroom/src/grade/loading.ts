import { list } from "@cave/engine/wording";
import { SMALL, wheel } from "./caves.js";
import { type CheckResult, resultOf } from "./checks.js";
import type { Game, Turn } from "./game.js";
import { describeStop, isBroken } from "./replies.js";
import type { GameRunner } from "./runner.js";
import { isAt } from "./walks.js";

/** The size of most test caves: sparse enough that a death is rarely luck, and short enough to walk. */
const ROOMY = 30;
const LARGE = 120;
const GAMES = 24;
const MOVES = 3;
const ROOMS_TO_SEE = 6;

interface Tour {
  /** The rooms that were entered and rightly shown. */
  readonly shown: number;
  readonly fault?: CheckResult;
  /** Given only for a fault that cannot be the work of a hazard. */
  readonly cause?: "crash" | "hidden-tunnels";
}

const crashOf = ({ last }: Game): Tour["cause"] => (last.state === "exited" && isBroken(last) ? "crash" : undefined);

async function tour(game: Game, first: Turn, index: number): Promise<Tour> {
  const fault = (what: string) => resultOf("fail", `in a cave of ${game.cave.size} rooms, ${what}`, game);
  if (!isAt(first, 1)) {
    const what = game.last.state === "waiting" ? "does not show room 1" : `${describeStop(game.last)} at the start`;
    return { shown: 0, fault: fault(`the program ${what}`), cause: crashOf(game) };
  }
  let view = first;
  for (let shown = 0; shown < MOVES; shown++) {
    const from = game.room;
    const tunnels = game.cave.tunnels(from);
    const target = tunnels[(index + 2 * shown + 2) % 3];
    const after = await game.move(target);
    const numbers = `${view.text} ${game.question}`.match(/\d+/g)?.map(Number) ?? [];
    if (!tunnels.every((room) => numbers.includes(room)))
      return {
        shown,
        fault: fault(`room ${from} does not show its tunnels to ${list(tunnels)}`),
        cause: "hidden-tunnels",
      };
    if (after.state === "broken") {
      const what = `the program ${describeStop(game.last)} on a move to room ${target}`;
      return { shown, fault: fault(what), cause: crashOf(game) };
    }
    if (!isAt(after, target)) return { shown, fault: fault(`no move shows the description of the room it leads to`) };
    view = after;
  }
  return { shown: MOVES };
}

async function trySize(runner: GameRunner, size: number): Promise<Omit<Tour, "shown"> & { isPlayable: boolean }> {
  const seen = (tours: Tour[]) => tours.reduce((sum, { shown }) => sum + shown, 0);
  const certain = (tours: Tour[]) => tours.filter(({ cause }) => cause);
  let hangs = 0;
  const tours = await runner.gather(
    GAMES,
    (index) =>
      runner.play(wheel(size, Math.floor(index / 3)), (game, first) => {
        if (game.last.state === "hung") hangs++;
        return tour(game, first, index);
      }),
    (done) => seen(done) >= ROOMS_TO_SEE || certain(done).length >= 6 || hangs >= 3,
  );
  const [proof] = certain(tours);
  // Learning the keys took a sound move in the small cave, where first moves are often fatal.
  const isStuck = seen(tours) === 0 && size > SMALL;
  const fault = proof?.fault ?? (isStuck ? tours[0].fault : undefined);
  return { fault, cause: proof?.cause, isPlayable: proof?.cause === "hidden-tunnels" || !isStuck };
}

/** `loads-cave`, and the size of cave in which the other checks can be made. */
export async function checkLoading(runner: GameRunner): Promise<{ result: CheckResult; size: number }> {
  const small = await trySize(runner, SMALL);
  const roomy = await trySize(runner, ROOMY);
  const fault = small.fault ?? roomy.fault ?? (await trySize(runner, LARGE)).fault;
  const message = `it read caves of ${list([SMALL, ROOMY, LARGE])} rooms, and showed their descriptions and tunnels`;
  const isRoomy = roomy.isPlayable && !(roomy.cause === "crash" && !small.fault);
  return { result: fault ?? resultOf("pass", message), size: isRoomy ? ROOMY : SMALL };
}
