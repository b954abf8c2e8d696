import { timingSafeEqual } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage, RequestListener } from "node:http";
import { extname, join, sep } from "node:path";
import { type EditedFile, keep, MAX_EDITED_BYTES, MAX_KEPT_BYTES, readKept, type Shelf } from "./edited-file.js";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** A file of the built editor. */
interface Asset {
  readonly type: string;
  readonly body: Buffer;
  /** Whether its name changes with its content, so that a browser may keep it. Each job loads the worker anew. */
  readonly isHashed?: boolean;
}

/** The built editor's files by address. Requests are looked up here, so no request can name a path on disk. */
function loadAssets(): Map<string, Asset> {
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

interface Reply extends Asset {
  readonly status: number;
}

const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
};

function json(status: number, value: object): Reply {
  return { status, type: "application/json", body: Buffer.from(JSON.stringify(value)) };
}

function refusal(status: number, message: string): Reply {
  return json(status, { message });
}

/** Another site can reach a local port, directly or by DNS rebinding. Origin and Host show both cases. */
function isFromOwnPage({ headers, socket }: IncomingMessage): boolean {
  const isOwnHost = ["127.0.0.1", "localhost"].some((name) => headers.host === `${name}:${socket.localPort}`);
  return isOwnHost && (headers.origin === undefined || headers.origin === `http://${headers.host}`);
}

function hasToken({ headers }: IncomingMessage, token: string): boolean {
  const [given, wanted] = [Buffer.from(headers.authorization ?? ""), Buffer.from(`Bearer ${token}`)];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}

async function bodyOf(request: IncomingMessage, mostBytes: number): Promise<Buffer | undefined> {
  return Number(request.headers["content-length"]) <= mostBytes ? Buffer.concat(await request.toArray()) : undefined;
}

const SHELVES = new Map<string, Shelf>([
  ["/api/extras", "extras"],
  ["/api/saved", "saved"],
]);

async function store(request: IncomingMessage, file: EditedFile, shelf: Shelf): Promise<Reply> {
  const body = await bodyOf(request, MAX_KEPT_BYTES);
  if (!body) return refusal(413, "the cave is too large to store");
  await keep(shelf, file.path, body);
  return json(200, { isSaved: true });
}

async function save(request: IncomingMessage, file: EditedFile): Promise<Reply> {
  const version = request.headers["if-match"];
  if (version === undefined) return refusal(428, "the request needs an If-Match header with the file's version");
  const body = await bodyOf(request, MAX_EDITED_BYTES);
  if (!body) return refusal(413, "the cave is too large to save");
  const written = await file.write(body, version);
  return json(written.isSaved ? 200 : 412, written);
}

/** Answers the editor's requests: its own files to anyone on this machine, and the cave only with the token. */
export function answerRequests(file: EditedFile | undefined, token: string): RequestListener {
  const assets = loadAssets();
  const answer = async (request: IncomingMessage): Promise<Reply> => {
    if (!isFromOwnPage(request)) return refusal(403, "only the editor's own page may use this server");
    const [path] = (request.url ?? "").split("?");
    const shelf = SHELVES.get(path);
    if (path !== "/api/file" && !shelf) {
      const asset = request.method === "GET" || request.method === "HEAD" ? assets.get(path) : undefined;
      return asset ? { status: 200, ...asset } : refusal(404, "there is nothing here");
    }
    if (!hasToken(request, token))
      return refusal(403, "this page is from another run of `cave edit`; open the address that it printed");
    if (request.method === "GET" && path === "/api/file")
      return json(200, {
        file: file && { ...file.read(), extras: readKept("extras", file.path), saved: readKept("saved", file.path) },
      });
    if (request.method !== "PUT" || !file) return refusal(405, "the server does not support this request");
    return shelf ? store(request, file, shelf) : save(request, file);
  };
  return async (request, response) => {
    const { status, type, body, isHashed } = await answer(request).catch((error: Error) => refusal(500, error.message));
    const lasting = isHashed && { "cache-control": "max-age=86400, immutable" };
    response.writeHead(status, { ...HEADERS, ...lasting, "content-type": type }).end(body);
  };
}
