import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchBrowser, startEditor } from "../../../scripts/browser.js";
import { ROOT, workspace } from "../../cli/test/run.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

const browser = await launchBrowser({ preferShell: true });
afterAll(() => browser.close());

export const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 25 });

/** A page with the ways in which a user acts on it. */
function userOf(page) {
  const button = (name) => page.getByRole("button", { name, exact: typeof name === "string" });
  const sourceBox = page.getByRole("textbox", { name: "Source" });
  const user = {
    page,
    button,
    async click(name) {
      await button(name).click();
      if (name === "Play") await page.getByLabel("Play is loading").waitFor({ state: "detached" });
    },
    sees: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async menu(item) {
      await user.click("File");
      await page.getByRole("menuitem", { name: item }).click();
    },
    async settled() {
      await page.locator("#map").waitFor();
      await page.locator(".progress").waitFor({ state: "detached" });
    },
    rooms: () => page.locator("[data-room]").count(),
    async at(room, part = ".chamber") {
      const { x, y, width, height } = await page.locator(`[data-room="${room}"] ${part}`).first().boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    },
    async clickRoom(room) {
      const { x, y } = await user.at(room);
      await page.mouse.click(x, y);
    },
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await page.mouse.up();
    },
    async download(item) {
      const [file] = await Promise.all([page.waitForEvent("download"), user.menu(item)]);
      return readFileSync(await file.path());
    },
    cave: async () => JSON.parse(await user.download("Download as JSON")),
    async open(name, content) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), user.menu("Open a file")]);
      await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
    },
    /** The text in Source, which must be open. Only the lines in sight are in the page, so the view is asked. */
    source: () => sourceBox.evaluate((box) => box.cmTile.root.view.state.doc.toString()),
    /** Replaces the text in Source, which must be open, as a paste would. */
    async typeSource(text) {
      await sourceBox.press("ControlOrMeta+a");
      await (text ? page.keyboard.insertText(text) : user.press("Delete"));
    },
    async violations() {
      if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(AXE);
      // Every rule still runs, but axe does not describe the many elements that pass.
      const violations = await page.evaluate(
        async () => (await globalThis.axe.run({ resultTypes: ["violations"] })).violations,
      );
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
  };
  return user;
}

/** A fresh browser profile. Any uncaught error, and any request to another origin, fails the test. */
export async function profile(options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
  context.setDefaultTimeout(20_000);
  // A test cannot work the browser's own pickers, so pages open and save as they do in Firefox and Safari.
  await context.addInitScript("delete window.showOpenFilePicker; delete window.showSaveFilePicker");
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const visit = async (address, beforeLoad) => {
    const page = await context.newPage();
    page.on("request", (request) => {
      if (/^http/.test(request.url()) && new URL(request.url()).origin !== new URL(address).origin)
        faults.push(request.url());
    });
    if (beforeLoad) await page.addInitScript(beforeLoad);
    await page.goto(address);
    const user = userOf(page);
    await user.settled();
    return user;
  };
  return { context, visit };
}

/** Runs `cave edit` on a file with this content, and opens it. */
export async function editing(content, { name = "cave.txt", beforeLoad, ...options } = {}) {
  const place = workspace(content === undefined ? {} : { [name]: content });
  const { address, stop } = await startEditor([place.path(name)]);
  onTestFinished(stop);
  const { context, visit } = await profile(options);
  return {
    ...(await visit(address, beforeLoad)),
    place,
    address,
    stop,
    context,
    visit,
    onDisk: () => place.read(name),
  };
}

/** Serves the built editor from a subfolder, as a plain static host would. */
export async function staticHost() {
  const server = createServer((request, response) => {
    const name = request.url.replace(/^\/caves\//, "") || "index.html";
    if (!TYPES[extname(name)]) return response.writeHead(404).end();
    return response
      .writeHead(200, { "content-type": TYPES[extname(name)] })
      .end(readFileSync(join(ROOT, "dist/editor", name)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/caves/`;
}
