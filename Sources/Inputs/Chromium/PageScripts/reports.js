// The way out to utter, and the limit on what a page can send through it.
/* global settings */
/* exported send, Reports */

/** For one second if utter is eager, and otherwise until it has caught up. A long text counts for several. */
const MOST_MESSAGES = 1000;
const CHARACTERS_IN_A_MESSAGE = 100;
const EAGER_MILLISECONDS = 1000;

/** @type {(message: Report) => void} */
const send = (message) => Reflect.get(globalThis, settings.world)(JSON.stringify(message));

class Reports {
  constructor() {
    this.spent = 0;
    this.since = 0;
    this.isFocusLast = false;
    this.hasToldOfChange = false;
  }

  /** utter has taken all that was sent. */
  heard() {
    if (!settings.isEager) this.spent = 0;
    this.isFocusLast = false;
    this.hasToldOfChange = false;
  }

  focusMoved() {
    if (!this.isFocusLast) send({ type: "focus" });
    this.isFocusLast = true;
  }

  changed() {
    if (!this.hasToldOfChange) send({ type: "changed" });
    this.hasToldOfChange = true;
  }

  /** @param {Speech} message */
  say(message) {
    const now = performance.now();
    if (settings.isEager && now - this.since > EAGER_MILLISECONDS) [this.spent, this.since] = [0, now];
    if (this.spent > MOST_MESSAGES) return;
    this.spent += Math.max(1, Math.ceil(message.text.length / CHARACTERS_IN_A_MESSAGE));
    send(this.spent > MOST_MESSAGES ? { type: "overflow" } : message);
    this.isFocusLast = false;
  }
}
