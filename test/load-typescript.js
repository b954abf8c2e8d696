// Hooks that let Node import TypeScript, which Node 20 cannot do by itself. vitest.config.js says why.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { transformWithOxc } from "vite";

/** The source imports `./name.js` where the file is `./name.ts`. Only generated files really are JavaScript. */
export function resolve(specifier, context, next) {
  const isFromSource = context.parentURL?.endsWith(".ts") && specifier.startsWith(".");
  return next(isFromSource ? specifier.replace(/(?<!\.generated)\.js$/, ".ts") : specifier, context);
}

/** Removes the types, and adds a source map so that a stack trace names the right lines. */
export async function load(url, context, next) {
  if (!url.endsWith(".ts")) return next(url, context);
  const path = fileURLToPath(url);
  const { code, map } = await transformWithOxc(await readFile(path, "utf8"), path, { target: "node20" });
  const encodedMap = Buffer.from(JSON.stringify({ ...map, sources: [url] })).toString("base64");
  const source = `${code}\n//# sourceMappingURL=data:application/json;base64,${encodedMap}`;
  return { format: "module", source, shortCircuit: true };
}
