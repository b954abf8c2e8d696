// The one-file build starts every worker through this module, in place of a script of the worker's own.
import { EDITOR_ELEMENTS } from "@cave/engine/formats";

let address: string | undefined;

/** Starts the page's own script again as a worker. `whole-editor.ts` knows the workers by name. */
export function startOwnScript(name: string): Worker {
  const script = document.getElementById(EDITOR_ELEMENTS.script) as HTMLElement;
  address ??= URL.createObjectURL(new Blob([script.textContent ?? ""], { type: "text/javascript" }));
  return new Worker(address, { name });
}
