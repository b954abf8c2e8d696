import { distance } from "@cave/engine/model";

const CONTROLS = "button, a, summary, label, input, select, textarea, [contenteditable], [role=application]";

/** A second tap this soon and this near is part of a double one. For a mouse, the system says so itself. */
const DOUBLE = { ms: 350, pixels: 24 };

/** A press that ends further than this from where it began was a drag. */
const DRAG_PIXELS = 9;

interface Press {
  readonly control: Element | null;
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

function pressOf({ target, x, y, timeStamp }: MouseEvent): Press {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  const name = control instanceof HTMLButtonElement ? `${control.title} ${control.textContent}` : "";
  return { control, name, x, y, time: timeStamp };
}

/** Whether both presses hit the same control. In a list, the next item may have moved under the pointer. */
function hitsSameControl(first: Press, { control, name }: Press): boolean {
  return control === first.control && name === first.name && !control?.matches("li button, [data-once]");
}

/**
 * Makes a double click act once wherever its first half changes what is under the pointer. A control that is still
 * there under the same name, such as Undo, takes every click.
 */
export function guardDoubleClicks(): void {
  let firstPress: Press | undefined;
  let latest: Press | undefined;
  let second: "stray" | "same" | undefined;
  const listen = <Type extends keyof WindowEventMap>(type: Type, run: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, run, { capture: true });
  const isSoon = (): boolean => !!firstPress && !!latest && latest.time - firstPress.time < DOUBLE.ms;
  const judge = (isSecond: boolean): void => {
    if (isSecond && firstPress && latest?.control) second = hitsSameControl(firstPress, latest) ? "same" : "stray";
    if (second !== "stray") firstPress = latest;
  };
  const swallowStray = (event: MouseEvent): void => {
    // A click that a key made has no count.
    if (second !== "stray" || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  let isTouch = false;
  listen("pointerdown", (event) => {
    [latest, second, isTouch] = [pressOf(event), undefined, event.pointerType === "touch"];
    if (isTouch) judge(event.isPrimary && isSoon() && distance(firstPress ?? latest, latest) < DOUBLE.pixels);
  });
  listen("mousedown", (event) => {
    if (!isTouch) judge(event.detail === 2 || (event.detail > 2 && isSoon()));
    swallowStray(event);
  });
  // A map acts on a tap without waiting for its click, and may have moved since the first one.
  listen("pointerup", (event) => {
    if (!second || !latest?.control?.matches("[role=application]") || distance(latest, event) > DRAG_PIXELS) return;
    event.stopImmediatePropagation();
    latest.control.dispatchEvent(new PointerEvent("pointercancel", { pointerId: event.pointerId }));
  });
  listen("click", swallowStray);
  listen("dblclick", swallowStray);
}
