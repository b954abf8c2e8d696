// Vite's settings for each bundle in dist/.
import { readFileSync } from "node:fs";
import { notices } from "./notices.js";
import { inRoot, root } from "./project.js";

const { dependencies } = JSON.parse(readFileSync(inRoot("package.json"), "utf8"));

/** Bundles `entry` for Node, together with every package that it imports except the `external` ones. */
function forNode({ entry, outDir, external = [], alias, output }) {
  return {
    configFile: false,
    root,
    logLevel: "warn",
    plugins: [notices()],
    ssr: { noExternal: true, external },
    resolve: { alias },
    build: { ssr: entry, outDir, target: "node20", rolldownOptions: { checks: { bundlerTimings: false }, output } },
  };
}

/** The order matters: the editor's build empties the folder of the last two, and the whole editor holds the game. */
export const BUNDLES = {
  engine: forNode({
    entry: "packages/engine/src/index.ts",
    outDir: "dist/engine",
    external: Object.keys(dependencies),
  }),
  // The command is CommonJS with its libraries inside, because Node starts that fastest.
  command: forNode({
    entry: "packages/cli/src/launch.ts",
    outDir: "dist/cli",
    // This package's default build hides its imports from bundlers.
    alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
    output: {
      format: "cjs",
      entryFileNames: "cave.cjs",
      chunkFileNames: "[name]-[hash].cjs",
      dynamicImportInCjs: false,
      comments: false,
      // Node reads a short ASCII script fastest. Functions keep their names, for the stack that CAVE_DEBUG shows.
      minify: { compress: true, mangle: { keepNames: true }, codegen: { asciiOnly: true } },
    },
  }),
  editor: { configFile: inRoot("packages/editor/vite.config.js") },
  game: { configFile: inRoot("packages/editor/vite.config.js"), mode: "player" },
  wholeEditor: { configFile: inRoot("packages/editor/vite.config.js"), mode: "one-file" },
};
