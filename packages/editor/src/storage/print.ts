import { useLayoutEffect } from "preact/hooks";
import { design } from "../state/editor.js";
import { svgOfCave } from "./download.js";

/** The map, scaled to fill one page. It is in a shadow root, so that the editor's theme does not colour it. */
function printSheet(): HTMLElement {
  const sheet = Object.assign(document.createElement("div"), { className: "print-sheet" });
  const root = sheet.attachShadow({ mode: "open" });
  root.innerHTML = `<style>:host>svg{display:block;width:100%;height:100%}</style>${svgOfCave()}`;
  const { width, height } = (root.querySelector("svg") as SVGSVGElement).viewBox.baseVal;
  const pageStyle = `@page{margin:12mm;size:${width > height ? "landscape" : "portrait"}}`;
  sheet.append(Object.assign(document.createElement("style"), { textContent: pageStyle }));
  return sheet;
}

/** While the component is on screen, printing gives the map and not the editor, from the browser's own menu too. */
export function usePrintedMap(): void {
  useLayoutEffect(() => {
    let sheet: HTMLElement | undefined;
    const remove = (): void => sheet?.remove();
    const add = (): void => {
      remove();
      if (!design.value.awaitsLayout) sheet = document.body.appendChild(printSheet());
    };
    addEventListener("beforeprint", add);
    addEventListener("afterprint", remove);
    return () => {
      remove();
      removeEventListener("beforeprint", add);
      removeEventListener("afterprint", remove);
    };
  }, []);
}
