// Finding a phrase in what was said, and showing why it was or was not found.

/** @typedef {import("../types").Phrase} Phrase */
/** @typedef {{utterance: Utterance, start: number, end: number}} Place */

/** Of the pairs of letters that two texts share, the share below which one is no near miss of the other. */
const LEAST_LIKENESS = 0.3;

class Utterance {
  /** @param {import("./process.cjs").Reply} reply */
  constructor({ type, kind, text = "", tokens = [text], parts = [] }) {
    this.kind = kind;
    this.text = text;
    this.parts = parts;
    this.isLost = type !== "finished";
    let length = 0;
    /** Where a phrase may begin or end. utter decides that. */
    this.edges = [0, ...tokens.map((token) => (length += token.length))];
  }

  /** @type {(phrase: Phrase, from?: number) => Place | undefined} */
  find(phrase, from = 0) {
    if (typeof phrase !== "string") {
      const pattern = Object.assign(new RegExp(phrase, `${phrase.flags.replace(/[gy]/g, "")}g`), { lastIndex: from });
      const match = pattern.exec(this.text);
      return match ? this.place(match.index, pattern.lastIndex) : undefined;
    }
    const words = phrase.trim();
    const fits = (/** @type {number} */ edge) =>
      edge >= from && this.text.startsWith(words, edge) && this.edges.includes(edge + words.length);
    const start = this.edges.find(fits);
    return start === undefined ? undefined : this.place(start, start + words.length);
  }

  /** @type {(count: number) => Place[]} Each run of so many of the pieces between its commas. */
  clauses(count) {
    const matches = [...this.text.matchAll(/[^,\s][^,]*/g)];
    const pieces = matches.map(({ 0: text, index = 0 }) => [index, index + text.length]);
    return pieces.map(([start], index) => this.place(start, pieces[Math.min(index + count, pieces.length) - 1][1]));
  }

  /** @type {(start: number, end: number) => Place} */
  place(start, end) {
    return { utterance: this, start, end };
  }
}

/** @param {Phrase[]} phrases */
function requirePhrases(phrases) {
  const isPhrase = (/** @type {unknown} */ each) => (typeof each === "string" ? each.trim() : each instanceof RegExp);
  if (phrases.length > 0 && phrases.every(isPhrase)) return;
  throw new TypeError("give one or more phrases, each a regular expression or a string that is not empty");
}

/** @type {(phrases: Phrase[], said: Utterance[]) => string | undefined} Nothing, if all were heard out, in order. */
function whyUnheard(phrases, said) {
  const rest = said.filter(({ isLost }) => !isLost);
  let from = 0;
  for (const [index, phrase] of phrases.entries()) {
    let place;
    while (rest.length > 0 && !(place = rest[0].find(phrase, from))) {
      rest.shift();
      from = 0;
    }
    if (!place) {
      const after = index > 0 ? ` after ${quoted(phrases[index - 1])}` : "";
      return `${quoted(phrase)} was not heard${after}${listing(said, nearest(phrase, said), " nearest")}`;
    }
    from = place.end;
  }
}

/** @type {(phrases: Phrase[], said: Utterance[]) => string | undefined} Nothing, if none was said, or lost. */
function whyHeard(phrases, said) {
  for (const phrase of phrases) {
    const place = said.map((utterance) => utterance.find(phrase)).find(Boolean);
    if (place) return `${quoted(phrase)} was said${listing(said, place)}`;
  }
}

/** @type {(phrase: Phrase, said: Utterance[]) => Place | undefined} */
function nearest(phrase, said) {
  const pairs = (/** @type {string} */ text) =>
    new Set(Array.from({ length: Math.max(1, text.length - 1) }, (_, at) => text.toLowerCase().slice(at, at + 2)));
  const wanted = typeof phrase === "string" ? phrase : phrase.source;
  const likeness = (/** @type {Place} */ { utterance, start, end }) => {
    const [own, other] = [pairs(utterance.text.slice(start, end)), pairs(wanted)];
    return (2 * [...own].filter((pair) => other.has(pair)).length) / (own.size + other.size);
  };
  const places = said.flatMap((utterance) => utterance.clauses(wanted.split(",").length));
  return places.filter((place) => likeness(place) >= LEAST_LIKENESS).sort((a, b) => likeness(b) - likeness(a))[0];
}

/** @type {(said: Utterance[], marked?: Place, note?: string) => string} */
function listing(said, marked, note = "") {
  const lines = said.flatMap((utterance) => {
    const line = `${utterance.isLost ? "lost: " : "heard:"} ${utterance.text}`;
    if (marked?.utterance !== utterance) return [line];
    return [line, " ".repeat("heard: ".length + marked.start) + "^".repeat(marked.end - marked.start) + note];
  });
  return (lines.length > 0 ? lines : ["(silence)"]).map((line) => `\n  ${line}`).join("");
}

const quoted = (/** @type {Phrase} */ phrase) => (typeof phrase === "string" ? `"${phrase}"` : String(phrase));

module.exports = { requirePhrases, Utterance, whyHeard, whyUnheard };
