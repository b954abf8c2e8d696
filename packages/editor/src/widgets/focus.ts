// The one rule for who gets a key: the map does, unless the user is typing or came to a control by keyboard.
// A clicked control keeps only Tab. A button that was reached by keyboard keeps Enter, Space, the arrows and Delete.
// A field keeps typing, and its own undo unless it edits the cave. A dialog or a menu keeps every key.

/** The id of the map's element, which takes the focus. */
export const MAP_ID = "map";

const TEXT_FIELDS = "textarea, [contenteditable], [contenteditable] *, input:not([type=checkbox], [type=radio])";
const CLICKED_CONTROLS = "button, select, summary, [type=checkbox]";
const POP_UPS = "dialog[open], [role=menu]";

/** The keys that a focused control might act on. Tab and the browser's own keys are not among them. */
const CONTROL_KEYS = /^(.|Arrow\w+|Page\w+|Home|End|Enter|Escape|Backspace|Delete)$/u;

/**
 * Who has the keyboard. A "cave-field" changes the cave as it is typed in, and is marked `data-edits-cave`.
 * Any other "field" holds text of its own.
 */
export type KeyOwner = "map" | "control" | "cave-field" | "field" | "pop-up";

/** The control that was last clicked or tapped, until the keyboard is used elsewhere. */
let clicked: Element | null = null;

function isOn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.matches(selector);
}

/** Whether an event comes from a field that takes typing. */
export function isTyping(event: Event): boolean {
  return isOn(event, TEXT_FIELDS);
}

/** Gives the map the focus, and says whether there is one. */
export function focusMap(): boolean {
  const map = document.getElementById(MAP_ID);
  map?.focus();
  return map !== null;
}

/**
 * Says who a key is for, and moves the focus to the map if the key takes it there. A click alone never moves the
 * focus, so Tab and a screen reader carry on from the control.
 */
export function routeKey(event: KeyboardEvent): KeyOwner {
  if (document.querySelector(POP_UPS)) return "pop-up";
  if (event.target !== clicked || event.key === "Tab") clicked = null;
  const isField = isTyping(event) || isOn(event, "select");
  const isPlain = CONTROL_KEYS.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
  // Escape only leaves a field, and does nothing more.
  const isEscaping = isField && event.key === "Escape" && !event.isComposing;
  if ((isEscaping || (clicked && isPlain)) && focusMap()) {
    event.preventDefault();
    if (!isEscaping) return "map";
  }
  if (!isField) return isOn(event, `${CLICKED_CONTROLS}, a, input, [data-scrolls]`) ? "control" : "map";
  return isOn(event, "select, [data-edits-cave], [data-edits-cave] *") ? "cave-field" : "field";
}

function noteClick({ target, detail }: MouseEvent): void {
  // A press that a screen reader makes up has no count. A pop-up gives the focus back to the control that opened it.
  if (detail === 0 || !(target instanceof Element) || target.closest(POP_UPS)) return;
  clicked = target.closest(CLICKED_CONTROLS) ?? target.closest("label")?.querySelector(CLICKED_CONTROLS) ?? null;
}

/** A browser has one undo history for all fields, and would go on from this field's typing to another's. */
function keepUndoInField(event: InputEvent): void {
  if (!event.inputType.startsWith("history") || event.target === document.activeElement) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Starts to watch what `routeKey` needs to know. A second call does nothing. */
export function watchFocus(): void {
  addEventListener("mousedown", noteClick, { capture: true });
  addEventListener("beforeinput", keepUndoInField, { capture: true });
}
