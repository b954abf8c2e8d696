import { availableParallelism } from "node:os";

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
