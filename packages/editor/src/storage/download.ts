import { type Format, formatNames } from "@cave/engine/formats";
import { gridSvg, tunnelSvg } from "@cave/engine/map";
import type { Cave } from "@cave/engine/model";
import { cave, design } from "../state/editor.js";
import { notify, sideTab } from "../state/screen.js";
import { origin } from "./origins.js";

/** The current work's file name with another ending. A new cave that has been given a name goes by that. */
export function nameEndingIn(ending: string): string {
  const stem = origin.value.fileName.replace(/\.[^.]*$/, "");
  const isDefaultName = !origin.value.disk && /^(cave|world|shared|pasted)$/.test(stem);
  return ((isDefaultName && cave.value.name?.trim()) || stem) + ending;
}

const MAY_BE_BLOCKED =
  "The page around this editor may block downloads. If no file arrived, copy the text in Source to keep your cave.";

/** Whether the editor is in a sandboxed frame, which may drop a download and is not told. */
export function mayDropDownloads(): boolean {
  return window.origin === "null" && parent !== window;
}

/** Starts a download in the browser. */
export function download(content: string | Uint8Array<ArrayBuffer> | Blob, name: string): void {
  const href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content], { type: "application/octet-stream" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  // This comes after any message of the caller's.
  if (mayDropDownloads()) setTimeout(() => notify({ text: MAY_BE_BLOCKED }));
}

/** The formats that the editor offers for a kind of cave. */
export function offeredFormats(kind: Cave["kind"]): Format[] {
  return formatNames(({ isOffered, write }) => isOffered && write?.[kind]);
}

/** Browsers refuse a canvas much larger than this. */
const MOST_PIXELS_A_SIDE = 4000;

/** Makes a command refuse while Source cannot be read, since the cave that it would use is an earlier one. */
export function ifSourceIsReadable(run: () => void): () => void {
  return () => {
    if (!design.value.source?.isAhead) return run();
    sideTab.value = "source";
    notify({
      text: "The text in Source cannot be read, so you would get an older version of the cave. Fix the text first.",
    });
  };
}

/** The map as `cave render` draws it. Pins are a designer's secret, so they are left off. */
export function svgOfCave(descriptions = false): string {
  return cave.value.kind === "grid" ? [...gridSvg(cave.value)].join("") : tunnelSvg(cave.value, { descriptions });
}

/** Downloads the map as SVG. With `descriptions`, it is a handout that lists the rooms. */
export function exportSvg(descriptions?: boolean): void {
  download(svgOfCave(descriptions), nameEndingIn(descriptions ? "-handout.svg" : ".svg"));
}

/** Downloads the map as PNG. */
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

/** A script from the editor's own folder, unless the server does not answer. */
export function fetchScript(name: string): Promise<string | undefined> {
  return fetch(name)
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
}
