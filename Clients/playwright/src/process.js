import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { devNull } from "node:os";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** @typedef {{warnings?: string[], omissions?: string[]}} Warnings */
/** @typedef {{passes?: boolean, lines?: string[], snapshot?: string}} Answer */
/** @typedef {{type: string, line?: number, text?: string, message?: string} & Warnings & Answer} Reply */

/** Longer than all of utter's own limits on a page together. */
const REPLY_MILLISECONDS = 120_000;

export class UtterError extends Error {}

/** `UTTER`, or the one that came in this package, or the one on the PATH. */
export function findProgram() {
  const packaged = fileURLToPath(new URL("../bin/utter", import.meta.url));
  return process.env.UTTER || (existsSync(packaged) ? packaged : "utter");
}

/** `utter attach`, as a child process. */
export class Utter {
  complaints = "";
  lineCount = 0;
  /** @type {Promise<unknown>} */
  lastExchange = Promise.resolve();

  /**
   * @param {string} program
   * @param {string[]} words
   */
  constructor(program, words) {
    // The same on every machine, so without the user's own settings.
    const variables = Object.entries(process.env).filter(([name]) => !name.startsWith("UTTER_"));
    this.child = spawn(program, words, { env: { ...Object.fromEntries(variables), XDG_CONFIG_HOME: devNull } });
    this.child.on("error", ({ message }) => (this.complaints = `${message}; install utter, or set UTTER`));
    this.child.stderr.setEncoding("utf8").on("data", (text) => (this.complaints += text));
    // If it has ended, the reading says why.
    this.child.stdin.on("error", () => {});
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
    /** @type {Promise<number | null>} */
    this.status = new Promise((resolve) => this.child.on("close", resolve));
  }

  /**
   * Gives all the replies up to the event's own of a type. Calls that overlap take turns.
   * @param {object} event
   * @param {string} until
   * @returns {Promise<Reply[]>}
   */
  send(event, until) {
    const exchange = this.lastExchange.then(() => {
      const watchdog = setTimeout(() => this.child.kill("SIGKILL"), REPLY_MILLISECONDS);
      return this.exchange(event, until).finally(() => clearTimeout(watchdog));
    });
    this.lastExchange = exchange.catch(() => {});
    return exchange;
  }

  /** @type {Utter["send"]} */
  async exchange(event, until) {
    this.child.stdin.write(`${JSON.stringify(event)}\n`);
    this.lineCount += 1;
    const replies = [];
    for (;;) {
      const { value, done } = await this.lines.next();
      if (done) throw await this.failure();
      /** @type {Reply} */
      const reply = JSON.parse(value);
      replies.push(reply);
      if (reply.line === this.lineCount && [until, "error"].includes(reply.type)) return replies;
    }
  }

  async close() {
    this.child.kill();
    this.child.stdin.end();
    this.child.stdout.resume();
    await this.status;
  }

  async failure() {
    await this.status;
    return new UtterError(this.complaints.trim() || "utter has ended");
  }
}
