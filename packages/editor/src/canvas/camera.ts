import type { Box, Point } from "@cave/engine/model";
import { batch, signal } from "@preact/signals";

const LEAST_SCALE = 0.02;
const MOST_SCALE = 4;
const MOST_FITTED_SCALE = 1.5;

/** Which part of the map shows: the map point at the centre of the canvas, and the pixels to a map unit. */
export class Camera {
  readonly view = signal({ x: 0, y: 0, scale: 1 });
  readonly size = signal({ width: 0, height: 0 });
  /** What was fitted last. Until the user moves the view, it is fitted again whenever the canvas changes size. */
  private fitted?: Box;
  /** The pixels at each edge that a fitted map leaves free, for the bars that float over it. */
  private inset: Point = { x: 0, y: 0 };

  resize(width: number, height: number, inset: Point): void {
    this.inset = inset;
    batch(() => {
      this.size.value = { width, height };
      if (this.fitted) this.fit(this.fitted);
    });
  }

  /** The map point under a pixel of the canvas. */
  toMap(pixel: Point): Point {
    const { x, y, scale } = this.view.peek();
    const { width, height } = this.size.peek();
    return { x: x + (pixel.x - width / 2) / scale, y: y + (pixel.y - height / 2) / scale };
  }

  /** The pixel of the canvas at which the map's origin lies. */
  get origin(): Point {
    const { x, y, scale } = this.view.value;
    const { width, height } = this.size.value;
    return { x: Math.round(width / 2 - x * scale), y: Math.round(height / 2 - y * scale) };
  }

  lookAt(centre: Point, scale = this.view.peek().scale): void {
    this.fitted = undefined;
    this.view.value = { x: centre.x, y: centre.y, scale: Math.max(LEAST_SCALE, Math.min(MOST_SCALE, scale)) };
  }

  pan(pixels: Point): void {
    const { x, y, scale } = this.view.peek();
    this.lookAt({ x: x - pixels.x / scale, y: y - pixels.y / scale });
  }

  /** Zooms about a pixel, which stays over the same map point; by default about the centre. */
  zoom(factor: number, pixel?: Point): void {
    const before = pixel && this.toMap(pixel);
    this.lookAt(this.view.peek(), this.view.peek().scale * factor);
    if (!before) return;
    const [after, { x, y }] = [this.toMap(pixel), this.view.peek()];
    this.lookAt({ x: x + before.x - after.x, y: y + before.y - after.y });
  }

  /** The scale at which a box just fits. */
  scaleFor({ left, top, right, bottom }: Box): number {
    const { width, height } = this.size.peek();
    return Math.min(
      MOST_FITTED_SCALE,
      (width - 2 * this.inset.x) / (right - left || 1),
      (height - 2 * this.inset.y) / (bottom - top || 1),
    );
  }

  fit(box: Box): void {
    this.lookAt({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 }, this.scaleFor(box));
    this.fitted = box;
  }

  /** Moves just far enough to bring a box into view. */
  reveal(box: Box): void {
    const { width, height } = this.size.peek();
    const [near, far] = [this.toMap(this.inset), this.toMap({ x: width - this.inset.x, y: height - this.inset.y })];
    const shiftX = Math.min(0, box.left - near.x) + Math.max(0, box.right - far.x);
    const shiftY = Math.min(0, box.top - near.y) + Math.max(0, box.bottom - far.y);
    const { x, y, scale } = this.view.peek();
    if (this.scaleFor(box) < Math.min(scale, MOST_FITTED_SCALE)) this.fit(box);
    else if (shiftX !== 0 || shiftY !== 0) this.lookAt({ x: x + shiftX, y: y + shiftY });
  }
}
