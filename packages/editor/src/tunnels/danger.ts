import type { RoomLook } from "@cave/engine/map";
import { type Deaths, finePercent } from "@cave/engine/odds";
import { computed, signal } from "@preact/signals";

/** The deaths that the map shows, while the danger map is on and its figures are up to date. */
export const shownDeaths = signal<Deaths | undefined>(undefined);

/** How each room is shaded, by its number. The root keeps one very deadly room from making all the others look white. */
export const roomDangers = computed((): ReadonlyMap<number, RoomLook["danger"]> => {
  const rooms = shownDeaths.value?.rooms ?? [];
  const worst = rooms.reduce((most, { share }) => Math.max(most, share), 0);
  return new Map(rooms.map(({ id, share }) => [id, { shade: Math.sqrt(share / worst), label: finePercent(share) }]));
});
