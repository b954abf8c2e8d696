import { useLayoutEffect, useRef } from "preact/hooks";
import { closeDialog, dialog } from "../state/screen.js";
import { type KeyOwner, routeKey, watchFocus } from "./focus.js";
import type { Topic } from "./help.js";
import { onDemand } from "./on-demand.js";

/** A keyboard shortcut. The same list feeds the key handler and Help. */
export interface Shortcut {
  /** Such as "G", "Delete" or "Ctrl+Shift+Z". "Ctrl" is also the Mac's Command key. */
  readonly keys: readonly string[];
  readonly does: string;
  /** How far the key reaches beyond the map, as `OWNERS` lists. By default it also works on a button. */
  readonly where?: "map" | "cave" | "always";
  /** Is given which of `keys` was pressed. */
  readonly run: (index: number) => void;
}

function nameOf(event: KeyboardEvent): string {
  // Shift is part of how a sign such as "?" is typed, so it counts only with letters and named keys.
  const shift = event.shiftKey && /^[a-z]/i.test(event.key) ? "Shift+" : "";
  const key =
    event.key === " " ? "Space" : event.key.length === 1 ? event.key.toUpperCase() : event.key.replace("Arrow", "");
  return `${(event.ctrlKey && !event.altKey) || event.metaKey ? "Ctrl+" : ""}${shift}${key}`;
}

/** Who may have the keyboard for a shortcut to work. */
const OWNERS: Readonly<Record<NonNullable<Shortcut["where"]> | "default", readonly KeyOwner[]>> = {
  map: ["map"],
  default: ["map", "control"],
  cave: ["map", "control", "cave-field"],
  always: ["map", "control", "cave-field", "field"],
};

const listening = new Set<{ readonly current: readonly Shortcut[] }>();

/** The shortcuts of everything that is on screen. */
function activeShortcuts(): Shortcut[] {
  return [...listening].flatMap(({ current }) => current);
}

function onKeyDown(event: KeyboardEvent): void {
  if (!event.key || event.defaultPrevented) return;
  const [owner, name] = [routeKey(event), nameOf(event)];
  const shortcut = activeShortcuts().find(
    ({ keys, where }) => keys.includes(name) && OWNERS[where ?? "default"].includes(owner),
  );
  if (!shortcut || (event.altKey && /^\w/.test(name))) return;
  event.preventDefault();
  shortcut.run(shortcut.keys.indexOf(name));
}

/** Listens for shortcuts while the component is on screen and no dialog or menu is open. */
export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => {
    watchFocus();
    addEventListener("keydown", onKeyDown);
    listening.add(latest);
    return () => listening.delete(latest);
  }, []);
}

const HelpDialog = onDemand({
  name: "Help",
  load: async () => (await import("./help.js")).HelpDialog,
  leave: closeDialog,
});

/** Opens Help at one of its topics. */
export function showHelp(topic: Topic): void {
  dialog.value = <HelpDialog first={topic} shortcuts={activeShortcuts()} />;
}

/** The shortcut that lists the others. */
export const HELP_SHORTCUT: Shortcut = { keys: ["?"], does: "Show this help", run: () => showHelp("keys") };
