import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";

import { UtterError } from "./process.js";

export const launchArgs = ["--remote-debugging-port=0"];

/**
 * What `utter attach` takes for the browser behind a page: its profile folder.
 * @param {import("../types").Page | string | number} page
 * @returns {Promise<string>}
 */
export async function addressOf(page) {
  if (typeof page !== "object") return String(page);
  const browser = page.context().browser();
  if (browser?.browserType().name() !== "chromium") throw new UtterError("utter hears only Chromium");
  const session = await browser.newBrowserCDPSession();
  /** @type {{processInfo: {type: string, id: number}[]}} */
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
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
