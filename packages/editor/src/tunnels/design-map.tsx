import { type CaveMap, drawRoom, drawTunnels, ROOM_RADIUS, roomLooks, tunnelPath } from "@cave/engine/map";
import { boxAround, type Tunnel } from "@cave/engine/model";
import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Canvas, Drawing, Layer } from "../canvas/canvas.js";
import { design, report, work } from "../state/editor.js";
import { digging, doubleClickOnMap, draggedRooms, dragOffset, marquee, pressOnMap } from "./gestures.js";
import { camera, caveMap, fitCave, selection, type Tool, tool, tunnelCave } from "./selection.js";

const CURSORS: Readonly<Record<Tool, string>> = {
  move: "default",
  select: "crosshair",
  room: "copy",
  tunnel: "crosshair",
};

const GROUP = 25;

const lookOf = computed(() => roomLooks(report.value.diagnostics, tunnelCave.value.placement));

/** What a drag changes: the dragged rooms' tunnels, and the rooms at both of their ends, which cover them. */
const inMotion = computed(() => {
  const rooms = new Set(draggedRooms.value);
  const tunnels = new Set(caveMap.value.tunnels.filter(({ from, to }) => rooms.has(from) || rooms.has(to)));
  for (const { from, to } of tunnels) rooms.add(from).add(to);
  return { rooms, tunnels };
});

function draw(of: CaveMap, tunnels: readonly Tunnel[], rooms: readonly number[]): string {
  return (
    drawTunnels(of, tunnels) + rooms.map((index) => drawRoom(of.rooms[index], lookOf.value(of.rooms[index]))).join("")
  );
}

/** Draws a few items at a time, so that an edit or the start of a drag replaces only the groups that it changes. */
function inGroups<T>(items: readonly T[], drawGroup: (group: readonly T[]) => string): VNode[] {
  return Array.from({ length: Math.ceil(items.length / GROUP) }, (_, order) => (
    <Drawing key={order} svg={drawGroup(items.slice(order * GROUP, (order + 1) * GROUP))} />
  ));
}

function RestingMap(): VNode {
  const { rooms, tunnels } = caveMap.value;
  const moving = inMotion.value;
  // Until the layout is done the tunnels would only be a tangle.
  const passages = inGroups(design.value.awaitsLayout ? [] : tunnels, (group) =>
    draw(
      caveMap.value,
      group.filter((tunnel) => !moving.tunnels.has(tunnel)),
      [],
    ),
  );
  const chambers = inGroups([...rooms.keys()], (group) =>
    draw(
      caveMap.value,
      [],
      group.filter((index) => !moving.rooms.has(index)),
    ),
  );
  return (
    <>
      <g>{passages}</g>
      <g>{chambers}</g>
    </>
  );
}

function Overlay(): VNode {
  const rooms = [...caveMap.value.rooms];
  for (const index of draggedRooms.value)
    rooms[index] = { ...rooms[index], x: rooms[index].x + dragOffset.value.x, y: rooms[index].y + dragOffset.value.y };
  const now = { ...caveMap.value, rooms };
  const [dig, box] = [digging.value, marquee.value];
  const ringed = [...selection.value.rooms.map((index) => rooms[index]), ...(dig?.target ? [dig.target] : [])];
  return (
    <>
      <Drawing svg={draw(now, [...inMotion.value.tunnels], [...inMotion.value.rooms])} />
      {selection.value.tunnels.map((ends) => (
        <path key={`${ends.from} ${ends.to}`} class="chosen-tunnel" d={tunnelPath(now, ends)} />
      ))}
      {ringed.map(({ x, y }, order) => (
        <circle key={order} class="ring" cx={x} cy={y} r={ROOM_RADIUS + 7} />
      ))}
      {dig && <path class="digging" d={`M${dig.from.x} ${dig.from.y}L${dig.to.x} ${dig.to.y}`} />}
      {box && (
        <rect class="marquee" x={box.left} y={box.top} width={box.right - box.left} height={box.bottom - box.top} />
      )}
    </>
  );
}

let fittedWork: string | undefined;

/** The map on which a tunnel cave is designed. */
export function DesignMap(): VNode {
  useLayoutEffect(() => {
    // Coming back from Play is the same work, and leaves the view as it was.
    if (fittedWork !== work.value) fitCave();
    fittedWork = work.value;
  }, [work.value]);
  // On a phone, the panel that slides up must not hide the selected room.
  useLayoutEffect(
    () =>
      camera.size.subscribe(() => {
        const rooms = selection.peek().rooms.map((index) => caveMap.peek().rooms[index]);
        if (rooms.length === 1) camera.reveal(boxAround(rooms, ROOM_RADIUS));
      }),
    [],
  );
  return (
    <Canvas
      camera={camera}
      label="Cave map. Press ] to step through the rooms, or ? for all keys."
      cursor={CURSORS[tool.value]}
      onPress={pressOnMap}
      onDoubleClick={doubleClickOnMap}
      onFit={fitCave}
    >
      <Layer camera={camera}>
        <RestingMap />
      </Layer>
      <Layer camera={camera}>
        <Overlay />
      </Layer>
    </Canvas>
  );
}
