// Live regions, as ARIA has them. Their text is taken at the moment of the change, since it may not last.
/* global settings, plain, outwards, closest, word, isRendered, isExposed, languageOf, spokenText, LONGEST_TEXT */
/* exported LiveRegions */

const REGIONS =
  "[aria-live], [role~=alert i], [role~=status i], [role~=log i], [role~=timer i], [role~=marquee i], output";
const POLITENESS_OF_ROLES = new Map([["alert", "assertive"], ["status", "polite"], ["log", "polite"]]);
/** A region that has spoken this often with no pause is a ticker, and only its newest words are worth waiting for. */
const TICKER = { messages: 5, pauseMilliseconds: 2000 };
const MOST_WAITING_NODES = 1000;

/**
 * @typedef {object} RegionState
 * @property {number} number
 * @property {boolean} isShown
 * @property {string} text As it was when last looked at.
 * @property {Set<Node>} added The nodes that have yet to be said.
 * @property {string[]} removed
 * @property {boolean} [hasLostNodes] Whether more have changed than are kept.
 * @property {{count: number, at: number}} streak
 */

/** @type {(region: Element) => string} */
const roleOf = (region) => word(region, "role").split(/\s/)[0] || (region instanceof HTMLOutputElement ? "status" : "");

/** @type {(region: Element) => string} */
function politenessOf(region) {
  const byRole = POLITENESS_OF_ROLES.get(roleOf(region)) ?? "off";
  return ["off", "polite", "assertive"].find((level) => level === word(region, "aria-live")) ?? byRole;
}

/** @type {(node: Node, kind: string) => boolean} */
function isRelevant(node, kind) {
  const asked = closest(node, "[aria-relevant]");
  const kinds = ((asked && word(asked, "aria-relevant")) || "additions text").split(/\s+/);
  return kinds.includes(kind) || kinds.includes("all");
}

/**
 * What is said when a node changes: the atomic element around it, or else the node itself.
 * @type {(node: Node, region: Element) => Node}
 */
function unitOf(node, region) {
  const around = outwards(node);
  const asked = around.slice(0, around.indexOf(region) + 1).find((element) => word(element, "aria-atomic"));
  if (asked) return word(asked, "aria-atomic") === "true" ? asked : node;
  return ["alert", "status"].includes(roleOf(region)) ? region : node;
}

/** @type {(text: string) => string} */
const collapsed = (text) => text.replace(/\s+/g, " ").trim();

/**
 * Some readers say the name of an alert, a status or a log with its text.
 * @type {(region: Element, text: string) => {name?: string, role?: string}}
 */
function namingOf(region, text) {
  const role = roleOf(region);
  const name = collapsed(plain(region).getAttribute("aria-label") ?? "").slice(0, LONGEST_TEXT);
  return POLITENESS_OF_ROLES.has(role) && name && name !== text ? { name, role } : {};
}

/**
 * `aria-hidden` or `inert` on an ancestor does not count: it comes and goes with dialogs, and the text is then no news.
 * @type {(region: Element) => boolean}
 */
const isShown = (region) => isRendered(region) && word(region, "aria-hidden") !== "true";

class LiveRegions {
  /**
   * @param {Set<Document | ShadowRoot>} roots
   * @param {Reports} reports
   */
  constructor(roots, reports) {
    this.roots = roots;
    this.reports = reports;
    /** @type {Map<Element, RegionState>} */
    this.states = new Map();
    this.count = 0;
  }

  /**
   * Notes the regions in a root as they are now, which is no news.
   * @param {Document | ShadowRoot} root
   */
  takeAsRead(root) {
    for (const region of root.querySelectorAll(REGIONS)) this.noteAsRead(region);
  }

  /**
   * @param {MutationRecord[]} records
   * @param {ShadowRoot[]} newRoots The shadow roots inside the nodes that were added.
   */
  hear(records, newRoots) {
    /** @type {Set<Element>} */
    const touched = new Set();
    for (const record of records) {
      const region = closest(record.target, REGIONS);
      if (region) touched.add(region);
      if (region && !closest(record.target, "textarea, [contenteditable]")) this.noteChange(record, region);
      for (const added of record.addedNodes) {
        if (added instanceof Element && plain(added).matches(REGIONS)) touched.add(added);
        if (added instanceof Element) plain(added).querySelectorAll(REGIONS).forEach((inner) => touched.add(inner));
      }
    }
    for (const root of newRoots) root.querySelectorAll(REGIONS).forEach((inner) => touched.add(inner));

    // An ancestor's attribute can show a region, or end its wait.
    const restyled = new Set(records.filter(({ type }) => type === "attributes").map(({ target }) => target));
    for (const region of this.states.keys()) {
      if (!plain(region).isConnected) this.states.delete(region);
      else if (restyled.size > 0 && outwards(region).some((element) => restyled.has(element))) touched.add(region);
    }
    for (const region of touched) {
      const around = outwards(region).slice(1);
      const isInsideAnother = around.some((outer) => touched.has(outer) && politenessOf(outer) !== "off");
      if (isInsideAnother && !this.stateOf(region).isShown) this.noteAsRead(region);
      else if (plain(region).isConnected) this.announce(region);
    }
  }

  /** CSS alone can show a region, with no mutation. */
  recheck() {
    for (const [region, state] of this.states) if (isShown(region) !== state.isShown) this.announce(region);
  }

  endStreaks() {
    for (const { streak } of this.states.values()) streak.count = 0;
  }

  /** @param {Element} region */
  noteAsRead(region) {
    const state = this.stateOf(region);
    Object.assign(state, { isShown: isShown(region), text: collapsed(spokenText(region).text), removed: [] });
    state.hasLostNodes = false;
    state.added.clear();
  }

  /**
   * @param {Element} region
   * @returns {RegionState}
   */
  stateOf(region) {
    const state = this.states.get(region) ?? {
      number: (this.count += 1), isShown: false, text: "", added: new Set(), removed: [], streak: { count: 0, at: 0 },
    };
    this.states.set(region, state);
    return state;
  }

  /**
   * @param {MutationRecord} record
   * @param {Element} region
   */
  noteChange({ type, target, addedNodes, removedNodes, attributeName }, region) {
    // To be made live is no news in itself.
    const isMadeLive = target === region && !this.states.has(region) && attributeName === "aria-live";
    if (isMadeLive) return this.noteAsRead(region);
    const state = this.stateOf(region);
    if (state.added.size + state.removed.length >= MOST_WAITING_NODES) {
      state.hasLostNodes = true;
      return;
    }

    const wantsText = isRelevant(target, "text");
    const isRevealed = () => !state.text.includes(collapsed(spokenText(target).text));
    if (type === "characterData" && wantsText) state.added.add(target);
    if (type === "attributes" && target !== region && wantsText && isRevealed()) state.added.add(target);
    for (const node of addedNodes) {
      if (wantsText || (node instanceof Element && isRelevant(target, "additions"))) state.added.add(node);
    }
    const isReplacement = addedNodes.length > 0 && wantsText;
    if (removedNodes.length === 0 || isReplacement || !isRelevant(target, "removals")) return;
    for (const node of removedNodes) state.removed.push(spokenText(node).text);
  }

  /** @param {Element} region */
  announce(region) {
    const politeness = politenessOf(region);
    const state = this.stateOf(region);
    if (politeness === "off" || !isShown(region)) return this.noteAsRead(region);
    const isBusy = [region, ...state.added].some((node) => closest(node, "[aria-busy=true i]"));
    if (isBusy) return;

    const whole = spokenText(region);
    const isSameAsBefore = state.isShown && whole.isWhole && collapsed(whole.text) === state.text;
    const units = state.isShown ? this.changedUnits(region, state) : [region];
    const readings = units.map((unit) => (unit === region ? whole : spokenText(unit)));
    const texts = units.map((unit, index) => {
      const gap = plain(unit).previousSibling === units[index - 1] ? "" : " ";
      return gap + readings[index].text;
    });
    const removed = collapsed(state.removed.join(" ")).slice(0, LONGEST_TEXT);
    const fullText = collapsed(`${removed} ${texts.join("")}`);
    const text = fullText.slice(0, LONGEST_TEXT);
    const lacksNodes = state.hasLostNodes && !units.includes(region);
    const isClipped = lacksNodes || text !== fullText || readings.some(({ isWhole }) => !isWhole);
    Object.assign(state, { isShown: true, text: collapsed(whole.text), removed: [], hasLostNodes: false });
    state.added.clear();
    if (!(text || isClipped) || isSameAsBefore || !isExposed(region, this.roots)) return;
    if (isClipped) this.reports.clipped();

    // Unless utter is eager, no time passes until it catches up.
    const now = settings.isEager ? performance.now() : 0;
    state.streak = { count: now - state.streak.at < TICKER.pauseMilliseconds ? state.streak.count + 1 : 1, at: now };
    const isTicker = state.streak.count > TICKER.messages && roleOf(region) !== "log";
    const language = languageOf(units[0] ?? region);
    const ticker = isTicker ? state.number : undefined;
    const naming = namingOf(region, text);
    this.reports.say({ type: "message", text, politeness, language, ticker, removed, ...naming }, state.number);
  }

  /**
   * The outermost of what is to be said, each once.
   * @param {Element} region
   * @param {RegionState} state
   * @returns {Node[]}
   */
  changedUnits(region, state) {
    const isHeard = (/** @type {Node} */ node) =>
      closest(node, REGIONS) && isRendered(node) && !closest(node, "[aria-hidden=true i], script, style");
    const units = new Set([...state.added].filter(isHeard).map((node) => unitOf(node, region)));
    return [...units].filter((unit) => !outwards(unit).some((outer) => outer !== unit && units.has(outer)));
  }
}
