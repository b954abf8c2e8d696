import type { Point } from "@cave/engine/caves";
import { count } from "@cave/engine/wording";
import type { VNode } from "preact";
import { Icon } from "../widgets/icon.js";

/** The arrows that are left, as pictures and as words. */
export function Quiver({ arrows, most }: { arrows: number; most: number }): VNode {
  return (
    <span class="quiver">
      {Array.from({ length: most }, (_, index) => (
        <span key={index} class={index < arrows ? "" : "spent"}>
          <Icon name="arrow" />
        </span>
      ))}
      {count(arrows, "arrow")}
    </span>
  );
}

/** An arrow that flies once from one point to another. */
export function Flight({ from, to }: { from: Point; to: Point }): VNode {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return (
    <g transform={`translate(${from.x} ${from.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}>
      <path
        class="flight"
        style={{ "--reach": `${Math.hypot(dx, dy)}px` }}
        d="M-34 0H6M-4-7 6 0-4 7M-38-6l6 6-6 6M-30-6l6 6-6 6"
      />
    </g>
  );
}
