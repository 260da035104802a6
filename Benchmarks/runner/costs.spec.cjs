// What utter adds to a test under Playwright Test, beside Playwright's own `toMatchAriaSnapshot`.
const { expect, test } = require("../../Clients/playwright/src/test.cjs");

const ROUNDS = 40;
const section = (/** @type {unknown} */ _, /** @type {number} */ n) =>
  `<section><h2>Bed ${n}</h2><p>Sown in spring, <a href="#${n}">notes</a></p><button>Water</button></section>`;
const PAGE = `<title>Garden</title><main>${Array.from({ length: ROUNDS + 1 }, section).join("")}</main>`;

/** @type {(name: string, work: (round: number) => Promise<unknown>) => Promise<void>} */
async function measure(name, work) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    await work(round);
    times.push(performance.now() - start);
  }
  console.log(`${name}: ${times.sort((a, b) => a - b)[ROUNDS / 2].toFixed(1)} ms`);
}

test.use({ utterFlags: ["--style", "nvda"] });

test("costs", async ({ context, page, listen }) => {
  const blanks = await Promise.all(Array.from({ length: ROUNDS }, () => context.newPage()));
  await measure("the fixture's start", async (round) => (await listen(blanks[round])).close());
  for (const blank of blanks) await blank.close();

  const listener = await listen(page);
  await page.setContent(PAGE);
  await measure("press h, and says", async (round) => (await listener.press("h")).says(`Bed ${round + 1}`));
  await listener.press("Control+Home");
  await measure("press h, and toHaveSpoken", async (round) => {
    await listener.press("h");
    await expect(listener).toHaveSpoken(`Bed ${round + 1}`);
  });
  await listener.press("Control+Home");
  await measure("press Tab, and says", async () => (await listener.press("Tab")).says(/link|button/));
  await measure("Playwright's press of Tab", () => page.keyboard.press("Tab"));
  await measure("toMatchAriaSnapshot", () => expect(page.getByRole("main")).toMatchAriaSnapshot("- heading \"Bed 1\""));
});
