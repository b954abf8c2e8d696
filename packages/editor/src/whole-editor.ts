// The script of the one-file editor. Its workers run this same script, so the file holds the engine only once.

/** Each worker, by the name of its folder. */
const WORKERS: Readonly<Record<string, () => Promise<unknown>>> = {
  jobs: () => import("./jobs/worker.js"),
  class: () => import("./class/worker.js"),
};

// The build keeps all of these inside the script, and runs only the one that is imported.
(typeof document === "undefined" ? WORKERS[self.name]() : import("./main.js")).catch(reportError);
