import { type PlaceRisk, percent } from "@cave/engine/odds";
import type { VNode } from "preact";

/** A place's risk, written on the map. */
export function RiskLabel({ x, y, of: { risk, isSafe } }: { x: number; y: number; of: PlaceRisk<unknown> }): VNode {
  return (
    <text class={isSafe ? "risk safe" : "risk"} x={x} y={y}>
      {isSafe ? "safe" : percent(risk)}
    </text>
  );
}
