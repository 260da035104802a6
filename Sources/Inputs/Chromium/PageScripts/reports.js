// The way out to utter, and the limit on what a page can send through it.
/* global settings, LONGEST_TEXT */
/* exported send, Reports */

/** The limit for each second if utter is eager, and otherwise for each catch-up. A long text counts for several. */
const MOST_MESSAGES = 900;
/** After those, there is this much room for other sources, so that a flood in a log does not drown an alert. */
const RESERVE = { inAll: 100, forEach: 10 };
const CHARACTERS_IN_A_MESSAGE = 100;
const EAGER_MILLISECONDS = 1000;

/** @type {(message: PageReport) => void} */
const send = (message) => Reflect.get(globalThis, settings.world)(JSON.stringify(message));

class Reports {
  /** @param {(text: string) => Evidence[]} fieldsCopiedIn */
  constructor(fieldsCopiedIn) {
    this.fieldsCopiedIn = fieldsCopiedIn;
    this.spent = 0;
    /**
     * How much each source has sent.
     * @type {Map<unknown, number>}
     */
    this.counts = new Map();
    /**
     * Each kind of loss is told once, until utter has heard it.
     * @type {Set<string>}
     */
    this.losses = new Set();
    this.since = 0;
    this.isFocusLast = false;
    this.hasToldOfChange = false;
  }

  /** utter has taken all that was sent. */
  heard() {
    if (!settings.isEager) this.renew();
    this.isFocusLast = false;
    this.hasToldOfChange = false;
  }

  renew() {
    this.spent = 0;
    this.counts.clear();
    this.losses.clear();
  }

  focusMoved() {
    if (!this.isFocusLast) send({ type: "focus" });
    this.isFocusLast = true;
  }

  changed() {
    if (!this.hasToldOfChange) send({ type: "changed" });
    this.hasToldOfChange = true;
  }

  /** A message was too long, and has lost its end. */
  clipped() {
    this.lose("clipped");
  }

  /**
   * @param {Speech} message
   * @param {{source: unknown, text: string, isUrgent?: boolean, searched?: string}} about `source` stands for where the
   *   message comes from, `text` is what is new in it, and `searched` is all of it that could repeat a field's secret.
   * @returns {boolean} Whether there was room for it.
   */
  say(message, { source, text, isUrgent = false, searched }) {
    this.renewIfDue();
    const count = this.counts.get(source) ?? 0;
    // Half of the reserve is for what is urgent, in case the flood comes from many regions.
    const reserve = count < RESERVE.forEach ? RESERVE.inAll / (isUrgent ? 1 : 2) : 0;
    if (this.spent >= MOST_MESSAGES + reserve) {
      this.lose("overflow");
      return false;
    }
    const cost = Math.max(1, Math.ceil(Math.min(text.length, LONGEST_TEXT) / CHARACTERS_IN_A_MESSAGE));
    this.spent = this.spent < MOST_MESSAGES ? Math.min(MOST_MESSAGES, this.spent + cost) : this.spent + 1;
    this.counts.set(source, count + cost);
    send({ ...message, fields: searched ? this.fieldsCopiedIn(searched) : [] });
    this.isFocusLast = false;
    return true;
  }

  /** @param {"overflow" | "clipped"} type */
  lose(type) {
    this.renewIfDue();
    if (!this.losses.has(type)) send({ type });
    this.losses.add(type);
  }

  renewIfDue() {
    if (!settings.isEager || performance.now() - this.since <= EAGER_MILLISECONDS) return;
    this.renew();
    this.since = performance.now();
  }
}
