import { expect, nvdaTest as test } from "utter-playwright/guidepup";

test("a test that was written for Guidepup finds the first button", async ({ page, nvda }) => {
  await page.goto(new URL("../../shop.html", import.meta.url).href);
  await nvda.navigateToWebContent();
  await nvda.perform(nvda.keyboardCommands.moveToNextButton);
  expect(await nvda.lastSpokenPhrase()).toContain("Remove sweet peas");
});
