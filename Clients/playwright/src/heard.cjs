const { AssertionError } = require("node:assert");

const { Caller } = require("./caller.cjs");
const { requirePhrases, whyHeard, whyUnheard } = require("./phrases.cjs");
const { omissionsIn, requireLegible, requireWhole, utterancesIn } = require("./session.cjs");

/** @typedef {import("../types").Heard} Declared */
/** @typedef {import("../types").Phrase} Phrase */
/** @typedef {import("../types").Quiet} Quiet */

/** @implements {Declared} */
class Heard {
  /** @param {import("./session.cjs").Session} session All of its log that is unclaimed goes into this. */
  constructor(session) {
    this.session = session;
    this.nextAction = session.actionStarts.length;
    this.start = session.claimed;
    this.entries = session.claim();
  }

  get texts() {
    requireWhole(this.entries);
    return utterancesIn(this.entries).flatMap(({ text, isLost }) => (isLost ? [] : [text]));
  }

  get lost() {
    return utterancesIn(this.entries).flatMap(({ text, isLost }) => (isLost ? [text] : []));
  }

  get omissions() {
    return omissionsIn(this.entries);
  }

  /** @param {Phrase[]} phrases */
  says(...phrases) {
    requirePhrases(phrases);
    const fault = whyUnheard(phrases, utterancesIn(this.entries));
    if (fault) requireWhole(this.entries);
    if (fault) throw new Caller().blame(new AssertionError({ message: fault }));
    return this;
  }

  /** @type {Declared["never"]} */
  never(...given) {
    const { session } = this;
    const [phrases, times] = phrasesAndOptions(given);
    const caller = new Caller();
    const judge = (/** @type {Heard["entries"]} */ entries, /** @type {string | undefined} */ noise) => {
      const fault = whyHeard(phrases, utterancesIn(entries));
      if (fault) throw caller.blame(new AssertionError({ message: fault }));
      requireWhole(entries, noise);
      requireLegible(entries);
    };
    requirePhrases(phrases);
    judge(this.entries, undefined);
    if (!session.isOpen) return this.awaiting(Promise.resolve());
    const judgeLateSpeech = (/** @type {string | undefined} */ noise) => {
      // Late speech is left for the listener's next question too.
      const { log, strays, claimed, actionStarts } = session;
      const end = actionStarts[this.nextAction] ?? log.length;
      const unasked = log.filter((entry, place) => place >= end && (place >= claimed || strays.has(entry)));
      const doubt = "it was said late, and a later action may be the cause; assert before that action";
      judge(log.slice(this.start, end), whyHeard(phrases, utterancesIn(unasked)) ? doubt : noise);
    };
    return this.awaiting(session.waitForQuiet(times).then(judgeLateSpeech));
  }

  /**
   * The same speech, with an assertion to await. If it is not awaited, it fails the listener's next call.
   * @param {Promise<void>} assertion
   * @returns {Declared & PromiseLike<void>}
   */
  awaiting(assertion) {
    const { unawaited } = this.session;
    const all = Promise.all([assertion, "then" in this ? this : undefined]).then(() => {});
    unawaited.add(all);
    all.catch(() => {});
    /** @type {Promise<void>["then"]} */
    const then = (...handlers) => {
      unawaited.delete(all);
      return all.then(...handlers);
    };
    return Object.create(this, { then: { value: then } });
  }
}

/** @type {(given: (Phrase | Phrase[] | Quiet)[]) => [Phrase[], Quiet]} */
function phrasesAndOptions(given) {
  const last = given.at(-1);
  const hasOptions = isOptions(last);
  const phrases = /** @type {Phrase[]} */ (given.slice(0, hasOptions ? -1 : undefined).flat());
  return [phrases, hasOptions ? /** @type {Quiet} */ (last) : {}];
}

/** @param {unknown} given A locator is an object too. */
const isOptions = (given) => given?.constructor?.name === "Object";

/** @param {unknown} given */
function requireOptions(given) {
  if (given !== undefined && !isOptions(given)) throw new TypeError("give a part of the page as { within }");
}

module.exports = { Heard, phrasesAndOptions, requireOptions };
