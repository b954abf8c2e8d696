import { refuse } from "@cave/engine/model";
import type { Jobs } from "./worker.js";
import JobWorker from "./worker.ts?worker";

interface Listeners<Name extends keyof Jobs> {
  readonly onProgress?: (share: number) => void;
  readonly onDone: (result: Awaited<ReturnType<Jobs[Name]>>) => void;
}

/** Runs a job in a worker of its own. Returns a function that cancels it at once. */
export function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  listeners: Listeners<Name>,
): () => void {
  const worker = new JobWorker();
  const stop = (): void => {
    worker.onmessage = null;
    worker.terminate();
  };
  const finish = (result: unknown): void => {
    stop();
    listeners.onDone(result as Awaited<ReturnType<Jobs[Name]>>);
  };
  worker.onmessage = ({ data }) => ("result" in data ? finish(data.result) : listeners.onProgress?.(data.share));
  worker.onerror = () =>
    finish(
      refuse(
        "worker",
        "the editor could not start this calculation",
        "check that the website or `cave edit` is still running.",
      ),
    );
  worker.postMessage({ name, input });
  return stop;
}
