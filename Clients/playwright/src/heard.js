import { AssertionError } from "node:assert";

import { UtterError } from "./process.js";

/** @typedef {import("../types").Heard} Declared */

/** @implements {Declared} */
export class Heard {
  /** @type {string[]} */
  finished = [];
  /** @type {string[]} */
  lost = [];
  /** @type {string[]} */
  omissions = [];

  get texts() {
    this.requireWhole();
    return this.finished;
  }

  /** @param {string[]} phrases */
  says(...phrases) {
    const missing = this.firstMissing(phrases);
    if (missing === undefined) return this;
    this.requireWhole();
    const earlier = phrases[phrases.indexOf(missing) - 1];
    this.fail(`"${missing}" was not heard${earlier ? ` after "${earlier}"` : ""}`);
    return this;
  }

  /** @param {string[]} phrases */
  never(...phrases) {
    const said = phrases.find((phrase) => [...this.finished, ...this.lost].some((text) => text.includes(phrase)));
    if (said !== undefined) this.fail(`"${said}" was said`);
    this.requireWhole();
    return this;
  }

  /** @param {string[]} phrases */
  firstMissing(phrases) {
    const all = this.finished.join("\n");
    let start = 0;
    return phrases.find((phrase) => {
      const found = all.indexOf(phrase, start);
      start = found + phrase.length;
      return found < 0;
    });
  }

  requireWhole() {
    if (this.omissions.length > 0) throw new UtterError(`no verdict: ${this.omissions[0]}`);
  }

  /** @param {string} fault */
  fail(fault) {
    const lines = [...this.finished.map((text) => `heard: ${text}`), ...this.lost.map((text) => `lost:  ${text}`)];
    throw new AssertionError({ message: [fault, ...(lines.length > 0 ? lines : ["(silence)"])].join("\n  ") });
  }
}
