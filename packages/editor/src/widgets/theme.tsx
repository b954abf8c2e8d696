import { defineArt, mapStyle, PALETTES } from "@cave/engine/map";
import type { Words } from "@cave/engine/model";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { playedWords } from "../state/screen.js";
import { Button } from "./button.js";

type Theme = keyof typeof PALETTES;

const KEY = "cave:theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function chosenTheme(): Theme {
  let stored: string | null = null;
  try {
    stored = localStorage.getItem(KEY);
  } catch {
    // With storage blocked, the system's theme is the only one known.
  }
  return stored === "dark" || (stored === null && systemIsDark.matches) ? "dark" : "light";
}

const theme = signal(chosenTheme());
systemIsDark.addEventListener("change", () => {
  theme.value = chosenTheme();
});

function toggleTheme(): void {
  theme.value = theme.value === "dark" ? "light" : "dark";
  try {
    localStorage.setItem(KEY, theme.value);
  } catch {
    // The choice then lasts until the page is closed.
  }
}

/** The present theme's colours and the engine's pictures, which the rest of the page refers to. */
export function ThemeStyles({ words }: { words?: Words }): VNode {
  const palette = PALETTES[theme.value];
  const variables = Object.entries(palette).map(([name, colour]) => `--${name}:${colour};`);
  document.documentElement.dataset.theme = theme.value;
  return (
    <>
      <style>{`:root{${variables.join("")}}${mapStyle(palette)}`}</style>
      <svg
        class="definitions"
        aria-hidden="true"
        dangerouslySetInnerHTML={{ __html: defineArt(undefined, playedWords.value ?? words) }}
      />
    </>
  );
}

export function ThemeButton(): VNode {
  return (
    <Button
      icon={theme.value === "dark" ? "sun" : "moon"}
      label={theme.value === "dark" ? "Light theme" : "Dark theme"}
      onClick={toggleTheme}
    />
  );
}
