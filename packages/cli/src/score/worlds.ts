import type { World } from "@cave/classroom/agents";
import { OpenDocument } from "@cave/engine/edit";
import { type GridRules, startTrial } from "@cave/engine/play";
import { EXIT, Failure } from "../failure.js";
import type { SearchOptions } from "../files/find.js";
import { mentionBrokenRules, openCaveFile, readableCave } from "../files/load.js";
import { displayName } from "../files/read.js";
import { findCaveFiles } from "../files/strays.js";
import { PRETTY_LIMIT } from "../report/pretty.js";

async function loadWorld(path: string): Promise<World> {
  const name = displayName(path);
  const file = await openCaveFile(path);
  const [reading] = file.readings();
  // A world that reads cleanly need only be playable, and checking every rule takes as long as playing it.
  if (reading?.draft?.kind === "grid" && reading.problems.length === 0) return { path: name, cave: reading.draft };
  const document = new OpenDocument(file, { limit: PRETTY_LIMIT, fixes: false }, reading);
  const loaded = { ...document.inspection, name, document };
  const cave = readableCave(loaded);
  if (cave.kind === "grid") {
    if (!loaded.report.valid) mentionBrokenRules(loaded);
    return { path: name, cave };
  }
  throw new Failure(
    `${name} is a tunnel cave, but agents play only in grid worlds`,
    "to make some, run `cave generate --grid 4x4 --count 100 -o worlds`.",
    EXIT.badCave,
  );
}

/** The worlds in these files and folders, each once. A file that is not a world ends the command before any agent runs. */
export async function loadWorlds(paths: readonly string[], options: SearchOptions): Promise<World[]> {
  const worlds = new Map<string, World>();
  for (const given of paths)
    for (const path of await findCaveFiles(given, options)) worlds.set(path, await loadWorld(path));
  return [...worlds.values()];
}

/** Ends the command if a world cannot be played by these rules, since a mean without it would mislead. */
export function requirePlayable(worlds: readonly World[], rules: GridRules): void {
  for (const { path, cave } of worlds) {
    const trial = startTrial(cave, rules);
    if (!trial.ok)
      throw new Failure(`${path} cannot be played: ${trial.error.message}`, trial.error.help, EXIT.badCave);
  }
}
