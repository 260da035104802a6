import { AssertionError } from "node:assert";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { addressOf } from "./browsers.js";
import { Heard } from "./heard.js";
import { findProgram, Utter, UtterError } from "./process.js";

export { launchArgs } from "./browsers.js";
export { UtterError };

/** @typedef {import("../types").Listener} Declared */
/** @typedef {import("../types").Options} Options */
/** @typedef {import("../types").Waiting} Waiting */

const POLL_MILLISECONDS = 50;

/** @type {typeof import("../types").listen} */
export async function listen(page, options = {}) {
  const listener = new Listener(await addressOf(page), await mkdtemp(join(tmpdir(), "utter-")), options);
  try {
    await listener.catchUp();
  } catch (error) {
    await listener.close();
    throw error;
  }
  return listener;
}

/** @implements {Declared} */
class Listener {
  unclaimed = new Heard();
  /** @type {Set<string>} */
  names = new Set();

  /**
   * @param {string} browser
   * @param {string} folder For the recording.
   * @param {Options} options
   */
  constructor(browser, folder, { program = findProgram(), flags = [], snapshots = "spoken", update }) {
    this.folder = folder;
    this.snapshots = snapshots;
    this.updates = update ?? process.env.UTTER_UPDATE === "1";
    this.recordingPath = join(folder, "flow.jsonl");
    this.attachment = new Utter(program, ["attach", ...flags, browser, "--json", "--record", this.recordingPath]);
  }

  /** @param {Waiting} waiting */
  async heard({ until, timeout = 5000 } = {}) {
    const deadline = performance.now() + timeout;
    await this.catchUp();
    while (until && this.unclaimed.firstMissing([until]) && performance.now() < deadline) {
      await sleep(POLL_MILLISECONDS);
      await this.catchUp();
    }
    const heard = this.unclaimed;
    this.unclaimed = new Heard();
    return until ? heard.says(until) : heard;
  }

  /**
   * @param {() => unknown} action
   * @param {Waiting} [waiting]
   */
  async during(action, waiting) {
    await this.heard();
    await action();
    return this.heard(waiting);
  }

  /** @type {Declared["move"]} */
  move(movement) {
    return this.send({ type: "move", ...movement });
  }

  /** @type {Declared["activate"]} */
  activate(label) {
    return this.send({ type: "activate", target: label && { label } });
  }

  /** @type {Declared["send"]} */
  send(event) {
    return this.during(() => this.submit(event, "accepted"));
  }

  /**
   * @param {string} name
   * @param {{within?: string, waitFor?: string}} options
   */
  async assertScreen(name, { within, waitFor } = {}) {
    await this.check(name, { within, waitFor });
  }

  /** @type {Declared["assertAudit"]} */
  async assertAudit(options) {
    const { passes, lines } = await this.ask({ type: "audit", ...options });
    if (!passes) throw new AssertionError({ message: lines?.join("\n") });
  }

  /** @type {Declared["assertFlow"]} */
  async assertFlow(name) {
    await this.check(name, { of: "flow" });
  }

  async recording() {
    await this.catchUp();
    return readFile(this.recordingPath, "utf8");
  }

  async close() {
    await this.attachment.close();
    await rm(this.folder, { recursive: true, force: true });
  }

  catchUp() {
    return this.submit({ type: "wait" }, "done");
  }

  /**
   * @param {object} event
   * @param {string} until
   */
  async submit(event, until) {
    const replies = await this.attachment.send(event, until);
    for (const { type, text = "", message, omissions = [], warnings = [] } of replies) {
      if (type === "finished") this.unclaimed.finished.push(text);
      if (type === "interrupted" || type === "dropped") this.unclaimed.lost.push(text);
      if (type === "error") throw new UtterError(message);
      this.unclaimed.omissions.push(...omissions);
      for (const warning of warnings) process.emitWarning(`utter: ${warning}`);
    }
    return replies;
  }

  /** @param {object} question */
  async ask(question) {
    await this.catchUp();
    const answer = (await this.submit(question, "done")).find(({ type }) => type === "answer");
    if (!answer) throw new UtterError("utter gave no answer");
    return answer;
  }

  /**
   * @param {string} name
   * @param {object} keys
   */
  async check(name, keys) {
    if (this.names.has(name)) throw new UtterError(`there is a snapshot called "${name}" already; give each its own`);
    const file = join(this.snapshots, `${name}.spoken`);
    const { passes, lines = [], snapshot } = await this.ask({ type: "check", file, update: this.updates, ...keys });
    this.names.add(name);
    const advice = snapshot ? ["to accept: set UTTER_UPDATE=1"] : [];
    if (!passes) throw new AssertionError({ message: [...lines, ...advice].join("\n") });
  }
}
