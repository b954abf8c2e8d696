import { ensureBrowser } from "../scripts/browser.js";

// Runs once before all test files, so that they do not each try to install a browser.
export function setup() {
  ensureBrowser({ preferShell: true });
}
