// Reports each edit to a live region as it is made, since its text may not last. `LiveRegions` in Swift decides what of
// that is news.
/* global plain, outwards, keywordOf, isRendered, isExposed, LineReader */
/* exported Regions */

const REGIONS = "[aria-live]:not([aria-live=off i]), [role~=alert i], [role~=status i], [role~=log i], output";
const URGENT_REGIONS = "[role~=alert i], [aria-live=assertive i]";
/** Of a longer region, only the end is followed. */
const MOST_LINES = 5000;
const MOST_CHARACTERS_IN_REPORT = 200000;

/**
 * @typedef {object} RegionState
 * @property {Line[]} lines As they were when last looked at.
 * @property {string} around The holders around them, as JSON.
 * @property {boolean} isShown
 * @property {boolean} isInStep Whether utter has those lines.
 */

/**
 * `aria-hidden` or `inert` on an ancestor does not count: it comes and goes with dialogs, and the text is then no news.
 * @type {(region: Element) => boolean}
 */
const isShown = (region) => isRendered(region) && keywordOf(region, "aria-hidden") !== "true";

/** @type {(line: Line | undefined) => string} */
const contentOf = (line) => JSON.stringify([line?.id, line?.holders, line?.pieces]);

/** @type {(one: Line | undefined, other: Line | undefined) => boolean} */
const isSameLine = (one, other) => one === other || contentOf(one) === contentOf(other);

/** @type {(lines: Line[]) => string} */
const textOfLines = (lines) => lines.map(({ pieces }) => pieces.map(({ text }) => text).join("")).join(" ");

class Regions {
  /**
   * @param {Set<Document | ShadowRoot>} roots
   * @param {Reports} reports
   */
  constructor(roots, reports) {
    this.roots = roots;
    this.reports = reports;
    this.reader = new LineReader();
    /**
     * Only for the outermost regions. One inside another is among its holders.
     * @type {Map<Element, RegionState>}
     */
    this.states = new Map();
    /** @type {number[]} */
    this.gone = [];
  }

  /** @param {Node} node */
  regionOf(node) {
    return outwards(node).reverse().find((outer) => plain(outer).matches(REGIONS) || this.reader.implicit.has(outer));
  }

  /**
   * Notes the regions in a root as they are now, which is no news.
   * @param {Document | ShadowRoot} root
   */
  takeAsRead(root) {
    for (const region of root.querySelectorAll(REGIONS)) this.noteAsRead(region);
  }

  /**
   * For a region that `ElementInternals` has made one.
   * @param {Element} element
   * @param {Partial<Holder>} holder
   * @param {boolean} isNew
   */
  follow(element, holder, isNew) {
    if (this.reader.implicit.has(element)) return;
    this.reader.implicit.set(element, holder);
    if (isNew) this.look(this.regionOf(element) ?? element, true);
    else this.noteAsRead(element);
  }

  /** For a page that comes back from the history, of which utter has kept nothing. */
  forgetWhatWasSent() {
    for (const state of this.states.values()) state.isInStep = false;
  }

  /**
   * @param {MutationRecord[]} records
   * @param {ShadowRoot[]} newRoots The shadow roots inside the nodes that were added.
   */
  hear(records, newRoots) {
    /** @type {Node[]} */
    const edited = newRoots.flatMap((root) => [root, ...root.querySelectorAll(REGIONS)]);
    for (const { target, addedNodes, type, attributeName } of records) {
      edited.push(target);
      if (type === "attributes") this.reader.restyled.add(target);
      // To be made live is no news in itself.
      const isNewRegion = attributeName === "aria-live" && target instanceof Element && !this.states.has(target);
      if (isNewRegion) this.noteAsRead(target, true);
      for (const added of addedNodes) {
        this.reader.restyled.add(added);
        if (!(added instanceof Element)) continue;
        for (const inner of [added, ...plain(added).querySelectorAll(REGIONS)]) edited.push(inner);
      }
    }
    /** @type {Set<Element | undefined>} */
    const touched = new Set();
    for (const node of new Set(edited)) {
      const region = this.regionOf(node);
      if (region) for (const outer of outwards(node)) this.reader.known.delete(outer);
      touched.add(region);
    }
    // An ancestor's attribute can show a region, or end its wait.
    const restyled = new Set(records.filter(({ type }) => type === "attributes").map(({ target }) => target));
    const isRestyled = (/** @type {Element} */ region) =>
      restyled.size > 0 && outwards(region).some((outer) => restyled.has(outer));
    for (const [region, { isInStep }] of this.states) {
      const hasEnded = !plain(region).isConnected || (isRestyled(region) && this.regionOf(region) !== region);
      if (hasEnded) this.states.delete(region);
      if (hasEnded && isInStep) this.gone.push(this.reader.idOf(region));
      if (!hasEnded && isRestyled(region)) touched.add(region);
    }
    for (const region of touched) if (region && plain(region).isConnected) this.look(region, isRestyled(region));
  }

  /** CSS alone can show a region, with no mutation. */
  recheck() {
    for (const [region, state] of this.states) if (isShown(region) !== state.isShown) this.look(region, true);
  }

  /** @param {Element} region */
  noteAsRead(region, unlessInAnother = false) {
    const outermost = this.regionOf(region);
    if (!outermost || (outermost !== region && unlessInAnother)) return;
    this.states.set(outermost, this.stateOf(outermost, true));
  }

  /**
   * @param {Element} region
   * @param {boolean} isStale
   * @returns {RegionState}
   */
  stateOf(region, isStale) {
    const around = outwards(region).reverse().flatMap((outer) => this.reader.holderOf(outer) ?? []);
    const lines = isShown(region) ? this.reader.linesOf(region, [], isStale).slice(-MOST_LINES) : [];
    return { lines, around: JSON.stringify(around), isShown: isShown(region), isInStep: false };
  }

  /**
   * @param {Element} region
   * @param {boolean} isStale
   */
  look(region, isStale) {
    const old = this.states.get(region) ?? { lines: [], around: "[]", isShown: false, isInStep: false };
    const now = this.stateOf(region, isStale || !old.isShown);
    this.states.set(region, now);
    const start = old.lines.findIndex((line, index) => !isSameLine(line, now.lines[index]));
    const kept = start < 0 ? old.lines.length : start;
    const isSame = start < 0 && kept === now.lines.length && old.around === now.around && old.isShown === now.isShown;
    now.isInStep = old.isInStep && isSame;
    if (isSame) return;
    const before = new Map(old.lines.slice(kept).map((line) => [line.id, line]));
    const rest = now.lines.slice(kept).map((line) => (isSameLine(before.get(line.id), line) ? line.id : line));
    const text = textOfLines(rest.flatMap((line) => (typeof line === "number" ? [] : [line])));
    const number = this.reader.idOf(region);
    const isUrgent = plain(region).matches(URGENT_REGIONS) || plain(region).querySelector(URGENT_REGIONS) !== null;
    if (text.length > MOST_CHARACTERS_IN_REPORT) this.reports.clipped();
    const sent = this.fitting(rest);
    const earlier = old.isInStep ? undefined : this.fitting(old.lines);
    const report = {
      region: number, around: JSON.parse(now.around), wasShown: old.isShown, isShown: now.isShown,
      isExposed: isExposed(region, this.roots), earlier, kept, lines: sent, gone: this.gone,
    };
    const searched = earlier ? `${textOfLines(old.lines)} ${text}` : text;
    now.isInStep = this.reports.say({ type: "region", ...report }, { source: number, isUrgent, text, searched });
    if (now.isInStep) this.gone = [];
  }

  /**
   * Lines past the limit on one report keep their places, and lose their text.
   * @param {(Line | number)[]} lines
   */
  fitting(lines) {
    let room = MOST_CHARACTERS_IN_REPORT;
    return lines.map((line) => {
      if (typeof line === "number") return line;
      const pieces = line.pieces.filter(({ text }) => {
        room -= text.length;
        return room >= 0;
      });
      return { ...line, pieces };
    });
  }
}
