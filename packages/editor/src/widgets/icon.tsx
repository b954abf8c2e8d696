import type { Picture } from "@cave/engine/map";
import type { VNode } from "preact";

/** Line icons in a 24 by 24 box. */
const PATHS = {
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  check: "M5 13l4.5 4.5L19 7",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  undo: "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10",
  redo: "M16 5l4 4-4 4M20 9H9.5a5 5 0 0 0 0 10H14",
  left: "M9 4 4 9l5 5M4 9h13v12",
  right: "M15 4l5 5-5 5M20 9H7v12",
  pointer: "M6 4l13 7.5-6 1.5-2.5 6.5z",
  marquee: "M4 7V4h3M10.5 4h3M17 4h3v3M20 10.5v3M20 17v3h-3M13.5 20h-3M7 20H4v-3M4 13.5v-3",
  room: "M12 3.5a8.5 8.5 0 1 0 .01 0M12 8.5v7M8.5 12h7",
  tunnel: "M6 15a3 3 0 1 0 .01 0M18 3a3 3 0 1 0 .01 0M8.2 15.8l7.6-7.6",
  grow: "M4 6h5M15 6h5M4 18h5M15 18h5M12 3a3 3 0 1 0 .01 0M12 15a3 3 0 1 0 .01 0M12 9v6",
  swap: "M4 7h3l9 10h4M4 17h3l9-10h4M18 4.5 20.5 7 18 9.5M18 14.5l2.5 2.5-2.5 2.5",
  tidy: "M10 4l1.8 5.2L17 11l-5.2 1.8L10 18l-1.8-5.2L3 11l5.2-1.8zM19 3v4M17 5h4M18.5 16.5v4M16.5 18.5h4",
  magnet: "M5 4h4.5v8.5a2.5 2.5 0 0 0 5 0V4H19v8.5a7 7 0 0 1-14 0zM5 8.5h4.5M14.5 8.5H19",
  search: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  play: "M7 4.5v15l12-7.5z",
  back: "M11 5l-7 7 7 7M4 12h16",
  menu: "M4 7h16M4 12h16M4 17h16",
  save: "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19h14",
  help: "M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.4-1.8 3M12 19v.1",
  sun: "M12 8a4 4 0 1 0 .01 0M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
  moon: "M19.5 14A8 8 0 0 1 10 4.5a8 8 0 1 0 9.5 9.5z",
  eye: "M2.5 12c4-8.5 15-8.5 19 0-4 8.5-15 8.5-19 0zM12 9a3 3 0 1 0 .01 0",
  again: "M5 12a7 7 0 1 0 2.3-5.2L4.5 9.5M4.5 4.5v5h5",
  dice: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8a.6.6 0 1 0 .01 0M12 11.4a.6.6 0 1 0 .01 0M15.5 14.8a.6.6 0 1 0 .01 0",
  arrow: "M5 19 20 4M14 4h6v6M3 17h4v4M6 14h4v4",
  alert: "M12 4 2.5 20h19zM12 10v4.5M12 17.3v.1",
  info: "M12 3.5a8.5 8.5 0 1 0 .01 0M12 11v5.5M12 7.8v.1",
  grid: "M4 4h16v16H4zM4 12h16M12 4v16",
  cave: "M2 20 5.5 9.5 12 4l6.5 4.5L22 20h-6c0-9.5-8-9.5-8 0z",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** One of the engine's pictures, beside words that say the same. */
export function Art({ name }: { name: Picture }): VNode {
  return (
    <svg class="art" viewBox="0 0 100 100" aria-hidden="true">
      <use href={`#art-${name}`} />
    </svg>
  );
}
