import { AssertionError } from "node:assert";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { addressOf } from "./browsers.js";
import { Heard } from "./heard.js";
import { Utter, UtterError } from "./process.js";

export { launchArgs } from "./browsers.js";
export { UtterError };

/** @typedef {import("../types").Listener} Declared */
/** @typedef {import("../types").Options} Options */
/** @typedef {import("../types").Waiting} Waiting */

const POLL_MILLISECONDS = 50;
const READY_MILLISECONDS = 20_000;
const DIFFERS = 1;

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
  constructor(browser, folder, { program = process.env.UTTER || "utter", flags = [], snapshots = "spoken", update }) {
    /** @type {(command: string, ...words: string[]) => Utter} */
    this.run = (command, ...words) => new Utter(program, [command, ...flags, ...words]);
    this.folder = folder;
    this.snapshots = snapshots;
    this.updates = update ?? process.env.UTTER_UPDATE === "1";
    this.recordingPath = join(folder, "flow.jsonl");
    this.attachment = this.run("attach", browser, "--json", "--record", this.recordingPath);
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
    const deadline = performance.now() + READY_MILLISECONDS;
    let { screen, reasonUnready } = await this.screen();
    while (waitFor ? !screen.toLowerCase().includes(waitFor.toLowerCase()) : reasonUnready) {
      if (performance.now() > deadline) {
        throw waitFor
          ? new AssertionError({ message: `the page did not come to say "${waitFor}"` })
          : new UtterError(`no verdict: ${reasonUnready}; name a text of the finished page with waitFor`);
      }
      await sleep(POLL_MILLISECONDS);
      ({ screen, reasonUnready } = await this.screen());
    }
    const flags = [...(within ? [`--within=${within}`] : []), ...(waitFor ? [`--wait-for=${waitFor}`] : [])];
    await this.check(screen, name, flags);
  }

  /** The page's tree as it is now, and never an older one; and why it is not ready. */
  async screen() {
    await this.catchUp();
    const { omissions, warnings } = await this.submit({ type: "status" }, "done");
    if (omissions.length > 0) throw new UtterError(`no verdict: ${omissions[0]}`);
    const lines = (await readFile(this.recordingPath, "utf8")).trim().split("\n").reverse();
    const { tree } = JSON.parse(lines.find((line) => "tree" in JSON.parse(line)) ?? '{"tree": {}}');
    return { screen: JSON.stringify(tree), reasonUnready: warnings[0] };
  }

  /** @type {Declared["assertFlow"]} */
  async assertFlow(name) {
    await this.check(await this.recording(), name, []);
  }

  async recording() {
    await this.catchUp();
    return readFile(this.recordingPath, "utf8");
  }

  async close() {
    this.attachment.child.kill();
    await this.attachment.finish("");
    await rm(this.folder, { recursive: true, force: true });
  }

  catchUp() {
    return this.submit({ type: "wait" }, "done");
  }

  /**
   * Gives what the replies warn of.
   * @param {{type?: string}} event
   * @param {string} until
   */
  async submit(event, until) {
    const replies = await this.attachment.send(event, until);
    const omissions = replies.flatMap((reply) => reply.omissions ?? []);
    this.unclaimed.omissions.push(...omissions);
    for (const { type, text = "", message } of replies) {
      if (type === "finished") this.unclaimed.finished.push(text);
      if (type === "interrupted" || type === "dropped") this.unclaimed.lost.push(text);
      if (type === "error") throw new UtterError(message);
    }
    const warnings = replies.flatMap((reply) => reply.warnings ?? []);
    // Those of a status only tell what the page is waiting for.
    for (const warning of event.type === "status" ? [] : warnings) process.emitWarning(`utter: ${warning}`);
    return { omissions, warnings };
  }

  /**
   * @param {string} text A screen or a script.
   * @param {string} name
   * @param {string[]} flags
   */
  async check(text, name, flags) {
    if (this.names.has(name)) throw new UtterError(`there is a snapshot called "${name}" already; give each its own`);
    this.names.add(name);
    const path = join(this.snapshots, `${name}.spoken`);
    const utter = this.run("check", "-", "--snapshot", path, ...flags, ...(this.updates ? ["--update"] : []));
    const { status, lines } = await utter.finish(text);
    if (status === 0) return;
    if (status !== DIFFERS) throw await utter.failure();
    const details = lines.filter((line) => line.startsWith("  ") && !line.includes("to accept:"));
    const fault = existsSync(path) ? "what a listener hears has changed" : "there is no such snapshot yet";
    const message = [`${path}: ${fault}`, ...details, "to accept: set UTTER_UPDATE=1"].join("\n");
    throw new AssertionError({ message });
  }
}
