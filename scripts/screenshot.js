// Makes the README's picture of the editor.
import { launchBrowser, startEditor } from "./browser.js";
import { inRoot } from "./project.js";

const browser = await launchBrowser();
const editor = await startEditor([inRoot("caves/25.txt")]);
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 1010 }, colorScheme: "light" });
  await page.goto(editor.address);
  await page.locator(".passages").first().waitFor({ state: "attached" });
  await page.locator('[data-room="7"] .chamber').click({ force: true });
  await page.getByLabel("Pinned here").selectOption("wumpus");
  await page.getByText("Without a guess").waitFor();
  await page.screenshot({ path: inRoot("docs/images/editor.png") });
} finally {
  await browser.close();
  await editor.stop();
}
