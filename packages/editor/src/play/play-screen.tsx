import { type Cave, drawSeed, generateGridCave } from "@cave/engine/caves";
import { validateCave } from "@cave/engine/files";
import {
  type Fairness,
  type GridTurn,
  isRenumberedForPlay,
  startGridGame,
  startTunnelGame,
  type TunnelTurn,
} from "@cave/engine/games";
import { count, type Result } from "@cave/engine/wording";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { sentences } from "../state/notices.js";
import { ChoiceField, Field } from "../widgets/fields.js";
import { PlayFrame, type Session } from "./frame.js";
import { GridPlay } from "./grid-play.js";
import { TunnelPlay } from "./tunnel-play.js";

export const FAIRNESS_NAMES: Readonly<Record<Fairness | "", string>> = {
  "": "Any",
  winnable: "Winnable",
  "no-guess": "No guess",
};

interface PlayProps {
  readonly cave: Cave;
  readonly title: string;
  readonly firstSeed?: string;
  readonly onLeave?: () => void;
}

/** What decides the next game. */
interface Dealing {
  readonly seed: string;
  readonly classic: boolean;
  /** A grid has nothing to deal, so a new deal is a random world of the same size. */
  readonly world: "own" | "random";
  readonly fair?: Fairness;
  readonly round: number;
}

function deal(cave: Cave, dealing: Dealing): Result<TunnelTurn | GridTurn> {
  if (cave.kind === "tunnels") return startTunnelGame(cave, dealing);
  if (dealing.world === "own") return startGridGame(cave);
  const world = generateGridCave({ width: cave.width, height: cave.height, seed: dealing.seed, fair: dealing.fair });
  return world.ok ? startGridGame(world.value) : world;
}

/** A warning for a cave that breaks rules but can still be played. */
function cautionFor(cave: Cave): string | undefined {
  const { error } = validateCave(cave, { limit: 0 }).counts;
  const isRenumbered = cave.kind === "tunnels" && isRenumberedForPlay(cave);
  if (error === 0) return undefined;
  return `This cave has ${count(error, "error")}, and may play oddly.${isRenumbered ? " Its rooms are renumbered from 1 for the game." : ""}`;
}

/** Deals games of a cave. It holds all its own state, so playing can never change the design. */
export function PlayScreen({ cave, title, firstSeed, onLeave }: PlayProps): VNode {
  const [dealing, setDealing] = useState(
    (): Dealing => ({ seed: firstSeed ?? drawSeed(), classic: false, world: "own", round: 0 }),
  );
  const [isXray, setXray] = useState(false);
  const change = (part: Partial<Dealing>): void => setDealing({ ...dealing, ...part, round: dealing.round + 1 });
  const started = useMemo(() => deal(cave, dealing), [cave, dealing]);

  const faults = useMemo(() => cautionFor(cave), [cave]);
  const isOwnCave = cave.kind === "tunnels" || dealing.world === "own";

  const dealControls = (
    <div class="pairs">
      <Field label="Seed">
        {(id) => (
          <input
            id={id}
            defaultValue={dealing.seed}
            onChange={(event) => change({ seed: event.currentTarget.value, world: "random" })}
          />
        )}
      </Field>
      {cave.kind === "grid" ? (
        <ChoiceField
          label="World"
          value={dealing.world}
          choices={{ own: "This one", random: "Random" }}
          onChange={(world) => change({ world, fair: undefined })}
        />
      ) : (
        <ChoiceField
          label="Game"
          value={dealing.classic ? "classic" : "full"}
          choices={{ full: "Full", classic: "Classic" }}
          onChange={(game) => change({ classic: game === "classic" })}
        />
      )}
      <ChoiceField
        label="Fairness"
        value={dealing.fair ?? ""}
        choices={FAIRNESS_NAMES}
        onChange={(fair) => change({ fair: fair || undefined, world: "random" })}
      />
    </div>
  );
  const session: Session = {
    title: isOwnCave ? title : "A random world",
    caution: isOwnCave ? faults : "This is a random world of the same size. Your own is under World, This one.",
    isXray,
    dealControls,
    toggleXray: () => setXray(!isXray),
    replay: () => change({}),
    redeal: () => change({ seed: drawSeed(), world: "random" }),
    leave: onLeave,
  };
  if (!started.ok) {
    return (
      <PlayFrame
        session={session}
        status="playing"
        log={[]}
        ending={[]}
        shortcuts={[]}
        board={<p class="welcome">No game was dealt.</p>}
      >
        <p class="card refusal" role="alert">
          {sentences(started.error)}
        </p>
      </PlayFrame>
    );
  }
  if (cave.kind === "grid") return <GridPlay key={dealing.round} first={started.value as GridTurn} session={session} />;
  return <TunnelPlay key={dealing.round} first={started.value as TunnelTurn} session={session} />;
}
