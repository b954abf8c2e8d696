import { useLayoutEffect, useRef } from "preact/hooks";
import { closeDialog, dialog } from "../state/screen.js";
import type { Topic } from "./help.js";
import { onDemand } from "./on-demand.js";

/** A keyboard shortcut. The same list feeds the key handler and Help. */
export interface Shortcut {
  /** Such as "G", "Delete" or "Ctrl+Shift+Z". "Ctrl" is also the Mac's Command key. */
  readonly keys: readonly string[];
  readonly does: string;
  /** "map" needs the focus not to be on a control, and "always" works even while typing. */
  readonly where?: "map" | "always";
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

function applies({ where }: Shortcut, event: KeyboardEvent): boolean {
  if (where === "map")
    return (
      !isTyping(event) &&
      !(
        event.target instanceof Element &&
        event.target.matches("button, input, textarea, select, summary, [data-scrolls]")
      )
    );
  return where === "always" || !isTyping(event);
}

const listening = new Set<{ readonly current: readonly Shortcut[] }>();

/** The shortcuts of everything that is on screen. */
function activeShortcuts(): Shortcut[] {
  return [...listening].flatMap(({ current }) => current);
}

/** Listens for shortcuts while the component is on screen and no dialog or menu is open. */
export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!event.key || event.defaultPrevented || document.querySelector("dialog[open], [role=menu]")) return;
      const name = nameOf(event);
      const shortcut = latest.current.find((candidate) => candidate.keys.includes(name) && applies(candidate, event));
      if (!shortcut || (event.altKey && /^\w/.test(name))) return;
      event.preventDefault();
      shortcut.run(shortcut.keys.indexOf(name));
    };
    addEventListener("keydown", onKeyDown);
    listening.add(latest);
    return () => {
      listening.delete(latest);
      removeEventListener("keydown", onKeyDown);
    };
  }, []);
}

/** Whether an event comes from a field that takes typing. */
export function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.matches("textarea, select, [contenteditable], [contenteditable] *, input:not([type=checkbox], [type=radio])")
  );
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
