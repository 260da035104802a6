const { expect, test, UtterError } = require("utter-playwright/test");

const PAY = `<h1>Shop</h1><button onclick="setTimeout(pay, 200)">Pay</button><p role=status id=note></p>
  <script>async function pay() { note.textContent = await (await fetch("pay")).text() }</script>`;

async function openShop(page) {
  await page.route("**/", (route) => route.fulfill({ contentType: "text/html", body: PAY }));
  await page.route("**/pay", (route) => setTimeout(() => route.fulfill({ body: "Card declined" }), 900));
  await page.goto("http://localhost/");
}

// These take the place of the configuration's, and the port must still be opened.
test.use({ launchOptions: { executablePath: "/usr/bin/chromium" } });

for (const [index, { page: html, says, never, fails }] of require("./phrases.json").entries()) {
  test(`a phrase is whole words and states ${index}`, async ({ page, listener }) => {
    await page.setContent(`<p>First</p>${html}`);
    const heard = await listener.move();
    const phrases = (says ?? never).map((each) => (each.startsWith("/") ? new RegExp(each.slice(1, -1)) : each));
    const judge = async () => void (await (says ? heard.says(...phrases) : heard.never(...phrases, { quiet: 0 })));
    expect(await judge().catch(({ message }) => message.split("\n"))).toEqual(fails);
  });
}

test("silence waits for a timer and for a route", async ({ page, listener }) => {
  await openShop(page);
  const heard = await listener.press("Tab", "Enter");
  await expect(Promise.resolve(heard.never("declined").never("Paid"))).rejects.toThrow("was said");
  await expect(expect(listener).not.toHaveSpoken("declined")).rejects.toThrow("was said");
});

test("an assertion that is not awaited fails the next call", async ({ page, listener }) => {
  await openShop(page);
  (await listener.press("Tab", "Enter")).never("declined");
  await expect(listener.press("Tab")).rejects.toThrow("was said");
});

test("speech from before an assertion does not answer for a later click", async ({ page, listener }) => {
  await openShop(page);
  await page.getByRole("button").click();
  await expect(listener).toHaveSpoken("Pay", "Card declined", { timeout: 20_000 });
  await expect(listener).toHaveSpoken(/declined/);
  await page.getByRole("button").click();
  await expect(expect(listener).toHaveSpoken("Card declined", { timeout: 1500 })).rejects.toThrow("was not heard");
  await expect(listener).not.toHaveSpoken();
});

test("a listener keeps to its page, and goes to a locator", async ({ context, page, listener, listen }) => {
  await openShop(page);
  const other = await context.newPage();
  await other.setContent("<h1>Seller</h1><button></button>");
  const others = await listen(other);
  expect((await listener.moveTo(page.getByRole("button"))).texts).toEqual(["Pay, button"]);
  await expect(listener).toPassAudit();
  await expect(expect(others).toPassAudit({ timeout: 0 })).rejects.toThrow("missing-label");
  await expect(others).toPassAudit({ within: other.getByRole("heading") });
  await expect(listener.press("ArowDown")).rejects.toThrow(UtterError);
});

test("speech of an earlier action does not answer for the latest", async ({ page, listener }) => {
  await page.setContent("<h1>Shop</h1><button>Open</button><input type=password aria-label=Word>");
  await listener.press("Tab");
  await listener.press("Enter");
  await expect(expect(listener).toHaveSpoken("Open", { timeout: 200 })).rejects.toThrow("was not heard");
  await expect(listener).not.toHaveSpoken();
  expect(() => expect(listener).toHaveSpoken(page.getByRole("button"))).toThrow("phrases");
  await listener.press("Tab", "q");
  expect(listener.session.transcript).toContain("Press •");
});

test("each click and address of the driver's starts afresh, and no redirect does", async ({ page, listener }) => {
  await openShop(page);
  await listener.press("Nokey").catch(() => {});
  await page.getByRole("button").click();
  await expect(page.getByRole("status")).toHaveText("Card declined", { timeout: 20_000 });
  await page.getByRole("heading").click();
  await expect(listener).not.toHaveSpoken("declined");
  await listener.during(() => page.evaluate("note.textContent = 'Sent'; setTimeout(() => (location = '/?2/'), 200)"));
  await page.waitForURL(/2/);
  await expect(expect(listener).not.toHaveSpoken("Sent")).rejects.toThrow("was said");
  await page.reload();
  await expect(listener).not.toHaveSpoken("Sent");
  expect(() => expect(listener).toPassAudit(page.getByRole("button"))).toThrow("within");
});
