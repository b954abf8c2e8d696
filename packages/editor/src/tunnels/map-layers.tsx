// The three sheets of the design map. During a drag the first stays still, the last slides, and only the middle is redrawn.
// The cave changes only on the drop, and is validated and saved then.
import {
  circlePath,
  drawNames,
  drawRoom,
  drawSketch,
  drawTunnels,
  GRID_STEP,
  type MapRoom,
  placeNames,
  ROOM_RADIUS,
  type RoomLook,
  roomLooks,
  type Snap,
  tunnelPath,
} from "@cave/engine/map";
import type { Point, Tunnel } from "@cave/engine/model";
import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { Drawing } from "../canvas/canvas.js";
import { nameSizeAt } from "../canvas/names.js";
import { design, report } from "../state/editor.js";
import { roomDangers } from "./danger.js";
import { digging, draggedRooms, dragOffset, marquee, snap } from "./gestures.js";
import { inView } from "./in-view.js";
import { camera, caveMap, selection, tunnelCave } from "./selection.js";

const GROUP = 25;
const RING_RADIUS = ROOM_RADIUS + 7;
/** A drag that stretches more tunnels than this shows them again only on the drop. */
const MOST_STRETCHED = 150;

const lookOf = computed(() => {
  const [plain, dangers] = [roomLooks(report.value.diagnostics, tunnelCave.value.placement), roomDangers.value];
  return (room: MapRoom): RoomLook => ({ ...plain(room), danger: dangers.get(room.id) });
});
const nameSize = computed(() => nameSizeAt(camera.view.value.scale));
const dragged = computed(() => new Set(draggedRooms.value));

const names = computed(() => {
  const { rooms, isSketched } = inView.value;
  if (!nameSize.value || isSketched) return [];
  return placeNames(caveMap.value, rooms, { size: nameSize.value, lookOf: lookOf.value });
});

function draggedEnds({ from, to }: Tunnel): number {
  return Number(dragged.value.has(from)) + Number(dragged.value.has(to));
}

function drawRooms(rooms: readonly MapRoom[]): string {
  return rooms.map((room) => drawRoom(room, lookOf.value(room))).join("");
}

/** Draws a few items at a time, so that an edit or the start of a drag replaces only the groups that it changes. */
function inGroups<T>(items: readonly T[], orderOf: (item: T) => number, draw: (group: readonly T[]) => string): VNode {
  const groups = new Map<number, T[]>();
  for (const item of items) {
    const key = Math.floor(orderOf(item) / GROUP);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return (
    <g>
      {[...groups].map(([key, group]) => (
        <Drawing key={key} svg={draw(group)} />
      ))}
    </g>
  );
}

/** The rooms in view that are being dragged, or those that are not, with their names and the tunnels among them. */
function Rooms({ areDragged }: { areDragged: boolean }): VNode {
  const map = caveMap.value;
  const isWanted = ({ index }: MapRoom): boolean => dragged.value.has(index) === areDragged;
  const rooms = inView.value.rooms.filter(isWanted);
  // Until the layout is done the tunnels would only be a tangle.
  const tunnels = design.value.awaitsLayout
    ? []
    : inView.value.tunnels.filter((tunnel) => draggedEnds(tunnel) === (areDragged ? 2 : 0));
  if (inView.value.isSketched) return <Drawing svg={drawSketch(map, tunnels, rooms, lookOf.value)} />;
  return (
    <>
      {inGroups(
        tunnels,
        ({ from }) => from,
        (group) => drawTunnels(map, group),
      )}
      {inGroups(rooms, ({ index }) => index, drawRooms)}
      {inGroups(
        names.value.filter(({ room }) => isWanted(room)),
        ({ room }) => room.index,
        drawNames,
      )}
    </>
  );
}

/** Everything that a drag leaves as it is. */
export function RestingMap(): VNode {
  return <Rooms areDragged={false} />;
}

/** The rings of the selected rooms, and during a drag the rooms themselves. */
export function CarriedRooms(): VNode {
  const selected = new Set(selection.value.rooms);
  const rings = inView.value.rooms.flatMap((room) => (selected.has(room.index) ? circlePath(room, RING_RADIUS) : []));
  return (
    <>
      {dragged.value.size > 0 && <Rooms areDragged />}
      {rings.length > 0 && <path class="ring" d={rings.join("")} />}
    </>
  );
}

/** The tunnels between a dragged room and a resting one, and those resting rooms as SVG, to cover the tunnels' ends. */
const stretched = computed(() => {
  const all = dragged.value.size > 0 ? caveMap.value.tunnels.filter((tunnel) => draggedEnds(tunnel) === 1) : [];
  const tunnels = all.length > MOST_STRETCHED ? [] : all;
  const ends = new Set(tunnels.map(({ from, to }) => (dragged.value.has(from) ? to : from)));
  return { tunnels, covers: drawRooms([...ends].map((index) => caveMap.value.rooms[index])) };
});

function StretchedTunnels(): VNode {
  const { x, y } = dragOffset.value;
  const map = caveMap.value;
  const now = (index: number): MapRoom => {
    const room = map.rooms[index];
    return dragged.value.has(index) ? { ...room, x: room.x + x, y: room.y + y } : room;
  };
  const drawn = stretched.value.tunnels.map(({ from, to, isOneWay }) =>
    drawTunnels({ ...map, rooms: [now(from), now(to)] }, [{ from: 0, to: 1, isOneWay }]),
  );
  return (
    <g class="stretched">
      <Drawing svg={drawn.join("")} />
      <Drawing svg={stretched.value.covers} />
    </g>
  );
}

function line(from: Point, to: Point): string {
  return `M${from.x} ${from.y}L${to.x} ${to.y}`;
}

/** A patch of the grid around the dragged room, and a line to each room that it is in line with. */
function Guides({ point, guides }: Snap): VNode {
  const [x, y] = [point.x, point.y].map((value) => Math.round(value / GRID_STEP) * GRID_STEP);
  const steps = [-3, -2, -1, 0, 1, 2, 3].map((step) => step * GRID_STEP);
  const reach = 3.5 * GRID_STEP;
  const grid = steps.map((step) => `M${x + step} ${y - reach}v${2 * reach}M${x - reach} ${y + step}h${2 * reach}`);
  return (
    <>
      <path class="snap-grid" d={grid.join("")} />
      {guides.map((room, order) => (
        <path key={order} class="guide" d={line(room, point)} />
      ))}
    </>
  );
}

/** What changes on each frame of a gesture. */
export function Overlay(): VNode {
  const [dig, box] = [digging.value, marquee.value];
  return (
    <>
      <StretchedTunnels />
      {snap.value && <Guides {...snap.value} />}
      {selection.value.tunnels.map((ends) => (
        <path key={`${ends.from} ${ends.to}`} class="chosen-tunnel" d={tunnelPath(caveMap.value, ends)} />
      ))}
      {dig?.target && <path class="ring" d={circlePath(dig.target, RING_RADIUS)} />}
      {dig && <path class="digging" d={line(dig.from, dig.to)} />}
      {box && (
        <rect class="marquee" x={box.left} y={box.top} width={box.right - box.left} height={box.bottom - box.top} />
      )}
    </>
  );
}
