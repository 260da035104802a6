const { phrasesAndOptions, requireOptions } = require("./heard.cjs");
const { Listener } = require("./listener.cjs");
const { requirePhrases, whyHeard, whyUnheard } = require("./phrases.cjs");
const { UtterError } = require("./process.cjs");
const { requireLegible, requireWhole, utterancesIn } = require("./session.cjs");

/** @typedef {import("playwright/test").ExpectMatcherState} State */
/** @typedef {import("../types/test").SnapshotOptions} SnapshotOptions */

const ANY_SPEECH = /.+/;

/**
 * @param {State} state
 * @param {unknown} listener
 * @param {(listener: Listener) => Promise<string | undefined>} whyFailed Must take `not` into account itself.
 */
async function match({ isNot }, listener, whyFailed) {
  if (!(listener instanceof Listener)) throw new UtterError("this matcher is for a listener: expect(listener)");
  await listener.session.joinAssertions();
  const fault = await whyFailed(listener);
  return { pass: !fault !== isNot, message: () => fault ?? "" };
}

/** @type {(state: State, name: string) => void} With `not`, any fault at all would make the matcher pass. */
function refuseNot({ isNot }, name) {
  if (isNot) throw new UtterError(`${name} cannot be used with not`);
}

const matchers = {
  /**
   * @this {State}
   * @param {unknown} listener
   * @param {Parameters<typeof phrasesAndOptions>[0]} given
   */
  toHaveSpoken(listener, ...given) {
    const [named, { quiet, timeout = this.timeout }] = phrasesAndOptions(given);
    const phrases = named.length > 0 ? named : [ANY_SPEECH];
    requirePhrases(phrases);
    return match(this, listener, async ({ session }) => {
      const entries = () => session.log.slice(session.actionStarts.at(-1));
      const why = () => (this.isNot ? whyHeard : whyUnheard)(phrases, utterancesIn(entries()));
      await session.catchUp();
      if (!this.isNot) await session.waitUntil(() => !why(), timeout);
      const noise = this.isNot && !why() ? await session.waitForQuiet({ quiet, timeout }) : undefined;
      const restsOnAbsence = this.isNot === !why();
      if (restsOnAbsence) requireWhole(entries(), noise);
      if (restsOnAbsence && this.isNot) requireLegible(entries());
      return why();
    });
  },

  /**
   * @this {State}
   * @param {unknown} listener
   * @param {string | SnapshotOptions} [named]
   * @param {SnapshotOptions} [more]
   */
  toMatchSpokenSnapshot(listener, named, more) {
    refuseNot(this, "toMatchSpokenSnapshot");
    requireOptions(typeof named === "string" ? more : named);
    const { name, of, ...options } = typeof named === "string" ? { ...more, name: named } : named ?? {};
    return match(this, listener, (own) => {
      const [stem, { files }] = [of ?? "screen", own.snapshots];
      let numbered = String(stem);
      for (let count = 2; files.has(numbered); count++) numbered = `${stem} ${count}`;
      const title = name?.replace(/\.spoken$/, "") ?? numbered;
      const timed = { timeout: this.timeout, ...options };
      return of === "flow" ? own.checkFlow(title, timed.timeout) : own.checkScreen(title, timed);
    });
  },

  /**
   * @this {State}
   * @param {unknown} listener
   * @param {import("../types").ScreenOptions} [options]
   */
  toPassAudit(listener, options) {
    refuseNot(this, "toPassAudit");
    requireOptions(options);
    return match(this, listener, (own) => own.audit({ timeout: this.timeout, ...options }));
  },
};

module.exports = { matchers };
