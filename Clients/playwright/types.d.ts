/** Give these to Chromium as `args`. They open a port for utter beside Playwright's pipe. */
export const launchArgs: string[];

/** Attaches a screen reader to the browser of a page, or to a DevTools port or address. */
export function listen(page: Page | string | number, options?: Options): Promise<Listener>;

/** utter could not do what was asked. It says nothing about the page's speech. */
export class UtterError extends Error {}

/** As much of Playwright's `Page` as is used. */
export interface Page {
  context(): { browser(): Browser | null };
}

export interface Browser {
  browserType(): { name(): string };
  newBrowserCDPSession(): Promise<{ send(method: "SystemInfo.getProcessInfo"): Promise<any>; detach(): Promise<void> }>;
}

export interface Options {
  /** By default `$UTTER`, or the one in this package, or `utter` on the PATH. */
  program?: string;
  /** For utter, such as `["--style", "voiceover"]`. */
  flags?: string[];
  /** The folder of the snapshots. By default, `spoken`. */
  snapshots?: string;
  /** Whether snapshots that differ are written. By default, whether `UTTER_UPDATE` is 1. */
  update?: boolean;
}

export interface Waiting {
  /** A phrase to wait for. It is a failure if it does not come. */
  until?: string;
  /** In milliseconds. By default, 5000. */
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
  /** Asserts that these were heard, in this order. Each can be part of an utterance. */
  says(...phrases: string[]): Heard;
  /** Asserts that none of these was said, or would have been. */
  never(...phrases: string[]): Heard;
}

/** Its clock moves only when it is asked what it heard, so a test gives the same speech on any machine. */
export interface Listener {
  /** All since it was last asked. */
  heard(waiting?: Waiting): Promise<Heard>;
  /** What an action causes, and nothing from before it. */
  during(action: () => unknown, waiting?: Waiting): Promise<Heard>;
  /** Moves the screen reader's own cursor, as a swipe does. */
  move(movement?: { to?: "next" | "previous" | "first" | "last"; by?: string }): Promise<Heard>;
  /** Double-taps what the cursor is on, or what has that label. */
  activate(label?: string): Promise<Heard>;
  /** Sends any of utter's events, and gives what that causes. */
  send(event: object): Promise<Heard>;
  /** Holds the page to its snapshot, once its requests have ended, or else once it says `waitFor`. */
  assertScreen(name: string, options?: { within?: string; waitFor?: string }): Promise<void>;
  /** Holds all that has been said so far to its snapshot. */
  assertFlow(name: string): Promise<void>;
  /** Asserts that the audit finds no error on the page, once that is ready as for `assertScreen`. */
  assertAudit(options?: { within?: string; waitFor?: string }): Promise<void>;
  /** The events so far, as a script for `utter replay`, `audit` and `report`. */
  recording(): Promise<string>;
  close(): Promise<void>;
}
