import type * as Playwright from "playwright/test";

import type { Listener, Phrase, Quiet, ScreenOptions } from "./index";

export { UtterError } from "./index";
export type { Heard, Listener } from "./index";

export const test: Playwright.TestType<BaseFixtures & Fixtures, BaseWorkerFixtures>;
export const expect: Playwright.Expect<Matchers>;

export type BaseFixtures = Playwright.PlaywrightTestArgs & Playwright.PlaywrightTestOptions;
export type BaseWorkerFixtures = Playwright.PlaywrightWorkerArgs & Playwright.PlaywrightWorkerOptions;

/** For `test.use`, and for `defineConfig<UtterOptions>`. */
export interface UtterOptions {
  /** Such as `["--style", "nvda"]`. */
  utterFlags: string[];
  /** For how many milliseconds the page must be quiet before silence is asserted. By default, 500. */
  utterQuiet: number;
}

export interface Fixtures extends UtterOptions {
  /** A screen reader on the test's `page`. */
  listener: Listener;
  /** Attaches another, as to a popup, until the test ends. */
  listen: (page: Playwright.Page, options?: { flags?: string[] }) => Promise<Listener>;
}

export interface SnapshotOptions extends ScreenOptions {
  /** By default `screen`, and then `screen 2` and so on. */
  name?: string;
  /** With `flow`, all that has been said in the test. */
  of?: "screen" | "flow";
}

type Result = Promise<Playwright.MatcherReturnType>;

export type Matchers = {
  /**
   * Waits until these have been heard, in this order, since the latest action, key or click. With `not`, it
   * waits until the page has been quiet, and none may have been said. No phrase stands for any speech.
   */
  toHaveSpoken(listener: Listener, ...phrases: (Phrase | Phrase[] | Quiet)[]): Result;
  /** Reads the page until it matches its snapshot. `-u` writes that. */
  toMatchSpokenSnapshot(listener: Listener, name?: string | SnapshotOptions, options?: SnapshotOptions): Result;
  /** Reads the page until the audit finds no error. */
  toPassAudit(listener: Listener, options?: ScreenOptions): Result;
};
