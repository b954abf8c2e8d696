import { type Cave, startTunnelGame } from "@cave/engine";
import { drawSeed } from "@cave/engine/random/random";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { sentences } from "../state/notices.js";
import { ChoiceField, Field } from "../widgets/fields.js";
import { PlayFrame, type Session } from "./frame.js";
import { TunnelPlay } from "./tunnel-play.js";

interface PlayProps {
  readonly cave: Cave;
  readonly title: string;
  readonly onLeave?: () => void;
}

/** Deals games of a cave. It holds all its own state, so playing can never change the design. */
export function PlayScreen({ cave, title, onLeave }: PlayProps): VNode {
  const [deal, setDeal] = useState(() => ({ seed: drawSeed(), classic: false, round: 0 }));
  const [isXray, setXray] = useState(false);
  const change = (part: Partial<typeof deal>): void => setDeal({ ...deal, ...part, round: deal.round + 1 });
  const started = useMemo(() => startTunnelGame(cave, deal), [cave, deal]);

  const dealControls = (
    <div class="pairs">
      <Field label="Seed">
        {(id) => (
          <input id={id} defaultValue={deal.seed} onChange={(event) => change({ seed: event.currentTarget.value })} />
        )}
      </Field>
      <ChoiceField
        label="Game"
        value={deal.classic ? "classic" : "full"}
        choices={{ full: "Full", classic: "Classic" }}
        onChange={(game) => change({ classic: game === "classic" })}
      />
    </div>
  );
  const session: Session = {
    title,
    seed: deal.seed,
    isXray,
    dealControls,
    toggleXray: () => setXray(!isXray),
    replay: () => change({}),
    redeal: () => change({ seed: drawSeed() }),
    leave: onLeave,
  };
  if (started.ok) return <TunnelPlay key={deal.round} first={started.value} session={session} />;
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
