const { spawn } = require("node:child_process");
const { existsSync } = require("node:fs");
const { devNull } = require("node:os");
const { join, resolve } = require("node:path");
const { createInterface } = require("node:readline");

/** @typedef {{warnings?: string[], omissions?: string[]}} Warnings */
/** @typedef {{passes?: boolean, lines?: string[], snapshot?: string}} Answer */
/** @typedef {{kind?: string, text?: string, tokens?: string[], parts?: {field: string, text: string}[]}} Speech */
/** @typedef {{type: string, line?: number, message?: string} & Speech & Warnings & Answer} Reply */

/** Longer than all of utter's own limits on a page together. */
const REPLY_MILLISECONDS = 120_000;

class UtterError extends Error {
  name = "UtterError";
}

/** `UTTER`, or the one that came in this package, or the one on the PATH. */
function findProgram() {
  const packaged = join(__dirname, "../bin/utter");
  return process.env.UTTER || (existsSync(packaged) ? packaged : "utter");
}

/**
 * @param {string[]} words
 * @param {{program?: string, folder?: string}} options The search for utter.yaml begins in `folder`.
 */
function start(words, { program = findProgram(), folder } = {}) {
  // The same on every machine, so without the user's own settings.
  const variables = Object.entries(process.env).filter(([name]) => !name.startsWith("UTTER_"));
  const env = { ...Object.fromEntries(variables), XDG_CONFIG_HOME: devNull };
  const child = spawn(program.includes("/") ? resolve(program) : program, words, { env, cwd: folder });
  let complaints = "";
  child.on("error", ({ message }) => (complaints = `${message}; install utter, or set UTTER`));
  child.stderr.setEncoding("utf8").on("data", (text) => (complaints += text));
  /** @type {Promise<{status: number | null, complaints: string}>} */
  const end = new Promise((done) => child.on("close", (status) => done({ status, complaints: complaints.trim() })));
  return { child, end };
}

/** `utter attach`, as a child process. */
class Attachment {
  lineCount = 0;
  /** @type {Promise<unknown>} */
  lastExchange = Promise.resolve();

  /** @param {ReturnType<typeof start>} process */
  constructor({ child, end }) {
    this.child = child;
    this.end = end;
    // If it has ended, the reading says why.
    child.stdin.on("error", () => {});
    this.lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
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

  /** @type {Attachment["send"]} */
  async exchange(event, until) {
    this.child.stdin.write(`${JSON.stringify(event)}\n`);
    this.lineCount += 1;
    const replies = [];
    for (;;) {
      const { value, done } = await this.lines.next();
      if (done) throw new UtterError((await this.end).complaints || "utter has ended");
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
    await this.end;
  }
}

module.exports = { Attachment, start, UtterError };
