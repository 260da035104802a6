import { expect, test } from "utter-playwright/test";

test.use({ utterFlags: ["--style", "nvda"] });
test.beforeEach(({ page }) => page.goto(new URL("../../shop.html", import.meta.url).href));

test("the basket reads well", async ({ page, listener }) => {
  await expect(listener).toMatchSpokenSnapshot({ within: page.getByRole("main") });
  await expect(listener).toPassAudit();
});

test("a listener can pay by keys alone", async ({ listener }) => {
  (await listener.press("e")).says("Email", "edit");
  await listener.press("Enter");
  await listener.type("pea@example.com");
  await listener.press("Enter");
  await expect(listener).toHaveSpoken(/Paid \$\d/);
  await expect(listener).not.toHaveSpoken("Enter an address");
});
