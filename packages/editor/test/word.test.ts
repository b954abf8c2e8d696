import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { editing } from "./browser.js";

const DOCUMENT = readFileSync(new URL("../../classroom/test/documents/pandoc.docx", import.meta.url));

test("the cave in a Word document opens, and is saved as a text file", async () => {
  const { page, place } = await editing(DOCUMENT, {
    name: "ada.docx",
    beforeLoad: () => {
      window.showSaveFilePicker = undefined;
    },
  });
  await page.getByText("This is the cave from ada.docx").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("ControlOrMeta+s")]);
  expect(download.suggestedFilename()).toBe("ada.txt");
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^6 1 1\n.*The walls glitter.\n$/s);
  expect(readFileSync(place.path("ada.docx"))).toEqual(DOCUMENT);
});
