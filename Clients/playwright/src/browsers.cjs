const { existsSync } = require("node:fs");
const { readFile } = require("node:fs/promises");

const { UtterError } = require("./process.cjs");

/** @typedef {import("../types").Browser} Browser */

/** Playwright talks to Chromium through a pipe. This opens a port beside that, for utter. */
const launchArgs = ["--remote-debugging-port=0"];

/** @type {WeakMap<Browser, string>} */
const profiles = new WeakMap();

/**
 * What names a page to `utter attach`.
 * @param {import("../types").Page | string | number} page
 * @returns {Promise<string[]>}
 */
async function argumentsFor(page) {
  if (typeof page !== "object") return [String(page)];
  const browser = page.context().browser();
  if (browser?.browserType().name() !== "chromium") throw new UtterError("utter hears only Chromium");
  const profile = profiles.get(browser) ?? (await profileOf(browser));
  profiles.set(browser, profile);
  const { targetInfo } = await ask(await page.context().newCDPSession(page), "Target.getTargetInfo");
  return [profile, "--page", targetInfo.targetId];
}

/** @type {(locator: import("../types").Locator) => Promise<unknown>} Shows utter an element. */
const pointAt = (locator) => locator.dispatchEvent("utter-point");

/**
 * @param {import("../types").CDPSession} session
 * @param {string} method
 */
async function ask(session, method) {
  const answer = await session.send(method);
  await session.detach();
  return answer;
}

/** @param {Browser} browser */
async function profileOf(browser) {
  /** @type {{processInfo: {type: string, id: number}[]}} */
  const { processInfo } = await ask(await browser.newBrowserCDPSession(), "SystemInfo.getProcessInfo");
  const folder = `/proc/${processInfo.find(({ type }) => type === "browser")?.id}`;
  const command = await readFile(`${folder}/cmdline`, "utf8");
  // Chromium may have rewritten its arguments with spaces between them.
  const profile = command.replaceAll("\0", " ").match(/--user-data-dir=(.+?)(?: --| about:blank| ?$)/)?.[1];
  if (!profile || !command.includes("--remote-debugging-port")) {
    throw new UtterError("Chromium has no port for utter; launch it with { args: launchArgs }");
  }
  // A snap has a /tmp of its own, which can be seen only through its process.
  return existsSync(`${folder}/root${profile}`) ? `${folder}/root${profile}` : profile;
}

module.exports = { argumentsFor, launchArgs, pointAt };
