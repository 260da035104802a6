/** Give these to Chromium as `args`. They open a port for utter beside Playwright's pipe. */
export const launchArgs: string[];

/** Attaches a screen reader to one page, or to the whole browser at a DevTools port or address. */
export function listen(page: Page | string | number, options?: Options): Promise<Listener>;

/** utter could not do what was asked. It says nothing about the page's speech. */
export class UtterError extends Error {}

/** Whole words of an utterance, with their case, or a regular expression that is searched for in each. */
export type Phrase = string | RegExp;

export interface Options extends Quiet {
  /** By default `$UTTER`, or the one in this package, or `utter` on the PATH. */
  program?: string;
  /** For utter, such as `["--style", "nvda"]`. */
  flags?: string[];
  /** The folder of the snapshots. By default, `spoken`. */
  snapshots?: string;
  /** Whether snapshots that differ are written. By default, whether `UTTER_UPDATE` is 1. */
  update?: boolean;
}

export interface Quiet {
  /** For how many milliseconds the page must be quiet before silence is asserted. By default, 500. */
  quiet?: number;
  /** For how many milliseconds an assertion waits. By default, 5000. */
  timeout?: number;
}

export interface Waiting {
  /** A phrase to wait for. It is a failure if it does not come. */
  until?: Phrase;
  timeout?: number;
}

export interface ScreenOptions {
  /** The part of the page: a locator, or a role, an id or a label. */
  within?: string | Locator;
  /** A text to wait for, in place of the page's requests. */
  waitFor?: string;
  /** For how many milliseconds a page that fails is read again. */
  timeout?: number;
}

/** If utter has missed some speech, whatever could rest on a phrase's absence throws `UtterError`, as `texts` does. */
export interface Heard {
  /** Why utter may have missed speech. */
  readonly omissions: string[];
  /** Each utterance that was heard to its end, in order. */
  readonly texts: string[];
  /** Those that were cut short, or never began. */
  readonly lost: string[];
  /** Asserts that these have been heard, in this order. To wait for late speech, use `until` or `toHaveSpoken`. */
  says(...phrases: Phrase[]): Heard;
  /**
   * Asserts that none of these is said, or would have been, by the time that the page has been quiet. Await it, or else
   * a late phrase fails the listener's next call.
   */
  never(...phrases: Phrase[] | [...Phrase[], Quiet]): Heard & PromiseLike<void>;
}

/** Its clock moves only when it is asked what it heard, so a test gives the same speech on any machine. */
export interface Listener {
  /** Presses keys as the screen reader's user does, and hears each out. */
  press(...keys: string[]): Promise<Heard>;
  /** Presses a key for each character. */
  type(text: string): Promise<Heard>;
  /** Puts the cursor on an element, and the page's focus too if that can go there. */
  moveTo(locator: Locator): Promise<Heard>;
  /** All since it was last asked. */
  heard(waiting?: Waiting): Promise<Heard>;
  /** What an action causes, and nothing from before it. */
  during(action: () => unknown, waiting?: Waiting): Promise<Heard>;
  /** Moves the screen reader's own cursor, as a swipe does. */
  move(movement?: { to?: "next" | "previous" | "first" | "last"; by?: string; level?: number }): Promise<Heard>;
  /** Double-taps what the cursor is on, or what has that label. */
  activate(label?: string): Promise<Heard>;
  /** Sends any of utter's events, and gives what that causes. */
  send(event: Record<string, unknown>): Promise<Heard>;
  /** Holds the page to its snapshot, once its requests have ended, or else once it says `waitFor`. */
  assertScreen(name: string, options?: ScreenOptions): Promise<void>;
  /** Holds all that has been said so far to its snapshot. */
  assertFlow(name: string): Promise<void>;
  /** Asserts that the audit finds no error on the page, once that is ready as for `assertScreen`. */
  assertAudit(options?: ScreenOptions): Promise<void>;
  /** The events so far, as a script for `utter replay`, `audit` and `report`. */
  recording(): Promise<string>;
  close(): Promise<void>;
}

// As much of Playwright's types as is used, so that these need none of its packages.

export interface Page {
  context(): { browser(): Browser | null; newCDPSession(page: any): Promise<CDPSession> };
}

export interface Browser {
  browserType(): { name(): string };
  newBrowserCDPSession(): Promise<CDPSession>;
}

export interface CDPSession {
  send(method: any): Promise<any>;
  detach(): Promise<void>;
}

export interface Locator {
  dispatchEvent(type: string): Promise<void>;
}
