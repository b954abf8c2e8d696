// Programs written against a release keep working. Anything may be added, so the pins here never need to change.
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, workspace } from "../../packages/cli/test/run.js";
import { startEditor } from "../../scripts/browser.js";
import { classSurface, commandSurface, librarySurface } from "./surface.js";

const pinned = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

test("every released export, result field, command, flag, code and JSON field is still there", async () => {
  const today = new Set([...(await librarySurface(ROOT)), ...commandSurface(ROOT), ...classSurface(ROOT)]);
  const released = pinned("surface.txt").trimEnd().split("\n");
  expect(released.filter((fact) => !today.has(fact))).toEqual([]);
});

test("a program that uses every released type still compiles", () => {
  const user = workspace({
    "package.json": '{ "type": "module" }',
    "consumer.ts": pinned("consumer.ts"),
    "node_modules/.keep": "",
  });
  symlinkSync(ROOT, user.path("node_modules/cave"), "junction");
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2023", "consumer.ts"];
  const { status, stdout } = user.run(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), ...flags]);
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

test("the routes of `cave edit` answer as they did", async () => {
  const place = workspace({ "a.txt": "Café\r\n" });
  const { address, stop } = await startEditor([place.path("a.txt")]);
  onTestFinished(stop);
  const authorization = `Bearer ${new URL(address).searchParams.get("token")}`;
  const send = async (method, headers, body) => {
    const response = await fetch(new URL("/api/file", address), { method, headers, body });
    return { status: response.status, ...(await response.json()) };
  };
  const text = expect.any(String);
  expect(await (await fetch(address)).text()).toContain("<title>Cave</title>");
  expect(await send("GET")).toMatchObject({ status: 403, message: text });
  const got = await send("GET", { authorization });
  const base64 = Buffer.from("Café\r\n").toString("base64");
  expect(got).toMatchObject({ status: 200, file: { name: "a.txt", key: text, version: text, base64 } });

  const put = (version) => send("PUT", { authorization, ...(version && { "if-match": version }) }, "Crème\n");
  expect(await put()).toMatchObject({ status: 428, message: text });
  expect(await put("stale")).toMatchObject({ status: 412, isSaved: false, version: got.file.version });
  expect(await put(got.file.version)).toMatchObject({ status: 200, isSaved: true, version: text });
  expect(place.read("a.txt")).toBe("Crème\n");

  const keep = (headers, body) => fetch(new URL("/api/extras", address), { method: "PUT", headers, body });
  const kept = async () => (await send("GET", { authorization })).file.extras;
  expect((await keep({}, "{}")).status).toBe(403);
  expect(await kept()).toBeUndefined();
  expect(await (await keep({ authorization }, '{"version":1}')).json()).toMatchObject({ isSaved: true });
  expect(await kept()).toBe('{"version":1}');
  expect((await keep({ authorization }, "")).status).toBe(200);
  expect(await kept()).toBeUndefined();
});
