import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig, mergeConfig, normalizePath } from "vite";
import { notices } from "../../scripts/notices.js";

/** On a busy machine the bundler would tell the user how long it took. */
const checks = { bundlerTimings: false };

const GAME_SCRIPT = new URL("../../dist/editor/player.js", import.meta.url);

/** The settings for a script that needs no other file. It is built after the served editor, into the same folder. */
function oneScript(entry, fileName) {
  return {
    emptyOutDir: false,
    lib: { entry, name: "cave", formats: ["iife"], fileName: () => fileName },
    // With this, Vite puts the style sheets inside such a script.
    cssCodeSplit: true,
    modulePreload: false,
  };
}

/** Gives the engine's reader a module of the editor's in place of a parser. That module fetches it on demand. */
function deferParser({ parser, reader, standIn }) {
  const path = normalizePath(fileURLToPath(new URL(standIn, import.meta.url)));
  return {
    name: `defer-${parser}`,
    enforce: "pre",
    resolveId: (id, importer) => (id === parser && importer.endsWith(reader) ? path : null),
  };
}

const DEFERRED_PARSERS = [
  { parser: "@ts-graphviz/ast", reader: "/dot-parse.ts", standIn: "src/storage/dot-parser.ts" },
  { parser: "saxes", reader: "/graphml-read.ts", standIn: "src/storage/xml-parser.ts" },
];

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
    middlewares.use("/player.js", (_request, response) => response.end(readFileSync(GAME_SCRIPT)));
  },
};

const OWN_SCRIPT = normalizePath(fileURLToPath(new URL("src/jobs/own-script.ts", import.meta.url)));

/** Lets one script serve as the page and as its workers, and stops the build if anything is left outside it. */
const shareOneScript = {
  name: "share-one-script",
  enforce: "pre",
  resolveId(id, importer) {
    if (id.endsWith("?worker")) return `\0worker:${basename(dirname(join(dirname(importer), id)))}`;
    // Vite would add a style sheet at the very start of the script, where a worker has no document.
    const isSheet = id.endsWith(".css") && !importer.includes(".css");
    return isSheet ? `\0sheet:${normalizePath(join(dirname(importer), id))}.js` : null;
  },
  load(id) {
    const [, worker, sheet] = /^\0(?:worker:(.*)|sheet:(.*)\.js)$/.exec(id) ?? [];
    if (worker)
      return `import { startOwnScript } from ${JSON.stringify(OWN_SCRIPT)};
        export default function () { return startOwnScript("${worker}"); }`;
    if (sheet)
      return `import textContent from ${JSON.stringify(`${sheet}?inline`)};
        document.head.append(Object.assign(document.createElement("style"), { textContent }));`;
  },
  writeBundle(_options, files) {
    const [outside] = Object.values(files).filter((file) => !file.isEntry);
    if (outside)
      this.error(`The one-file editor cannot load ${outside.fileName}. Import a worker as "./NAME.ts?worker".`);
  },
};

/** What differs between the three builds, by Vite's mode. Any other mode is the served editor. */
function settingsFor(mode) {
  if (mode === "player")
    return { plugins: [omitDotParser, notices({ inline: true })], build: oneScript("src/player.tsx", "player.js") };
  if (mode === "one-file")
    return {
      plugins: [shareOneScript, notices({ inline: true })],
      define: {
        "import.meta.env.GAME_SCRIPT": JSON.stringify(readFileSync(GAME_SCRIPT, "utf8")),
        // The zip library asks where it is, to find workers that Cave does not use.
        "import.meta.url": "undefined",
      },
      build: oneScript("src/whole-editor.ts", "whole-editor.js"),
    };
  return {
    plugins: [...DEFERRED_PARSERS.map(deferParser), notices(), serveBuiltPlayer],
    // A worker that is a module can load its parts on demand too.
    worker: { format: "es" },
    build: { emptyOutDir: true },
  };
}

export default defineConfig(({ mode }) =>
  mergeConfig(settingsFor(mode), {
    root: fileURLToPath(new URL(".", import.meta.url)),
    // Relative addresses let the build work from any folder of any static host.
    base: "./",
    logLevel: "warn",
    build: { outDir: "../../dist/editor", rolldownOptions: { checks } },
  }),
);
