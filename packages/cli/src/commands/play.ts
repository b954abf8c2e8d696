import { generateTunnelCave, startTunnelGame, type TunnelCave, type TunnelRules } from "@cave/engine";
import { setUp } from "@cave/engine/play/tunnels/setup";
import { Failure, orFail } from "../failure.js";
import { failWithDiagnostics, load, mentionFaults, readableCave } from "../files/load.js";
import { STANDARD_STREAM } from "../files/read.js";
import { Console } from "../play/console.js";
import { playTunnels } from "../play/tunnels.js";
import { withSeed } from "../seed.js";
import { remark } from "../terminal/remarks.js";

interface PlayOptions extends Omit<TunnelRules, "placement"> {
  readonly seed?: string;
  readonly wumpusAt?: number;
  readonly spidersAt?: number[];
  readonly pitsAt?: number[];
  readonly batsAt?: number[];
  readonly suppliesAt?: number[];
}

const GENERATED_ROOMS = 20;

function rulesOf(options: PlayOptions): TunnelRules {
  const { wumpusAt: wumpus, spidersAt: spiders, pitsAt: pits, batsAt: bats, suppliesAt: supplies } = options;
  return { ...options, placement: { wumpus, spiders, pits, bats, supplies } };
}

function loadPlayable(path: string, rules: TunnelRules): TunnelCave {
  if (path === STANDARD_STREAM)
    throw new Failure("the moves come from standard input, so the cave cannot", "save the cave to a file first.");
  const loaded = load(path);
  const cave = readableCave(loaded);
  // The flags may mend a cave's hazards or break them. It is the cave's fault only if it fails without them too.
  const unaided = setUp(cave);
  if (!unaided.ok && !setUp(cave, rules).ok)
    failWithDiagnostics(loaded, `${path} cannot be played: ${unaided.error.message}`);
  mentionFaults(loaded);
  if (cave.rooms.some(({ id }) => id < 1 || id > cave.rooms.length))
    remark("note", "for this game the rooms are renumbered from 1");
  return cave;
}

/** `cave play`. */
export async function play(path: string | undefined, options: PlayOptions): Promise<void> {
  const rules = rulesOf(options);
  const given = path === undefined ? undefined : loadPlayable(path, rules);
  const { turn, seed } = withSeed(options.seed, (seed) => {
    const cave = given ?? orFail(generateTunnelCave({ rooms: GENERATED_ROOMS, seed }));
    return { turn: orFail(startTunnelGame(cave, { ...rules, seed })), seed };
  });
  await Console.run(seed, (console) => playTunnels(turn, console));
}
