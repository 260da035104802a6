import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { launchArgs, listen, UtterError } from "utter-playwright";

// As `import { chromium } from "playwright-core"`, but it also looks in NODE_PATH.
const { chromium } = createRequire(import.meta.url)("playwright-core");

async function openShop(t) {
  const browser = await chromium.launch({ executablePath: "/usr/bin/chromium", args: launchArgs });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const listener = await listen(page, { snapshots: fileURLToPath(new URL("spoken", import.meta.url)) });
  t.after(() => listener.close());
  await page.goto(new URL("../../shop.html", import.meta.url).href);
  return { page, listener };
}

test("a bad address is explained, and a good one is paid with", async (t) => {
  const { page, listener } = await openShop(t);
  await listener.assertScreen("basket", { within: "main" });

  const heard = await listener.during(() => page.getByRole("button", { name: "Pay" }).click());
  await heard.says("Email", "invalid", "Enter an address with an @").never("Paid");

  await page.getByLabel("Email").fill("pea@example.com");
  await listener.during(() => page.keyboard.press("Enter"), { until: "Paid $4.50" });
});

test("removing asks first", async (t) => {
  const { page, listener } = await openShop(t);
  assert.deepEqual((await listener.move({ by: "control" })).texts, ["Remove sweet peas, button"]);
  (await listener.activate()).says("dialog", "Your basket will be empty", "Keep, button");
  await page.keyboard.press("Escape");
  await listener.assertFlow("removing");
});

test("a page that is busy, or says too much, gets no verdict", async (t) => {
  const { page, listener } = await openShop(t);
  const flood = "for (let n = 0; n < 5000; n++) document.ariaNotify(`Offer ${n}`)";
  const heard = await listener.during(() => page.evaluate(flood));
  assert.throws(() => heard.never("Paid"), UtterError);

  await page.evaluate("document.querySelector('main').ariaBusy = true");
  await assert.rejects(listener.assertScreen("basket", { within: "main" }), /no verdict/);
});
