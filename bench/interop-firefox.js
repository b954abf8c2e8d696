// Does the editor's main jobs in Firefox, both served and as one file from disk, over WebDriver BiDi.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { startEditor } from "../scripts/browser.js";
import { cave, notMeasured, report, run, scratch } from "./measure.js";

/** Playwright needs a Firefox of its own. This drives any, but brings 80 packages, so it is fetched for this check alone. */
const DRIVER = "puppeteer-core@24.43.1";

const FOUR_ROOMS = "4 1 0\n1 2 3 4\nMoss.\n2 1 3 4\nBones.\n3 1 2 4\nMud.\n4 1 2 3\nIce.\n";

const WITH_TYPO = FOUR_ROOMS.replace("4 1 2 3", "4 1 2 33");

/** The jobs in order, by name. Each throws if it does not come out right. `path` is where a save should arrive. */
function jobsOn(page, address, path) {
  const click = (words) => page.locator(`button::-p-text(${words})`).click();
  const sees = (words) => page.waitForFunction((text) => document.body.textContent.includes(text), {}, words);
  const hasRooms = (rooms) =>
    page.waitForFunction((n) => document.querySelectorAll("[data-room]").length === n, {}, rooms);
  async function chord(key) {
    await page.keyboard.down("Control");
    await page.keyboard.press(key);
    await page.keyboard.up("Control");
  }
  return {
    async "opens a file"() {
      await page.goto(address);
      await hasRooms(4);
      await sees("1 error");
    },
    async "fixes a typo, and works out the odds"() {
      await page.locator("button[title^='Fix:']").click();
      await sees("Valid cave");
      await sees("Winnable");
    },
    async "describes a room"() {
      const { x, y, width, height } = await (await page.$('[data-room="2"] .chamber')).boundingBox();
      await page.mouse.click(x + width / 2, y + height / 2);
      await page.locator(".panel-details textarea").click();
      await chord("a");
      await page.keyboard.type("Old bones.");
    },
    async "takes typing in Source"() {
      await click("Source");
      await page.locator(".cm-line::-p-text(Moss.)").click();
      await page.keyboard.press("End");
      await page.keyboard.type(" Ferns.");
      await sees("Moss. Ferns.");
    },
    async "saves just those edits"() {
      await chord("s");
      const wanted = FOUR_ROOMS.replace("Bones.", "Old bones.").replace("Moss.", "Moss. Ferns.");
      const saved = () => (existsSync(path) ? readFileSync(path, "utf8") : "no file");
      for (let tries = 0; tries < 100 && saved() !== wanted; tries++) await pause(100);
      if (saved() !== wanted) throw new Error(JSON.stringify(saved()));
    },
    async "plays a turn"() {
      await page.locator(".top .primary").click();
      await page.locator("button::-p-text(Move to)").click();
      await page.waitForSelector("[role=log] p:nth-of-type(2)");
      await click("Back to design");
    },
    async "shares a link that opens the cave"() {
      await click("File");
      await click("Share a link");
      const link = await (await page.waitForSelector("dialog input")).evaluate((input) => input.value);
      const stranger = await (await page.browser().createBrowserContext()).newPage();
      await stranger.goto(address.startsWith("file:") ? address + link.slice(link.indexOf("#")) : link);
      await stranger.setViewport({ width: 390, height: 844 });
      await stranger.locator("button::-p-text(Source)").click();
      await stranger.waitForSelector(".cm-line::-p-text(Moss. Ferns.)");
    },
  };
}

async function doJobs(browser, title, address, path) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  for (const [name, job] of Object.entries(jobsOn(page, address, path))) {
    await job().catch(({ message }) => errors.push(message));
    report(`${title} ${name}`, errors.join(" "), "", errors.length === 0);
    if (errors.length > 0) break;
  }
}

async function servedAndFromDisk(browser) {
  const path = scratch("firefox.txt");
  writeFileSync(path, WITH_TYPO);
  cave(["edit", path, "-o", scratch("firefox.html")]);
  const { address, stop } = await startEditor([path]);
  await doJobs(browser, "Firefox", address, path).finally(stop);
  const onDisk = pathToFileURL(scratch("firefox.html")).href;
  await doJobs(browser, "Firefox, from disk,", onDisk, scratch("downloads/firefox.txt"));
}

/** Reports each job in turn, up to the first that fails. */
export async function firefox() {
  const executablePath = ["firefox-esr", "firefox"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) return notMeasured("The editor in Firefox", "firefox-esr");
  const flags = ["--silent", "--ignore-scripts", "--no-audit", "--prefer-offline", "--prefix", scratch("driver")];
  // `run` would drop NODE_EXTRA_CA_CERTS, which npm needs behind a proxy.
  if (run("npm", ["install", DRIVER, ...flags], { env: process.env }).status !== 0)
    return notMeasured("The editor in Firefox", "npm, with a network");
  mkdirSync(scratch("downloads"));
  const { launch } = createRequire(scratch("driver/index.js"))("puppeteer-core");
  const browser = await launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": scratch("downloads") },
  });
  return servedAndFromDisk(browser).finally(() => browser.close());
}
