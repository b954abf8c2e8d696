import { ROOM_RADIUS } from "@cave/engine/map";
import { boxAround } from "@cave/engine/model";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Canvas, Layer } from "../canvas/canvas.js";
import { Legend } from "../canvas/legend.js";
import { captionOf } from "../canvas/names.js";
import { work } from "../state/editor.js";
import { doubleClickOnMap, dragOffset, pressOnMap } from "./gestures.js";
import { roomAt } from "./hit-test.js";
import { drawnBox, inView } from "./in-view.js";
import { CarriedRooms, Overlay, RestingMap } from "./map-layers.js";
import { camera, caveMap, fitCave, followUndo, selection, type Tool, tool } from "./selection.js";

const CURSORS: Readonly<Record<Tool, string>> = {
  move: "default",
  select: "crosshair",
  room: "copy",
  tunnel: "crosshair",
};

function Areas(): VNode {
  return <Legend rooms={caveMap.value.rooms} />;
}

let fittedWork: string | undefined;

/** The map on which a tunnel cave is designed. */
export function DesignMap(): VNode {
  useLayoutEffect(() => {
    // Coming back from Play is the same work, and leaves the view as it was.
    if (fittedWork !== work.value) fitCave();
    fittedWork = work.value;
  }, [work.value]);
  useLayoutEffect(followUndo, []);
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
      captionAt={(at) => captionOf(roomAt(inView.value.rooms, at, 4))}
      onFit={fitCave}
    >
      <Layer camera={camera} bounds={drawnBox}>
        <RestingMap />
      </Layer>
      <Layer camera={camera}>
        <Overlay />
      </Layer>
      <Layer camera={camera} shift={dragOffset}>
        <CarriedRooms />
      </Layer>
      <Areas />
    </Canvas>
  );
}
