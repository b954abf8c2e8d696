import { request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { startEditor } from "../../../scripts/browser.js";
import { PRISM } from "../../engine/test/caves.js";
import { workspace } from "./run.js";

async function serve() {
  const place = workspace({ "a.txt": PRISM, "secret.txt": "secret" });
  const { address, stop } = await startEditor([place.path("a.txt")]);
  onTestFinished(stop);
  const { hostname, port, searchParams } = new URL(address);
  const send = (path, { headers, method = "GET", body } = {}) =>
    new Promise((resolve, reject) => {
      const all = { authorization: `Bearer ${searchParams.get("token")}`, ...headers };
      const onResponse = async (response) =>
        resolve({ status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() });
      request({ hostname, port, path, method, headers: all }, onResponse).on("error", reject).end(body);
    });
  return { ...place, hostname, port, send };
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
  }
  expect(read("a.txt")).toBe(PRISM);
});

test("no other file can be reached", async () => {
  const { send, path } = await serve();
  for (const attempt of ["/secret.txt", "/../cli/main.cjs", "/%2e%2e/cli/main.cjs", path("secret.txt")]) {
    expect((await send(attempt)).status).toBe(404);
  }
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
