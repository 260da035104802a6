import { expect, jawsTest, nvdaTest, voiceOverTest } from "utter-playwright/guidepup";

const PAGE = `<title>Shop</title><p>Welcome</p><nav><a href="#top">Home</a></nav><h1>Seeds</h1>
  <label>Town <input></label><p role=status id=note></p>
  <button onclick="setTimeout(() => note.textContent = 'Paid', 100)" ondblclick="document.title = 'Twice'"
    oncontextmenu="document.title = 'Menu'">Pay</button>`;

async function checkMoves(page, reader) {
  await page.setContent(PAGE);
  await reader.navigateToWebContent();
  await reader.nextLandmark();
  await reader.nextHeading();
  await reader.previousLink();
  await reader.next();
  await reader.previous();
  const log = await reader.spokenPhraseLog();
  const patterns = [/Welcome|Shop/, /Home|navigation/, /Seeds/, /Home/, /./, /Home/];
  expect(log).toEqual(patterns.map((each) => expect.stringMatching(each)));
  await reader.clearSpokenPhraseLog();
  expect([await reader.lastSpokenPhrase(), (await reader.itemTextLog()).length]).toEqual(["", log.length]);
}

nvdaTest("NVDA moves", ({ page, nvda }) => checkMoves(page, nvda));
jawsTest("JAWS moves", ({ page, jaws }) => checkMoves(page, jaws));
voiceOverTest("VoiceOver moves", ({ page, voiceOver }) => checkMoves(page, voiceOver));

voiceOverTest("an item has its name first", async ({ page, voiceOver }) => {
  await page.setContent(PAGE);
  await voiceOver.nextHeading();
  expect(await voiceOver.itemText()).toBe("Seeds heading level 1");
  expect(await voiceOver.lastSpokenPhrase()).toBe("heading level 1 Seeds");
});

nvdaTest("it types, acts, clicks and captures", async ({ page, nvda }) => {
  await page.setContent(PAGE);
  await nvda.perform(nvda.keyboardCommands.moveToNextEditField);
  await nvda.act();
  await nvda.type("Ely");
  await expect(page.getByLabel("Town")).toHaveValue("Ely");
  await nvda.press("Tab");
  await nvda.act({ capture: true });
  expect(await nvda.lastSpokenPhrase()).toBe("Paid");
  await nvda.click({ clickCount: 2, capture: false });
  await expect(page).toHaveTitle("Twice");
  await nvda.click({ button: "right" });
  await expect(page).toHaveTitle("Menu");
  const captured = await nvda.capture(() => page.evaluate("note.textContent = 'Sent'"), { capture: true });
  expect(captured).toMatchObject({ result: "Sent", spokenPhrase: expect.stringContaining("Sent") });
});

voiceOverTest("what utter lacks throws by name", async ({ voiceOver }) => {
  await expect(voiceOver.perform(voiceOver.keyboardCommands.openItemChooser)).rejects.toThrow("openItemChooser");
  await expect(voiceOver.perform({ keyCode: 53 })).rejects.toThrow("keyboardCommands");
  expect(() => voiceOver.takeCursorScreenshot()).toThrow("takeCursorScreenshot");
});
