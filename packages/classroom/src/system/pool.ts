import { availableParallelism, cpus } from "node:os";

/** Does work that waits on other programs, on as many items at once as there are cores unless `lanes` says otherwise.
 * The results are in the items' order. After a failure nothing new is begun. */
export async function inParallel<Item, Done>(
  items: readonly Item[],
  work: (item: Item) => Promise<Done>,
  lanes = availableParallelism(),
): Promise<Done[]> {
  const results: Done[] = [];
  const failures: unknown[] = [];
  const queue = items.entries();
  const runLane = async (): Promise<void> => {
    for (const [index, item] of queue) {
      if (failures.length > 0) return;
      try {
        results[index] = await work(item);
      } catch (error) {
        failures.push(error);
      }
    }
  };
  await Promise.all(Array.from({ length: Math.min(lanes, items.length) }, runLane));
  if (failures.length > 0) throw failures[0];
  return results;
}

const SAMPLE_MS = 500;
const idleMs = (): number => cpus().reduce((sum, { times }) => sum + times.idle, 0);

/** Tells how many programs to run at once, up to `most`: two for each core, and more while they mostly pause. */
export function widthToFill(most: number): () => number {
  const least = Math.min(most, 2 * availableParallelism());
  let width = least;
  let last = { at: performance.now(), idle: idleMs() };
  return () => {
    if (performance.now() - last.at < SAMPLE_MS) return width;
    const now = { at: performance.now(), idle: idleMs() };
    const idleCores = (now.idle - last.idle) / (now.at - last.at);
    if (idleCores > 0.6 * cpus().length) width = Math.min(most, 2 * width);
    else if (idleCores < 0.1) width = Math.max(least, Math.floor(width / 2));
    last = now;
    return width;
  };
}
