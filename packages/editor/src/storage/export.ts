import { gamePage, gridSvg, tunnelSvg } from "@cave/engine/map";
import { whyUnplayable } from "@cave/engine/play";
import { cave, design } from "../state/editor.js";
import { notify, sentences } from "../state/notices.js";
import { sideTab } from "../state/screen.js";
import { download, nameEndingIn } from "./download.js";

/** Browsers refuse a canvas much larger than this. */
const MOST_PIXELS_A_SIDE = 4000;

/** Makes a command refuse while Source cannot be read, since the cave that it would use is an earlier one. */
export function unlessStale(run: () => void): () => void {
  return () => {
    if (!design.value.source?.isAhead) return run();
    sideTab.value = "source";
    notify({ text: "The source text cannot be read, so this would hold an earlier cave. Mend the text first." });
  };
}

/** The map as `cave render` draws it. Pins are a designer's secret, so they are left off. */
function svgOfCave(descriptions = false): string {
  return cave.value.kind === "grid" ? [...gridSvg(cave.value)].join("") : tunnelSvg(cave.value, { descriptions });
}

export function exportSvg(descriptions?: boolean): void {
  download(svgOfCave(descriptions), nameEndingIn(descriptions ? "-handout.svg" : ".svg"));
}

export async function exportPng(): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svgOfCave()], { type: "image/svg+xml" }));
  await image.decode();
  const scale = Math.min(2, MOST_PIXELS_A_SIDE / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(image.width * scale),
    height: Math.ceil(image.height * scale),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  canvas.toBlob((png) =>
    png
      ? download(png, nameEndingIn(".png"))
      : notify({ text: "The browser could not make the picture. Try SVG.", isError: true }),
  );
}

export async function exportGame(): Promise<void> {
  const obstacle = whyUnplayable(cave.value);
  const response = obstacle ? undefined : await fetch("player.js").catch(() => undefined);
  if (response?.ok) download(gamePage(cave.value, nameEndingIn(""), await response.text()), nameEndingIn(".html"));
  else
    notify({
      text: `Cannot export a game. ${obstacle ? sentences(obstacle) : "The editor's server does not answer."}`,
      isError: true,
    });
}
