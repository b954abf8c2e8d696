// The editor's first load, both served and as one file, and its frame rate with a large cave.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { launchBrowser, startEditor } from "../scripts/browser.js";
import { inRoot } from "../scripts/project.js";
import { cave, median, report, scratch } from "./measure.js";

const browser = await launchBrowser();

async function withEditor(file, measure) {
  const editor = await startEditor([file]);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  try {
    return await measure(page, editor.address);
  } finally {
    await page.close();
    await editor.stop();
  }
}

const laidOut = (page) =>
  page.waitForFunction(() => document.querySelector(".passages") && performance.now(), null, { timeout: 120_000 });

async function firstLoad(page, address) {
  // The browser keeps the worker's script, so an address counts once.
  const addresses = new Set();
  page.on("response", (response) => addresses.add(response.url()));
  await page.goto(address);
  const milliseconds = await (await laidOut(page)).jsonValue();
  const sizes = [...addresses].map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length);
  return { milliseconds, kilobytes: (await Promise.all(sizes)).reduce((sum, size) => sum + size) / 1000 };
}

const session = await browser.newBrowserCDPSession();

/** The seconds of CPU time that all the browser's processes have used. */
async function cpuTime() {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, each) => sum + each.cpuTime, 0);
}

/** Frames a second, and milliseconds of CPU time a frame, while the pointer is held down and moves on every frame. */
async function dragRate(page, { button, ...start }) {
  await page.mouse.move(start.x, start.y);
  await page.mouse.down({ button });
  const cpuBefore = await cpuTime();
  const rate = await page.evaluate(async ({ x, y }) => {
    const began = performance.now();
    for (let frame = 0; frame < 180; frame++) {
      const at = { clientX: x + 90 * Math.sin(frame / 15), clientY: y + 60 * Math.sin(frame / 10) };
      document
        .getElementById("map")
        .dispatchEvent(new PointerEvent("pointermove", { ...at, pointerId: 1, pointerType: "mouse" }));
      await new Promise(requestAnimationFrame);
    }
    return 180_000 / (performance.now() - began);
  }, start);
  const cpu = (1000 * ((await cpuTime()) - cpuBefore)) / 180;
  await page.mouse.move(start.x + 60, start.y);
  await page.mouse.up({ button });
  return { rate, cpu };
}

const loads = [];
for (let run = 0; run < 5; run++) loads.push(await withEditor(inRoot("caves/25.txt"), firstLoad));
const [milliseconds, kilobytes] = ["milliseconds", "kilobytes"].map((key) => median(loads.map((load) => load[key])));
report("first map, laid out, caves/25.txt", `${milliseconds.toFixed(0)} ms`, "≤ 1 s", milliseconds <= 1000);
report("first load, gzipped, worker included", `${kilobytes.toFixed(0)} kB`, "< 220 kB", kilobytes < 220);

async function firstMapFromDisk(path) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, offline: true });
  await page.goto(pathToFileURL(path).href);
  const milliseconds = await (await laidOut(page)).jsonValue();
  await page.close();
  return milliseconds;
}

const { size } = statSync(inRoot("dist/cave-editor.html"));
report("the one-file editor", `${(size / 1e6).toFixed(2)} MB`, "< 2 MB", size < 2e6);
cave(["edit", inRoot("caves/25.txt"), "-o", scratch("25.html")]);
const fromDisk = [];
for (let run = 0; run < 5; run++) fromDisk.push(await firstMapFromDisk(scratch("25.html")));
report("its first map, from disk", `${median(fromDisk).toFixed(0)} ms`, "≤ 1.5 s", median(fromDisk) <= 1500);

/** A laid-out random cave in which every room has a name, and one of eight areas. */
function namedCave(size) {
  const path = scratch(`${size}.json`);
  cave(["generate", "--rooms", size, "--seed", 1, "-o", scratch("plain.txt")]);
  cave(["layout", scratch("plain.txt"), "--seed", 1, "-o", path]);
  const plain = JSON.parse(readFileSync(path, "utf8"));
  const rooms = plain.rooms.map((room) => ({ ...room, name: `Hall ${room.id}`, area: `Deck ${room.id % 8}` }));
  writeFileSync(path, JSON.stringify({ ...plain, rooms }));
  return path;
}

/** Drags room 500 and then the view, and checks that each did move. */
async function reportDrags(page, what, targets) {
  const ring = () => page.locator(".ring").boundingBox();
  const measure = async (name, start, target) => {
    const before = await ring();
    const { rate, cpu } = await dragRate(page, start);
    if (Math.abs((await ring()).x - before.x) < 10) throw new Error(`Dragging ${name} moved nothing.`);
    const figure = `${rate.toFixed(0)} frames/s, ${cpu.toFixed(1)} ms of CPU a frame`;
    report(`dragging ${name}, ${what}`, figure, `≥ ${target}`, rate >= target);
  };
  const { x, y, width, height } = await ring();
  await measure("a room", { x: x + width / 2, y: y + height / 2 }, targets.room);
  // The middle button drags the view, whatever is under the pointer.
  await measure("the view", { x: 400, y: 400, button: "middle" }, targets.view);
}

for (const [size, targets] of [
  [1000, { room: 50, view: 55 }],
  [5000, { room: 45, view: 45 }],
]) {
  await withEditor(namedCave(size), async (page, address) => {
    await page.goto(address);
    await laidOut(page);
    await page.getByRole("searchbox").fill("500");
    await page.locator(".room-name").first().waitFor();
    await reportDrags(page, `${size.toLocaleString("en")} rooms, names showing`, targets);
    await page.getByRole("button", { name: "Show the whole cave" }).click();
    await reportDrags(page, `${size.toLocaleString("en")} rooms, all in view`, targets);
  });
}

cave(["generate", "--grid", "50x50", "--pit-chance", 0, "--seed", 1, "-o", scratch("50.json")]);
await withEditor(scratch("50.json"), async (page, address) => {
  await page.goto(address);
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByText("At (0, 0)").first().waitFor();
  const rate = await page.evaluate(async () => {
    const began = performance.now();
    const row = (key) => [...Array(49).fill(key), "ArrowUp"];
    for (const key of [...row("ArrowRight"), ...row("ArrowLeft"), ...row("ArrowRight")]) {
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      await new Promise(requestAnimationFrame);
    }
    return 150_000 / (performance.now() - began);
  });
  await page.getByRole("heading", { name: "At (49, 3)" }).waitFor();
  report("walking a 50×50 world, a step a frame", `${rate.toFixed(0)} frames/s`, "≥ 30, a held key's rate", rate >= 30);
});
await browser.close();
