import type { Box, Point } from "@cave/engine/model";
import { type ReadonlySignal, type Signal, useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { focusSoon } from "../state/screen.js";
import { Button } from "../widgets/button.js";
import { MAP_ID } from "../widgets/focus.js";
import { type Shortcut, useShortcuts } from "../widgets/keys.js";
import type { Camera } from "./camera.js";
import { type OnPress, Pointers } from "./pointers.js";

export { MAP_ID };

const ZOOM_STEP = 1.3;

/** Below this scale, numbers are too small to read and only slow the drawing down. */
const DETAIL_SCALE = 0.28;

interface CanvasProps {
  readonly camera: Camera;
  readonly label: string;
  readonly cursor?: string;
  readonly onPress: OnPress;
  readonly onDoubleClick?: (at: Point, event: MouseEvent) => void;
  /** What to say beside a pointer that rests on a point of the map. */
  readonly captionAt?: (at: Point) => string | undefined;
  readonly onFit: () => void;
  readonly children: ComponentChildren;
}

/** Wraps an edit that removes its own button from the screen, so that the focus moves to the map. */
export function thenToMap(edit: () => void): () => void {
  return () => {
    edit();
    focusSoon(MAP_ID);
  };
}

/** The keys that move any map's view. */
function viewShortcuts(camera: Camera, fit: () => void): Shortcut[] {
  return [
    { keys: ["-", "+", "="], does: "Zoom out or in", run: (index) => camera.zoom(index ? ZOOM_STEP : 1 / ZOOM_STEP) },
    { keys: ["F"], does: "Show the whole cave", run: fit },
  ];
}

interface LayerProps {
  readonly camera: Camera;
  /** Moves the whole sheet over the map, without painting it again. */
  readonly shift?: Signal<Point>;
  /** A part of the map that covers the view. The sheet is cut to it and made opaque, which is quicker to slide. */
  readonly bounds?: ReadonlySignal<Box | undefined>;
  readonly children: ComponentChildren;
}

/** One sheet of the map. Each is painted apart, so what moves in one costs nothing in the others. */
export function Layer({ camera, shift, bounds, children }: LayerProps): VNode {
  const frame = useComputed(() => {
    if (!bounds?.value) return { sheet: "", content: "" };
    const { scale } = camera.view.value;
    const box = bounds.value;
    const [left, top, right, bottom] = [box.left, box.top, box.right, box.bottom].map((edge) =>
      Math.round(edge * scale),
    );
    return {
      sheet: `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px;overflow:clip;background:inherit;`,
      content: `position:absolute;left:${-left}px;top:${-top}px`,
    };
  });
  const content = useComputed(() => frame.value.content);
  // Panning is a CSS transform, which only moves what has been painted already.
  const pan = useComputed(() => {
    const [{ origin }, { scale }, { x, y }] = [camera, camera.view.value, shift?.value ?? { x: 0, y: 0 }];
    return `${frame.value.sheet}transform: translate(${origin.x + Math.round(x * scale)}px, ${origin.y + Math.round(y * scale)}px)`;
  });
  const transform = useComputed(() => `scale(${camera.view.value.scale})`);
  const className = useComputed(() => (camera.view.value.scale < DETAIL_SCALE ? "map far" : "map"));
  return (
    <div class="layer" style={pan}>
      <svg aria-hidden="true" style={content}>
        <g class={className} transform={transform}>
          {children}
        </g>
      </svg>
    </div>
  );
}

/** SVG that the engine drew. The engine escapes any text of the user's that is in it. */
export function Drawing({ svg }: { svg: string }): VNode {
  return <g dangerouslySetInnerHTML={{ __html: svg }} />;
}

type Hover = { readonly text: string; readonly pixel: Point } | undefined;

function Caption({ hover, camera }: { hover: Signal<Hover>; camera: Camera }): VNode | null {
  if (!hover.value) return null;
  const { text, pixel } = hover.value;
  const { width, height } = camera.size.value;
  // It opens towards the middle, so that it stays on the map.
  const across = pixel.x < width / 2 ? `left:${pixel.x + 12}px` : `right:${width - pixel.x + 12}px`;
  const down = pixel.y < height / 2 ? `top:${pixel.y + 16}px` : `bottom:${height - pixel.y + 10}px`;
  return (
    <p class="map-caption" role="tooltip" style={`${across};${down}`}>
      {text}
    </p>
  );
}

/** A map that pans and zooms by mouse, wheel and touch, with its zoom buttons. */
export function Canvas(props: CanvasProps): VNode {
  const { camera, label, cursor, onPress, onDoubleClick, captionAt, onFit, children } = props;
  useShortcuts(viewShortcuts(camera, onFit));
  const element = useRef<HTMLDivElement>(null);
  const pointers = useMemo(() => new Pointers(camera), [camera]);
  const percent = useComputed(() => `${Math.round(100 * camera.view.value.scale)}%`);
  useLayoutEffect(() => {
    const canvas = element.current as HTMLDivElement;
    const measure = (): void => {
      // The style sheet knows where the bars are, and says so in the canvas's scroll padding.
      const { scrollPaddingLeft, scrollPaddingTop } = getComputedStyle(canvas);
      const inset = { x: Number.parseFloat(scrollPaddingLeft), y: Number.parseFloat(scrollPaddingTop) };
      camera.resize(canvas.clientWidth, canvas.clientHeight, inset);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(canvas);
    measure();
    return () => observer.disconnect();
  }, [camera]);

  const hover = useSignal<Hover>(undefined);
  const endHover = (): void => {
    hover.value = undefined;
  };
  useLayoutEffect(() => camera.view.subscribe(endHover), [camera]);
  const onPointerMove = (event: PointerEvent): void => {
    const pixel = Pointers.pixelOf(event);
    const text = pointers.isPressed ? undefined : captionAt?.(camera.toMap(pixel));
    hover.value = text ? { text, pixel } : undefined;
    pointers.move(event);
  };

  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const lines = event.deltaMode === 0 ? 1 : 16;
    // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps.
    if (event.ctrlKey || event.deltaX === 0) {
      const steps = Math.max(-120, Math.min(120, event.deltaY * lines * (event.ctrlKey ? 5 : 1)));
      camera.zoom(Math.exp(-steps / 600), Pointers.pixelOf(event));
    } else camera.pan({ x: -event.deltaX * lines, y: -event.deltaY * lines });
  };
  return (
    <>
      <div
        id={MAP_ID}
        ref={element}
        class="canvas"
        style={{ cursor }}
        role="application"
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map takes keys, which is what its role tells screen readers
        tabIndex={0}
        onPointerDown={(event) => pointers.press(event, onPress)}
        onPointerMove={onPointerMove}
        onPointerLeave={endHover}
        onPointerUp={(event) => pointers.release(event)}
        onPointerCancel={(event) => pointers.release(event)}
        onKeyDown={(event) => event.key === "Escape" && pointers.abandon()}
        onDblClick={(event) => onDoubleClick?.(camera.toMap(Pointers.pixelOf(event)), event)}
        onWheel={onWheel}
      >
        {children}
        <Caption hover={hover} camera={camera} />
      </div>
      <div class="float zoom">
        <Button icon="minus" label="Zoom out" keys="-" onClick={() => camera.zoom(1 / ZOOM_STEP)} />
        <span class="percent">{percent}</span>
        <Button icon="plus" label="Zoom in" keys="+" onClick={() => camera.zoom(ZOOM_STEP)} />
        <Button icon="fit" label="Show the whole cave" keys="F" onClick={onFit} />
      </div>
    </>
  );
}
