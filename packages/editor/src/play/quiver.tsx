import { count } from "@cave/engine/wording/phrases";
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
