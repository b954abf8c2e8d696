import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Line } from "./use-game.js";

const MOST_TURNS_SHOWN = 200;

function show({ text, isMarkedUp }: Line): (string | VNode)[] {
  if (!isMarkedUp) return [text];
  return text.split("**").map((part, index) => (index % 2 ? <strong key={index}>{part}</strong> : part));
}

/** What has happened, as the lines of each turn. It keeps the last turn in view. */
export function Log({ log }: { log: readonly (readonly Line[])[] }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = element.current as HTMLDivElement;
    // Observing reports once at the start, and again when a phone's sheet opens.
    const observer = new ResizeObserver(() => box.scrollTo(0, box.scrollHeight));
    observer.observe(box);
    return () => observer.disconnect();
  }, [log]);
  const first = Math.max(0, log.length - MOST_TURNS_SHOWN);
  return (
    <div
      ref={element}
      class="log"
      role="log"
      aria-live="polite"
      aria-label="What has happened"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      data-scrolls
    >
      {log.slice(first).map((lines, turn) => (
        <p key={first + turn}>{lines.flatMap((line, index) => (index > 0 ? ["\n", ...show(line)] : show(line)))}</p>
      ))}
    </div>
  );
}
