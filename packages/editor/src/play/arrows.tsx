import type { Point, Wording } from "@cave/engine/model";
import { count } from "@cave/engine/wording";
import type { VNode } from "preact";
import { Icon } from "../widgets/icon.js";

const ARROW = "M-34 0H6M-4-7 6 0-4 7M-38-6l6 6-6 6M-30-6l6 6-6 6";

const MOST_DRAWN = 5;

/** The arrows that are left, as pictures and as words. */
export function Quiver({ arrows, most, arrow }: { arrows: number; most: number; arrow?: Wording["arrow"] }): VNode {
  return (
    <span class="quiver">
      {Array.from({ length: Math.min(most, MOST_DRAWN) }, (_, index) => (
        <span key={index} class={index < arrows ? "" : "spent"}>
          <Icon name="arrow" />
        </span>
      ))}
      {count(arrows, arrow?.noun ?? "arrow", arrow?.plural)}
    </span>
  );
}

/** An arrow that flies once from one point to another. */
export function Flight({ from, to }: { from: Point; to: Point }): VNode {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return (
    <g transform={`translate(${from.x} ${from.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}>
      <path class="flight" style={{ "--reach": `${Math.hypot(dx, dy)}px` }} d={ARROW} />
    </g>
  );
}

function lineThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
}

/** The way that an arrow is meant to take, from the shooter on, with each room's turn beside it. */
export function PlannedPath({ points }: { points: readonly Point[] }): VNode {
  return (
    <g class="planned">
      <path d={lineThrough(points)} />
      {points.slice(1).map(({ x, y }, index) => (
        <g key={index} transform={`translate(${x + 26} ${y - 26})`}>
          <circle r={12} />
          <text>{index + 1}</text>
        </g>
      ))}
    </g>
  );
}

/** An arrow that flies once through some points. Its trail stays, and is all there is when motion is reduced. */
export function CrookedFlight({ points }: { points: readonly Point[] }): VNode {
  const line = lineThrough(points);
  return (
    <g style={{ "--legs": points.length - 1 }}>
      <path class="trail" d={line} pathLength={1} />
      <path class="flight crooked" style={{ offsetPath: `path("${line}")` }} d={ARROW} />
    </g>
  );
}
