import { type Hint, narrateHint, type PlaceRisk, percent } from "@cave/engine/games";
import { capitalised } from "@cave/engine/wording";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../widgets/button.js";

/** The Hint button, and the hint while it is on. */
export function HintCard({ hint, onToggle }: { hint: Hint<unknown> | undefined; onToggle: () => void }): VNode {
  const element = useRef<HTMLElement>(null);
  // The hint is the last card, so on a short screen it would open out of sight.
  useEffect(() => {
    if (hint) element.current?.scrollIntoView({ block: "nearest" });
  }, [hint !== undefined]);
  return (
    <section ref={element} class="card hint">
      <Button look="outlined" icon="info" keys="H" isPressed={hint !== undefined} onClick={onToggle}>
        Hint
      </Button>
      <div aria-live="polite">
        {hint &&
          narrateHint(hint).map((line) => (
            <p key={line} class="small">
              {capitalised(line)}
            </p>
          ))}
      </div>
    </section>
  );
}

/** A place's risk, written on the map. */
export function RiskLabel({ x, y, of: { risk, isSafe } }: { x: number; y: number; of: PlaceRisk<unknown> }): VNode {
  const words = isSafe ? "safe" : risk === 0 ? "bats?" : percent(risk);
  return (
    <text class={isSafe ? "risk safe" : "risk"} x={x} y={y}>
      {words}
    </text>
  );
}
