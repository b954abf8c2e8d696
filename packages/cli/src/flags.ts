import { Failure } from "./failure.js";

/** Refuses the first of these flags that was given, since it would otherwise be ignored in silence. */
export function refuseFlags<Options extends object>(
  options: Options,
  names: readonly (keyof Options & string)[],
  reason: string,
): void {
  const given = names.find((name) => options[name] !== undefined);
  if (given) throw new Failure(`--${given.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)} ${reason}`);
}
