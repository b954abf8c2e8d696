import type { ComponentChildren, VNode } from "preact";
import { sideTab } from "../state/screen.js";
import { Button } from "../widgets/button.js";
import { Problems } from "./problems.js";
import { SourcePane } from "./source.js";

/** The side panel: details or source above, and the problems always below. */
export function Side({ children }: { children: ComponentChildren }): VNode {
  const tab = (name: typeof sideTab.value, words: string): VNode => (
    <Button
      isPressed={sideTab.value === name}
      onClick={() => {
        sideTab.value = name;
      }}
    >
      {words}
    </Button>
  );
  return (
    <aside class={`side showing-${sideTab.value}`} aria-label="Cave">
      <div class="upper">
        <div class="tabs">
          {tab("details", "Details")}
          {tab("source", "Source")}
        </div>
        {sideTab.value === "source" ? <SourcePane /> : <div class="cards">{children}</div>}
      </div>
      <Problems />
    </aside>
  );
}
