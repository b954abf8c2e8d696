import { readdirSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { startEditor } from "../../../scripts/browser.js";
import { PRISM } from "../../engine/test/caves.js";
import { workspace } from "./run.js";
import { exceptOnWindows } from "./systems.js";

async function serve(name = "a.txt", place = workspace({ "a.txt": PRISM, "secret.txt": "secret" }), state = "state") {
  const { address, stop } = await startEditor([place.path(name)], { stateHome: place.path(state) });
  onTestFinished(stop);
  const { hostname, port, searchParams } = new URL(address);
  const send = (path, { headers, method = "GET", body } = {}) =>
    new Promise((resolve, reject) => {
      const all = { authorization: `Bearer ${searchParams.get("token")}`, ...headers };
      const onResponse = async (response) =>
        resolve({
          status: response.statusCode,
          caching: response.headers["cache-control"],
          text: Buffer.concat(await response.toArray()).toString(),
        });
      request({ hostname, port, path, method, headers: all }, onResponse).on("error", reject).end(body);
    });
  const keep = async (body) => (await send("/api/extras", { method: "PUT", body })).status;
  const kept = async () => JSON.parse((await send("/api/file")).text).file.extras;
  return { ...place, hostname, port, send, keep, kept };
}

test("the server is on loopback, and refuses a foreign Host, a foreign Origin and a wrong token", async () => {
  const { send, hostname, port, read } = await serve();
  expect(hostname).toBe("127.0.0.1");
  const { version } = JSON.parse((await send("/api/file")).text).file;
  for (const headers of [
    { host: `other.example:${port}` },
    { origin: "http://other.example" },
    { origin: "null" },
    { authorization: "Bearer 0" },
  ]) {
    expect((await send("/api/file", { headers })).status).toBe(403);
    expect(
      (await send("/api/file", { method: "PUT", body: "x", headers: { "if-match": version, ...headers } })).status,
    ).toBe(403);
    expect((await send("/api/extras", { method: "PUT", body: "x", headers })).status).toBe(403);
  }
  expect(read("a.txt")).toBe(PRISM);
});

test("of several saves that arrive together from one version, only one is written", async () => {
  const { send, read } = await serve();
  const headers = { "if-match": JSON.parse((await send("/api/file")).text).file.version };
  const bodies = ["a", "b", "c", "d"];
  const replies = await Promise.all(bodies.map((body) => send("/api/file", { method: "PUT", body, headers })));
  expect(bodies.filter((_, index) => replies[index].status === 200)).toEqual([read("a.txt")]);
});

test("no other file can be reached", async () => {
  const { send, path } = await serve();
  for (const attempt of ["/secret.txt", "/../cli/cave.cjs", "/%2e%2e/cli/cave.cjs", path("secret.txt")]) {
    expect((await send(attempt)).status).toBe(404);
  }
});

test("a browser may keep the editor's scripts, but never the page or the cave", async () => {
  const { send } = await serve();
  const page = await send("/");
  expect([page.caching, (await send("/api/file")).caching]).toEqual(["no-store", "no-store"]);
  expect((await send(page.text.match(/\/assets\/[^"]+/)[0])).caching).toContain("immutable");
});

test("a save must name the version that it replaces", async () => {
  const { send, read } = await serve();
  const put = (version) =>
    send("/api/file", { method: "PUT", body: "new", headers: version ? { "if-match": version } : {} });
  expect((await put()).status).toBe(428);
  const refused = await put("stale");
  expect([refused.status, read("a.txt")]).toEqual([412, PRISM]);
  expect([(await put(JSON.parse(refused.text).version)).status, read("a.txt")]).toEqual([200, "new"]);
});

test("a port that is in use is a bad call", async () => {
  const { cave, port } = await serve();
  expect(cave(`edit --no-open --port ${port}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("another program"),
  });
});

test("extras come back for the same file by any name, even one made later, and for no other", async () => {
  const first = await serve("new.txt");
  expect([await first.kept(), await first.keep("Höhle"), await first.kept()]).toEqual([undefined, 200, "Höhle"]);
  symlinkSync(first.path("."), first.path("linked"), "junction");
  const second = await serve("linked/new.txt", first);
  expect(await second.kept()).toBe("Höhle");
  writeFileSync(first.path("new.txt"), PRISM);
  expect([await second.kept(), await (await serve("a.txt", first)).kept()]).toEqual(["Höhle", undefined]);
  expect([await second.keep(""), await first.kept()]).toEqual([200, undefined]);
});

exceptOnWindows("files have no modes there")("extras are private", async () => {
  const { keep, path } = await serve();
  await keep("mine");
  const folder = path("state/cave/extras");
  const modes = [folder, `${folder}/${readdirSync(folder)[0]}`].map((each) => statSync(each).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600]);
});

test("extras are bounded in size and number", async () => {
  const { keep, kept, path, send } = await serve();
  await keep("mine");
  const folder = path("state/cave/extras");
  const tooLong = { "content-length": 4 * 2 ** 20 + 1, connection: "close" };
  expect((await send("/api/extras", { method: "PUT", headers: tooLong })).status).toBe(413);
  for (let index = 0; index < 510; index++) {
    const old = `${folder}/${`${index}`.padStart(64, "0")}`;
    writeFileSync(old, "old");
    utimesSync(old, index, index);
  }
  await keep("newer");
  expect([readdirSync(folder).length, await kept()]).toEqual([500, "newer"]);
});

test("a state folder that cannot be written is an answer, and the file is still served", async () => {
  const { keep, kept } = await serve("a.txt", undefined, "secret.txt");
  expect([await keep("x"), await kept()]).toEqual([500, undefined]);
});
