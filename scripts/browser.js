// Finds or fetches a Chromium, for the browser tests, the benchmark and the screenshot.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { inRoot } from "./project.js";

const SHELLS_ON_PATH = ["chromium-headless-shell", "chrome-headless-shell"];
const ON_PATH = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const ON_MAC = ["Google Chrome", "Chromium", "Microsoft Edge"].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);
const ON_WINDOWS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
const WINDOWS_FOLDERS = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"];

function findBrowser(preferShell) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return [
    process.env.CAVE_BROWSER,
    ...[...(preferShell ? SHELLS_ON_PATH : []), ...ON_PATH].flatMap((name) =>
      folders.map((folder) => join(folder, name)),
    ),
    ...ON_MAC,
    ...WINDOWS_FOLDERS.flatMap((name) =>
      process.env[name] ? ON_WINDOWS.map((path) => join(process.env[name], path)) : [],
    ),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

function attempt(command, args) {
  spawnSync(command, args, {
    stdio: ["ignore", 2, 2],
    timeout: 900_000,
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}

/**
 * The path of a Chrome, Chromium or Edge. If there is none it gets one, or fails with the line to run.
 * `preferShell` asks for Chromium's headless shell, which builds no window around a page and so opens one much sooner.
 */
export function ensureBrowser({ preferShell = false } = {}) {
  const find = () => findBrowser(preferShell);
  // Debian's package comes first where it may be installed, since it brings the libraries that it needs.
  if (!find() && process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    const name = preferShell ? "chromium-headless-shell" : "chromium";
    attempt("sh", [
      "-c",
      `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${name} fonts-dejavu-core`,
    ]);
  }
  if (!find()) attempt(process.execPath, [inRoot("node_modules/playwright-core/cli.js"), "install", "chromium"]);
  const path = find();
  if (!path)
    throw new Error("No Chrome, Chromium or Edge was found. Run: npx playwright-core install --with-deps chromium");
  return path;
}

/** Starts the browser that `ensureBrowser` gives for these options. */
export function launchBrowser(options) {
  return chromium.launch({ executablePath: ensureBrowser(options), args: ["--disable-quic"] });
}

let scratchState;

/** One state folder for all the editors that this process starts, so that none writes to the user's own. */
function scratchStateHome() {
  if (!scratchState) {
    scratchState = mkdtempSync(join(tmpdir(), "cave-state-"));
    process.once("exit", () => rmSync(scratchState, { recursive: true, force: true }));
  }
  return scratchState;
}

/** Starts `cave edit` on a free port. Returns its address, and a way to stop it. */
export async function startEditor(
  args = [],
  { command = inRoot("dist/cli/cave.cjs"), port = 0, stateHome = scratchStateHome() } = {},
) {
  const server = spawn(process.execPath, [command, "edit", ...args, "--port", `${port}`, "--no-open"], {
    stdio: ["ignore", "pipe", "ignore"],
    // The server needs no certificates, and Node would read them all as it starts.
    env: { ...process.env, XDG_STATE_HOME: stateHome, NODE_EXTRA_CA_CERTS: undefined },
  });
  const exited = once(server, "exit");
  const [output] = await Promise.race([once(server.stdout, "data"), exited]);
  if (!Buffer.isBuffer(output)) throw new Error(`cave edit ended with status ${output}`);
  const stop = () => {
    server.kill();
    return exited;
  };
  return { address: output.toString().trim(), stop };
}
