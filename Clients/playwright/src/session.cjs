const { setTimeout: sleep } = require("node:timers/promises");

const { Utterance } = require("./phrases.cjs");
const { UtterError } = require("./process.cjs");

/** @typedef {Utterance | {omission: string}} Entry */

const POLL_MILLISECONDS = 20;

/** All that one listener has heard, and the waiting for more. */
class Session {
  /** @type {Entry[]} */
  log = [];
  /** @type {string[]} Each key and each utterance, for a person. */
  transcript = [];
  /** How much of the log has been given out as a `Heard`. */
  claimed = 0;
  /** Where in the log each action begins, the driver's own among them. */
  actionStarts = [0];
  /** @type {Set<Entry>} What has come between two actions, and that nobody has asked for. */
  strays = new Set();
  isActing = false;
  /** @type {Set<Promise<unknown>>} The assertions that nobody has awaited. They fail the next call. */
  unawaited = new Set();
  secretKeyCount = 0;
  isOpen = true;

  /**
   * @param {import("./process.cjs").Attachment} attachment
   * @param {{quiet?: number, timeout?: number}} times
   */
  constructor(attachment, { quiet = 500, timeout = 5000 }) {
    this.attachment = attachment;
    this.quiet = quiet;
    this.timeout = timeout;
  }

  claim() {
    const entries = this.log.slice(this.claimed);
    this.claimed = this.log.length;
    return entries;
  }

  beginAction() {
    for (const entry of this.claim()) this.strays.add(entry);
    this.actionStarts.push(this.log.length);
    this.isActing = true;
  }

  async joinAssertions() {
    const assertions = [...this.unawaited];
    this.unawaited.clear();
    await Promise.all(assertions);
  }

  catchUp() {
    return this.send({ type: "wait" });
  }

  /** @type {(holds: () => unknown, timeout?: number) => Promise<void>} */
  async waitUntil(holds, timeout = this.timeout) {
    const deadline = performance.now() + timeout;
    while (!holds() && performance.now() < deadline) {
      await sleep(POLL_MILLISECONDS);
      if (!this.isOpen) return;
      await this.catchUp();
    }
  }

  /**
   * Gives why the page was not quiet, if it was not.
   * @type {(times: {quiet?: number, timeout?: number}) => Promise<string | undefined>}
   */
  async waitForQuiet({ quiet = this.quiet, timeout = this.timeout }) {
    const { lines } = await this.ask({ type: "quiet", quiet, timeout });
    await this.catchUp();
    return lines?.[0];
  }

  /** @param {object} question */
  async ask(question) {
    const answer = (await this.send(question)).find(({ type }) => type === "answer");
    if (!answer) throw new UtterError("utter gave no answer");
    return answer;
  }

  /** @param {object} event */
  async send(event, until = "done") {
    const replies = await this.attachment.send(event, until);
    for (const reply of replies) {
      if (["finished", "interrupted", "dropped"].includes(reply.type)) this.note(new Utterance(reply));
      if (reply.type === "used" && !this.isActing) this.actionStarts.push(this.log.length);
      if (reply.type === "secretKey") this.secretKeyCount += 1;
      if (reply.type === "error") throw new UtterError(reply.message);
      this.log.push(...(reply.omissions ?? []).map((omission) => ({ omission })));
      for (const warning of reply.warnings ?? []) process.emitWarning(`utter: ${warning}`);
    }
    return replies;
  }

  /** @param {Utterance} utterance */
  note(utterance) {
    this.log.push(utterance);
    this.transcript.push(`  ${utterance.text}${utterance.isLost ? " (lost)" : ""}`);
  }
}

/** @type {(entries: Entry[]) => Utterance[]} */
const utterancesIn = (entries) => entries.flatMap((entry) => ("omission" in entry ? [] : [entry]));

/** @type {(entries: Entry[]) => string[]} */
const omissionsIn = (entries) => entries.flatMap((entry) => ("omission" in entry ? [entry.omission] : []));

/**
 * Throws if a phrase's absence from these proves nothing.
 * @param {Entry[]} entries
 * @param {string} [noise] Why the page was not quiet.
 */
function requireWhole(entries, noise) {
  const [reason = noise] = omissionsIn(entries);
  if (reason) throw new UtterError(`no verdict: ${reason}`);
}

/** @param {Entry[]} entries Throws if a phrase could be among them, although it is not found. */
function requireLegible(entries) {
  if (utterancesIn(entries).some(({ kind, text }) => kind === "announcement" && text.includes("[private]"))) {
    throw new UtterError("no verdict: an announcement repeats a secret, so its words are hidden");
  }
}

module.exports = { omissionsIn, requireLegible, requireWhole, Session, utterancesIn };
