import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { notify } from "../state/screen.js";

interface OnDemand<Props> {
  /** What the user calls it, such as "Play". */
  readonly name: string;
  readonly load: () => Promise<FunctionComponent<Props>>;
  /** Goes back to where the user was, if it cannot be fetched. */
  readonly leave: () => void;
  readonly placeholder?: VNode;
}

/** Keeps a component out of the first load. It is fetched at the user's first move, so it is there if the server stops. */
export function onDemand<Props extends object>(part: OnDemand<Props>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined);
  const fetchIt = async (): Promise<void> => {
    loaded.value ??= await part.load();
  };
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => fetchIt().catch(() => {}), { once: true, capture: true });

  return (props) => {
    const Component = loaded.value;
    if (Component) return <Component {...props} />;
    fetchIt().catch(() => {
      part.leave();
      notify({
        text: `${part.name} could not be loaded. Check that the page's server is still there, and reload.`,
        isError: true,
      });
    });
    return part.placeholder ?? null;
  };
}
