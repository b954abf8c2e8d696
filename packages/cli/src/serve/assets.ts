import { readdirSync, readFileSync } from "node:fs";
import { extname, join, sep } from "node:path";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** A file of the built editor. */
export interface Asset {
  readonly type: string;
  readonly body: Buffer;
  /** Whether its name changes with its content, so that a browser may keep it. Each job loads the worker anew. */
  readonly isHashed?: boolean;
}

/** The built editor's files by address. Requests are looked up here, so no request can name a path on disk. */
export function loadAssets(): Map<string, Asset> {
  const folder = join(__dirname, "..", "editor");
  const assets = new Map<string, Asset>();
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const type = TYPES[extname(name)];
    if (!type) continue;
    const path = `/${name.replaceAll(sep, "/")}`;
    assets.set(path, { type, body: readFileSync(join(folder, name)), isHashed: path.startsWith("/assets/") });
  }
  return assets.set("/", assets.get("/index.html") as Asset);
}
