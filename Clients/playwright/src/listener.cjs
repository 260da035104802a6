const { AssertionError } = require("node:assert");
const { mkdtemp, readFile, rm } = require("node:fs/promises");
const { tmpdir } = require("node:os");
const { join } = require("node:path");

const { argumentsFor, pointAt } = require("./browsers.cjs");
const { Caller } = require("./caller.cjs");
const { Heard, requireOptions } = require("./heard.cjs");
const { whyUnheard } = require("./phrases.cjs");
const { Attachment, start, UtterError } = require("./process.cjs");
const { Session, utterancesIn } = require("./session.cjs");

/** @typedef {import("../types").Listener} Declared */
/** @typedef {import("../types").ScreenOptions} ScreenOptions */
/**
 * @typedef {object} Snapshots
 * @property {(name: string) => object} keys The keys of a `check` that name a snapshot.
 * @property {string} advice How to accept a change.
 * @property {Map<string, string | undefined>} files The file of each snapshot that has been checked, by its name.
 */
/**
 * What a test runner adds to a user's options.
 * @typedef {object} RunnerOptions
 * @property {string} [folder] Where the search for utter.yaml begins.
 * @property {string} [keep] Where to leave what the suite's report needs.
 * @property {(title: string, body: () => Promise<void>, caller: Caller) => Promise<void>} [step] Shows a step.
 */

/** @implements {Declared} */
class Listener {
  /**
   * @param {Parameters<typeof argumentsFor>[0]} page
   * @param {import("../types").Options & RunnerOptions} options
   * @param {Snapshots} snapshots
   */
  static async attach(page, options, snapshots) {
    const target = await argumentsFor(page);
    const folder = await mkdtemp(join(options.keep ?? tmpdir(), "utter-"));
    const listener = new Listener(target, folder, options, snapshots);
    try {
      await listener.session.catchUp();
    } catch (error) {
      await listener.close();
      throw error;
    }
    return listener;
  }

  /**
   * @param {string[]} target
   * @param {string} folder For the recording.
   * @param {import("../types").Options & RunnerOptions} options
   * @param {Snapshots} snapshots
   */
  constructor(target, folder, { flags = [], keep, step = (_, body) => body(), ...options }, snapshots) {
    this.folder = folder;
    this.isKept = Boolean(keep);
    this.showStep = step;
    this.snapshots = snapshots;
    this.recordingPath = join(folder, "flow.jsonl");
    const words = ["attach", ...flags, ...target, "--json", "--record", this.recordingPath];
    this.session = new Session(new Attachment(start(keep ? [...words, "--keep", folder] : words, options)), options);
  }

  /** @type {Declared["heard"]} */
  heard(waiting) {
    return this.call(async () => {
      await this.session.catchUp();
      return this.finish(waiting);
    });
  }

  /** @type {Declared["during"]} */
  during(action, waiting) {
    return this.act([["Listen", action]], waiting);
  }

  /** @type {Declared["press"]} */
  press(...keys) {
    return this.act(keys.map((key) => [`Press ${key}`, () => this.sendKey(key)]));
  }

  /** @type {Declared["type"]} The step leaves the characters out, since they may be a password. */
  type(text) {
    const pressAll = async () => {
      for (const key of text) {
        await this.sendKey(key);
        await this.session.catchUp();
      }
    };
    return this.act([["Type", pressAll]]);
  }

  /** @type {Declared["move"]} */
  move(movement) {
    return this.send({ type: "move", ...movement });
  }

  /** @type {Declared["moveTo"]} */
  moveTo(locator) {
    return this.act([[`Move to ${locator}`, () => pointAt(locator).then(() => this.session.ask({ type: "moveTo" }))]]);
  }

  /** @type {Declared["activate"]} */
  activate(label) {
    return this.send({ type: "activate", target: label && { label } });
  }

  /** @type {Declared["send"]} */
  send(event) {
    return this.act([[`Send ${event.type}`, () => this.session.send(event, "accepted")]]);
  }

  /** @type {Declared["assertScreen"]} */
  assertScreen(name, options) {
    return this.assert(() => this.checkScreen(name, options));
  }

  /** @type {Declared["assertFlow"]} */
  assertFlow(name) {
    return this.assert(() => this.checkFlow(name));
  }

  /** @type {Declared["assertAudit"]} */
  assertAudit(options) {
    return this.assert(() => this.audit(options));
  }

  recording() {
    return this.call(() => this.session.catchUp().then(() => readFile(this.recordingPath, "utf8")));
  }

  async close() {
    try {
      await this.session.joinAssertions();
    } finally {
      this.session.isOpen = false;
      await this.session.attachment.close();
      if (!this.isKept) await rm(this.folder, { recursive: true, force: true });
    }
  }

  // These give what is wrong, or nothing.

  /** @type {(name: string, options?: ScreenOptions) => Promise<string | undefined>} */
  async checkScreen(name, options) {
    return this.check(name, await this.screenKeys(options));
  }

  /** @type {(name: string, timeout?: number) => Promise<string | undefined>} */
  checkFlow(name, timeout = this.session.timeout) {
    return this.check(name, { of: "flow", retry: timeout });
  }

  /** @type {(name: string, keys: object) => Promise<string | undefined>} */
  async check(name, keys) {
    const { files, advice } = this.snapshots;
    if (files.has(name)) throw new UtterError(`there is a snapshot called "${name}" already; give each its own`);
    const question = { type: "check", ...this.snapshots.keys(name), ...keys };
    const { passes, lines = [], snapshot } = await this.ask(question);
    files.set(name, snapshot);
    return passes ? undefined : [...lines, ...(snapshot ? [`to accept: ${advice}`] : [])].join("\n");
  }

  /** @type {(options?: ScreenOptions) => Promise<string | undefined>} */
  async audit(options) {
    const { passes, lines = [] } = await this.ask({ type: "audit", ...(await this.screenKeys(options)) });
    return passes ? undefined : lines.join("\n");
  }

  /**
   * Runs a call of the test's, once earlier assertions have ended.
   * @template Result
   * @param {(caller: Caller) => Promise<Result>} work
   */
  async call(work) {
    const caller = new Caller();
    await this.session.joinAssertions();
    return work(caller).catch((error) => {
      throw error instanceof UtterError || error instanceof AssertionError ? caller.blame(error) : error;
    });
  }

  /** @type {(steps: [string, () => unknown][], waiting?: import("../types").Waiting) => Promise<Heard>} */
  act(steps, waiting) {
    const { session } = this;
    return this.call(async (caller) => {
      await session.catchUp();
      session.beginAction();
      try {
        for (const [title, action] of steps) await this.takeStep(title, action, caller);
      } finally {
        session.isActing = false;
      }
      return this.finish(waiting);
    });
  }

  /**
   * A step is shown afterwards, since only then is it known whether its key is part of a password.
   * @type {(title: string, action: () => unknown, caller: Caller) => Promise<void>}
   */
  async takeStep(title, action, caller) {
    const { session } = this;
    const [start, line, secretKeyCount] = [session.log.length, session.transcript.length, session.secretKeyCount];
    await action();
    await session.catchUp();
    const shown = session.secretKeyCount > secretKeyCount ? title.replace(/^Press .*/su, "Press •") : title;
    const said = utterancesIn(session.log.slice(start)).map(({ text }) => text);
    const result = said.length > 0 ? `Heard: ${said.join(" | ")}` : "Heard nothing";
    session.transcript.splice(line, 0, shown);
    await this.showStep(shown, () => this.showStep(result, async () => {}, caller), caller);
  }

  /** @param {import("../types").Waiting} waiting */
  async finish({ until, timeout } = {}) {
    const { session } = this;
    if (!until) return new Heard(session);
    await session.waitUntil(() => !whyUnheard([until], utterancesIn(session.log.slice(session.claimed))), timeout);
    return new Heard(session).says(until);
  }

  /** @param {() => Promise<string | undefined>} judge */
  assert(judge) {
    return this.call(async () => {
      const message = await judge();
      if (message) throw new AssertionError({ message });
    });
  }

  /** @param {string} key */
  sendKey(key) {
    return this.session.send({ type: "key", key }, "accepted");
  }

  /** @param {ScreenOptions} options */
  async screenKeys(options = {}) {
    requireOptions(options);
    const { within, waitFor, timeout = this.session.timeout } = options;
    if (typeof within !== "object") return { within, waitFor, retry: timeout };
    await pointAt(within);
    return { pointed: true, waitFor, retry: timeout };
  }

  /** @param {object} question */
  async ask(question) {
    await this.session.catchUp();
    return this.session.ask({ ...question, quiet: this.session.quiet });
  }
}

module.exports = { Listener };
