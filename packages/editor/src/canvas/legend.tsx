import { areasOf, drawAreaMark, type MapRoom } from "@cave/engine/map";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

const keepFromMap = (event: Event): void => event.stopPropagation();

/** Names the areas of these rooms. It goes inside a `Canvas`, and starts folded on a small screen. */
export function Legend({ rooms }: { rooms: readonly MapRoom[] }): VNode | null {
  const [isOpen, setOpen] = useState(innerWidth > 960);
  const areas = areasOf(rooms);
  if (areas.length === 0) return null;
  return (
    <details
      class="legend"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
      onPointerDown={keepFromMap}
      onDblClick={keepFromMap}
      onWheel={keepFromMap}
    >
      <summary>Areas</summary>
      <ul>
        {areas.map((area) => (
          <li key={area.name}>
            <svg
              class="map"
              viewBox="-10 -10 20 20"
              aria-hidden="true"
              dangerouslySetInnerHTML={{ __html: drawAreaMark(area, { x: 0, y: 0 }) }}
            />
            <span>{area.name}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
