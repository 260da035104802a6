import type { PlaywrightTestConfig, TestType } from "playwright/test";

import type { BaseFixtures, BaseWorkerFixtures, Fixtures } from "./test";

export { expect } from "./test";

export const nvdaTest: TestWith<"nvda">;
export const jawsTest: TestWith<"jaws">;
export const voiceOverTest: TestWith<"voiceOver">;
/** Its reader is NVDA. */
export const screenReaderTest: TestWith<"screenReader">;
export const screenReaderConfig: PlaywrightTestConfig;

type TestWith<Name extends string> = TestType<
  BaseFixtures & Fixtures & Record<Name, ScreenReader> & Record<`${Name}StartOptions`, StartOptions>,
  BaseWorkerFixtures
>;

export interface CommandOptions {
  /** With `true` it listens until the page has been quiet, and with `false` nothing is logged. */
  capture?: boolean | "initial";
  /** Guidepup's other options, such as `timeout`, mean nothing here. */
  [other: string]: unknown;
}

export interface StartOptions extends CommandOptions {}

export interface ClickOptions extends CommandOptions {
  button?: "left" | "right";
  clickCount?: 1 | 2 | 3;
}

type Command = (options?: CommandOptions) => Promise<void>;

export interface ScreenReader {
  readonly name: string;
  /** By Guidepup's names. `perform` throws for one that utter has no key for. */
  readonly keyboardCommands: Record<string, { name: string }>;
  start(options?: StartOptions): Promise<void>;
  stop(): Promise<void>;
  navigateToWebContent: Command;
  next: Command;
  previous: Command;
  nextHeading: Command;
  previousHeading: Command;
  nextLink: Command;
  previousLink: Command;
  nextLandmark: Command;
  previousLandmark: Command;
  act: Command;
  interact: Command;
  stopInteracting: Command;
  click(options?: ClickOptions): Promise<void>;
  press(key: string, options?: CommandOptions): Promise<void>;
  type(text: string, options?: CommandOptions): Promise<void>;
  perform(command: { name: string }, options?: CommandOptions): Promise<void>;
  capture<Result>(
    action: () => Result | Promise<Result>,
    options?: CommandOptions
  ): Promise<{ result: Result; spokenPhrase: string; itemText: string }>;
  lastSpokenPhrase(): Promise<string>;
  spokenPhraseLog(): Promise<string[]>;
  clearSpokenPhraseLog(): Promise<void>;
  itemText(): Promise<string>;
  itemTextLog(): Promise<string[]>;
  clearItemTextLog(): Promise<void>;
}

export type { ScreenReader as NVDAPlaywright, ScreenReader as ScreenReaderPlaywright, ScreenReader as VoiceOverPlaywright };
