import { between, distance, type Point } from "@cave/engine/model";
import type { Camera } from "./camera.js";

/** What a press on the map leads to. Points are on the map. Without `drag`, dragging pans. */
export interface Gesture {
  readonly tap?: () => void;
  readonly drag?: (to: Point, event: PointerEvent) => void;
  readonly drop?: (at: Point, event: PointerEvent) => void;
  /** Called last, however the gesture ends. */
  readonly cleanUp?: () => void;
}

/** Decides what a press leads to. */
export type OnPress = (at: Point, event: PointerEvent) => Gesture;

/** How far a pointer must move, in pixels, before a press counts as a drag. */
const SLOP = { mouse: 4, touch: 9 };

/** Turns mouse, pen and touch input into gestures, pans and pinches. */
export class Pointers {
  private readonly down = new Map<number, Point>();
  private active?: { gesture: Gesture; start: Point; isDragging: boolean };

  constructor(private readonly camera: Camera) {}

  /** Whether a button or a finger is down. */
  get isPressed(): boolean {
    return this.down.size > 0;
  }

  static pixelOf(event: MouseEvent): Point {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  press(event: PointerEvent, onPress: OnPress): void {
    if (event.button === 2) return;
    const pixel = Pointers.pixelOf(event);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.down.set(event.pointerId, pixel);
    this.abandon();
    if (this.down.size > 1) return;
    this.active = {
      gesture: event.button === 1 ? {} : onPress(this.camera.toMap(pixel), event),
      start: pixel,
      isDragging: false,
    };
  }

  move(event: PointerEvent): void {
    const last = this.down.get(event.pointerId);
    if (!last) return;
    const pixel = Pointers.pixelOf(event);
    const { active, camera } = this;
    if (
      active &&
      !active.isDragging &&
      distance(pixel, active.start) < SLOP[event.pointerType === "mouse" ? "mouse" : "touch"]
    )
      return;
    this.down.set(event.pointerId, pixel);
    const other = [...this.down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      camera.pan({ x: (pixel.x - last.x) / 2, y: (pixel.y - last.y) / 2 });
      camera.zoom(distance(pixel, other) / (distance(last, other) || 1), between(pixel, other));
    } else if (active) {
      active.isDragging = true;
      if (active.gesture.drag) active.gesture.drag(camera.toMap(pixel), event);
      else camera.pan({ x: pixel.x - last.x, y: pixel.y - last.y });
    }
  }

  release(event: PointerEvent): void {
    this.down.delete(event.pointerId);
    if (this.active && event.type === "pointerup") {
      if (this.active.isDragging) this.active.gesture.drop?.(this.camera.toMap(Pointers.pixelOf(event)), event);
      else this.active.gesture.tap?.();
    }
    this.abandon();
  }

  /** Ends the gesture under way without its effect. */
  abandon(): void {
    this.active?.gesture.cleanUp?.();
    this.active = undefined;
  }
}
