import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  // Relative addresses let the build work from any folder of any static host.
  base: "./",
  logLevel: "warn",
  build: { outDir: "../../dist/editor", emptyOutDir: true, license: { fileName: "licenses.md" } },
});
