import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const EDITOR = { emptyOutDir: true, license: { fileName: "licenses.md" } };

/** The script of a one-file game, which is built second, into the same folder. */
const PLAYER = {
  emptyOutDir: false,
  lib: { entry: "src/player.tsx", name: "cave", formats: ["iife"], fileName: () => "player.js" },
  rolldownOptions: {
    output: {
      postBanner: "/* Includes Preact and Preact Signals, copyright the Preact authors, under the MIT licence. */",
    },
  },
};

export default defineConfig(({ mode }) => ({
  root: fileURLToPath(new URL(".", import.meta.url)),
  // Relative addresses let the build work from any folder of any static host.
  base: "./",
  logLevel: "warn",
  build: { outDir: "../../dist/editor", ...(mode === "player" ? PLAYER : EDITOR) },
}));
