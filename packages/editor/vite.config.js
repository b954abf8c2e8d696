import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { notices } from "../../scripts/notices.js";

/** On a busy machine the bundler would tell the user how long it took. */
const checks = { bundlerTimings: false };

const EDITOR = { emptyOutDir: true, rolldownOptions: { checks } };

/** The script of a one-file game, which is built second, into the same folder. */
const PLAYER = {
  emptyOutDir: false,
  lib: { entry: "src/player.tsx", name: "cave", formats: ["iife"], fileName: () => "player.js" },
  rolldownOptions: { checks },
};

const DOT_PARSER = fileURLToPath(new URL("src/storage/dot-parser.ts", import.meta.url)).replaceAll("\\", "/");

/** Keeps the DOT parser out of the first load. */
const deferDotParser = {
  name: "defer-dot-parser",
  enforce: "pre",
  resolveId: (id, importer) => (id === "@ts-graphviz/ast" && importer !== DOT_PARSER ? DOT_PARSER : null),
};

/** A one-file game holds its cave as JSON, so it does without the parser. */
const omitDotParser = {
  name: "omit-dot-parser",
  enforce: "pre",
  resolveId: (id) => (id === "@ts-graphviz/ast" ? "\0no-dot" : null),
  load: (id) => (id === "\0no-dot" ? 'export function parse() { throw new Error("a game reads no DOT"); }' : null),
};

/** Exporting a game fetches its script, so `npm run dev` serves the one that was built last. */
const serveBuiltPlayer = {
  name: "serve-built-player",
  configureServer({ middlewares }) {
    const script = new URL("../../dist/editor/player.js", import.meta.url);
    middlewares.use("/player.js", (_request, response) => response.end(readFileSync(script)));
  },
};

export default defineConfig(({ mode }) => ({
  root: fileURLToPath(new URL(".", import.meta.url)),
  // Relative addresses let the build work from any folder of any static host.
  base: "./",
  logLevel: "warn",
  plugins:
    mode === "player" ? [omitDotParser, notices({ inline: true })] : [deferDotParser, notices(), serveBuiltPlayer],
  build: { outDir: "../../dist/editor", ...(mode === "player" ? PLAYER : EDITOR) },
}));
