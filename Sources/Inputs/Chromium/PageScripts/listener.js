// Runs in an isolated world of each frame, which the page cannot see. It reports what cannot be asked for later, and
// answers utter's questions through `globalThis.utter`.
/* global settings, closedRoots, plain, shadowOf, deepActiveElement, isExposed, languageOf, LONGEST_TEXT, FIELDS */
/* global send, Reports, Regions, Passwords, Typing, Caret, Focus, activate, startTab, Edits, markupOf */
/* global Keypad, PRIVATE, isPrivate, Overrides, isEditable, textOf, isCopiedIn, outwards, drawnChildrenOf */

const WATCHED = { subtree: true, childList: true, characterData: true, attributes: true, attributeOldValue: true };
/** After these, CSS alone may have shown or hidden something. */
const RESTYLING_EVENTS = ["toggle", "transitionend", "animationend", "resize", "hashchange", "keyup", "change"];
const LONGEST_FRAME_MILLISECONDS = 100;

const isComplete = () => document.readyState === "complete";

class Listener {
  constructor() {
    this.document = document;
    this.stopping = new AbortController();
    /** @type {Set<Document | ShadowRoot>} */
    this.roots = new Set();
    this.observer = new MutationObserver((records) => this.hear(records));
    /** For the listeners on the window, which are put on again when the document is written anew. */
    this.listening = new AbortController();
    this.reports = new Reports((text) => this.fieldsCopiedIn(text));
    this.regions = new Regions(this.roots, this.reports);
    this.passwords = new Passwords();
    this.typing = new Typing(this.passwords, this.reports);
    this.focus = new Focus();
    this.caret = new Caret();
    this.keypad = new Keypad();
    /** How many times a form has refused a field. */
    this.refusals = 0;
    this.overrides = new Overrides();
    this.hasBeenRead = false;
    /** What is in the page by the end of its load is its content, and no news. */
    this.hasLoaded = false;
    this.changes = 0;
    this.edits = new Edits();
    /** @type {{element: Element, time: number} | null} What a test has last pointed at. */
    this.pointing = null;

    this.listen();
    this.watch(document);
    if (isComplete()) this.loaded();
    else this.shown();
  }

  // utter's questions.

  heard() {
    this.reports.heard();
  }

  /** @returns {(string | Node | null)[]} Facts, the focus, its descendant, and each selection end and its parent. */
  focusState() {
    const place = this.focus.place();
    const ends = this.caret.selectionIn(place[0]);
    const { moves, hasDescended } = this.focus;
    const facts = {
      title: document.title.slice(0, LONGEST_TEXT),
      edits: this.typing.edits,
      moves,
      hasDescended,
      selection: ends.map(({ offset, startsWithSpace }) => ({ offset, startsWithSpace })),
      caretKey: this.caret.key,
      caretKeys: this.caret.keyCount,
      refusals: this.refusals,
    };
    return [JSON.stringify(facts), ...place, ...ends.flatMap(({ node }) => [node, plain(node).parentNode])];
  }

  /** @returns {Promise<void>} A page that is out of view draws no frames, so there is a limit. */
  nextFrame() {
    return new Promise((resolve) => {
      requestAnimationFrame(() => scheduler.postTask(resolve));
      scheduler.postTask(resolve, { delay: LONGEST_FRAME_MILLISECONDS });
    });
  }

  /** @returns {[string]} With a count that grows when the page has changed. */
  loadState() {
    if (isComplete()) this.loaded();
    // Nothing tells of a root that is attached to an element already in the page.
    this.noteLateRoots(this.findRoots(document), this.hasLoaded);
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const facts = {
      changes: this.changes,
      status: navigation?.responseStatus,
      opened: performance.timeOrigin,
      isLoaded: isComplete(),
      isVisible: !document.hidden,
      hasContent: Boolean(document.body?.firstChild),
    };
    return [JSON.stringify(facts)];
  }

  /** @returns {(string | Node)[]} The nodes that have changed since the last call, and then the whole subtrees. */
  takeEdits() {
    if (isComplete()) this.loaded();
    if (this.hasLoaded) this.regions.recheck();
    const { changed, subtrees } = this.edits.remaining();
    const facts = { needsWholePage: this.edits.needsWholePage, changed: changed.length, isLoaded: isComplete() };
    this.edits = new Edits();
    return [JSON.stringify(facts), ...changed, ...subtrees];
  }

  /**
   * @param {unknown[]} nodes
   * @returns {[string]} The markup of each, and the passwords whose copies must be looked for.
   */
  describe(...nodes) {
    const aroundPrivate = this.holdersOfPrivate();
    const markup = nodes.map((node) => {
      const own = markupOf(node);
      if (own && node instanceof Node) this.adopt(node);
      if (!own || !(node instanceof Element)) return own;
      const { labels, ariaLabelledByElements, ariaDescribedByElements } = plain(/** @type {HTMLInputElement} */ (node));
      const lenders = [node, ...(labels ?? []), ...(ariaLabelledByElements ?? []), ...(ariaDescribedByElements ?? [])];
      const borrowsPrivate = lenders.some((each) => aroundPrivate.has(each) || isPrivate(each));
      return { ...own, borrowsPrivate, isMasked: this.passwords.isMasked(node) };
    });
    const passwords = this.all("input[type=password i]").map(textOf).filter(Boolean).concat(this.passwords.texts());
    return [JSON.stringify({ markup, passwords })];
  }

  /**
   * @param {Element} element
   * @param {Partial<Holder>} holder
   * @param {boolean} isNew
   */
  followRegion(element, holder, isNew) {
    this.regions.follow(element, holder, isNew);
  }

  /** Comes before the frame is read. */
  reveal() {
    this.overrides.reveal(this.all("*"));
  }

  /** @returns {(string | Element)[]} The passwords, and the fields that are or were masked. Called after a reading. */
  maskedFields() {
    // A page that never finishes loading counts as loaded once it has been read.
    this.loaded();
    this.hasBeenRead = true;
    const fields = this.all(FIELDS).filter((field) => this.passwords.isMasked(field));
    return [JSON.stringify(this.passwords.texts()), ...fields];
  }

  /** @returns {(string | Element)[]} Each field that has text, after its evidence. */
  filledFields() {
    return this.filled().flatMap((field) => [JSON.stringify(this.passwords.evidenceOf(field)), field]);
  }

  /** @param {Element} field */
  conceal(field) {
    this.overrides.conceal(field, this.all("*"));
    return [];
  }

  listTexts() {
    return [JSON.stringify(this.overrides.listTexts())];
  }

  /** @param {[run: number, piece: number][]} places Among those of the last `listTexts`. */
  concealTexts(places) {
    this.overrides.concealListed(places);
    return [];
  }

  concealPrivate() {
    if (this.all(PRIVATE).length > 0) this.overrides.hide(this.all("*").filter(isPrivate));
    return [];
  }

  /** @param {boolean} isBypassed */
  bypassKeypad(isBypassed) {
    this.keypad.isBypassed = isBypassed;
    return [];
  }

  endConcealment() {
    this.overrides.endConcealment();
    return [];
  }

  /** @returns {(string | Node)[]} Facts, the ancestors of what a test has pointed at, and then all that it draws. */
  pointed() {
    const { element, time } = this.pointing ?? {};
    if (!element || !plain(element).isConnected) return [JSON.stringify({ time })];
    /** @type {(node: Node) => Node[]} */
    const contents = (node) => [node, ...(node instanceof Element ? [...drawnChildrenOf(node)].flatMap(contents) : [])];
    const ancestors = outwards(element).slice(1);
    return [JSON.stringify({ time, ancestors: ancestors.length }), ...ancestors, ...contents(element)];
  }

  /** @param {Node} node */
  activate(node) {
    activate(node);
  }

  /**
   * @param {Node} node
   * @param {Side} side
   * @param {boolean} dropsFocus
   * @returns {[string]} Whether the focus has come to the node.
   */
  follow(node, side, dropsFocus) {
    return [JSON.stringify(this.focus.follow(node, side, dropsFocus))];
  }

  /**
   * @param {Node} node
   * @param {Side} side
   * @param {boolean} isForward
   */
  startTab(node, side, isForward) {
    this.focus.cursor = null;
    startTab(node, side, isForward);
  }

  /** @param {Node} node One that may be inside a shadow root that is closed, or was attached late. */
  adopt(node) {
    const root = plain(node).getRootNode();
    if (!(root instanceof ShadowRoot) || this.roots.has(root)) return;
    closedRoots.set(root.host, root);
    this.noteLateRoots(this.findRoots(root.host), this.hasBeenRead);
  }

  stop() {
    this.stopping.abort();
    this.listening.abort();
    this.observer.disconnect();
    this.overrides.remove();
    window.dispatchEvent(new CustomEvent(settings.world));
  }

  /** @param {string} text */
  fieldsCopiedIn(text) {
    const fields = this.filled().filter((field) => isCopiedIn(text, field));
    const copied = this.passwords.texts().filter((password) => text.includes(password));
    const masked = { isMasked: true, names: [], identifiers: [], autocomplete: "", isSearch: false };
    return [...fields.map((field) => this.passwords.evidenceOf(field)), ...copied.map(() => masked)];
  }

  /** The elements that have private text in them, if only by `aria-owns`. */
  holdersOfPrivate() {
    const holders = new Set(this.all(PRIVATE).flatMap((marked) => [marked, ...plain(marked).querySelectorAll("[id]")]));
    const owners = holders.size > 0 ? this.all("[aria-owns]") : [];
    // A set's loop comes to what is added during it.
    for (const holder of holders) {
      const id = plain(holder).getAttribute("id");
      const own = owners.filter((owner) => id && plain(owner).getAttribute("aria-owns")?.split(/\s+/).includes(id));
      for (const outer of [...outwards(holder), ...own]) holders.add(outer);
    }
    return holders;
  }

  filled() {
    return this.all(FIELDS).filter(isEditable).filter((field) => textOf(field) !== "");
  }

  /**
   * Follows the live regions of shadow roots that were found late. When utter speaks aloud, it is too late to say them.
   * @param {ShadowRoot[]} roots
   * @param {boolean} areNew
   */
  noteLateRoots(roots, areNew) {
    if (areNew && !settings.isEager) this.regions.hear([], roots);
    else for (const root of roots) this.regions.takeAsRead(root);
  }

  // The page's events.

  /** `document.open()` removes every listener, so this can be called again. */
  listen() {
    this.listening.abort();
    this.listening = new AbortController();
    this.on(window, "load", ({ target }) => target === document && this.loaded());
    this.on(window, "focusin", () => this.focusMoved());
    this.on(window, "beforeinput", (event) => event instanceof InputEvent && this.typing.begin(event));
    for (const type of ["input", "compositionend"]) {
      this.on(window, type, (event) => {
        if (event instanceof InputEvent || event instanceof CompositionEvent) this.typing.end(event);
        this.reports.changed();
      });
    }
    for (const type of ["keydown", "pointerdown"]) this.on(window, type, () => this.used());
    this.on(window, "keydown", (event) => event instanceof KeyboardEvent && this.pressed(event));
    this.on(window, "invalid", () => this.refused());
    this.on(window, "selectionchange", () => isEditable(deepActiveElement()) && this.reports.focusMoved());
    for (const type of ["visibilitychange", "pageshow"]) this.on(window, type, () => this.shown());
    this.on(window, "pageshow", () => this.regions.forgetWhatWasSent());
    for (const type of RESTYLING_EVENTS) this.on(window, type, () => this.restyled());
    const options = { capture: true, signal: this.listening.signal };
    for (const type of settings.keypad ? ["keydown", "keyup"] : []) {
      window.addEventListener(type, (event) => event instanceof KeyboardEvent && this.keypad.hear(event), options);
    }
    // A password manager fills a field by script, and the page may remove that field at once.
    const note = (/** @type {Event} */ { target }) => target instanceof Element && this.passwords.isMasked(target);
    window.addEventListener("input", note, options);
    window.addEventListener("utter-point", (event) => this.pointAt(event.composedPath()[0]), options);
    window.addEventListener(settings.world, (event) => this.notified(event), options);
  }

  /**
   * Only the browser's own events count, so that a page cannot pretend to be its user.
   * @param {EventTarget} target
   * @param {string} type
   * @param {(event: Event) => unknown} handle
   */
  on(target, type, handle) {
    const { signal } = target === window ? this.listening : this.stopping;
    const options = { capture: true, passive: true, signal };
    target.addEventListener(type, (event) => event.isTrusted && handle(event), options);
  }

  /** @param {Document | ShadowRoot} root */
  watch(root) {
    this.roots.add(root);
    this.observer.observe(root, WATCHED);
    this.changes += 1;
    // A move between two elements of one shadow root is not seen outside it.
    if (root !== document) this.on(root, "focusin", () => this.focusMoved());
  }

  /**
   * Watches the shadow roots in and beneath a node, and gives those that are new.
   * @param {Element | Document | ShadowRoot} top
   * @returns {ShadowRoot[]}
   */
  findRoots(top) {
    const found = [];
    for (const element of [...(top instanceof Element ? [top] : []), ...plain(top).querySelectorAll("*")]) {
      const root = shadowOf(element);
      if (!root) continue;
      if (!this.roots.has(root)) {
        this.watch(root);
        found.push(root);
      }
      found.push(...this.findRoots(root));
    }
    return found;
  }

  /** @param {string} selector */
  all(selector) {
    return [...this.roots].flatMap((root) => [...root.querySelectorAll(selector)]);
  }

  loaded() {
    if (this.hasLoaded) return;
    this.hear(this.observer.takeRecords());
    this.hasLoaded = true;
    this.findRoots(document);
    for (const root of this.roots) this.regions.takeAsRead(root);
  }

  /** @param {MutationRecord[]} records */
  hear(records) {
    if (records.length === 0) return;
    this.changes += 1;
    this.edits.note(records);
    for (const { target, attributeName, oldValue } of records) {
      if (!(target instanceof Element)) continue;
      if (attributeName === "type" && oldValue?.toLowerCase() === "password") this.passwords.note(target);
      const isNewDescendant = attributeName === "aria-activedescendant" && target === deepActiveElement();
      if (!isNewDescendant) continue;
      this.focus.hasDescended = true;
      this.reports.focusMoved();
    }
    if (!this.hasLoaded) return;

    const isRewritten = records.some(({ target, removedNodes }) => target === document && removedNodes.length > 0);
    if (isRewritten) {
      this.hasLoaded = false;
      this.listen();
      if (isComplete()) this.loaded();
      return this.reports.changed();
    }
    for (const root of this.roots) if (!root.isConnected) this.roots.delete(root);
    const added = records.flatMap(({ addedNodes }) => [...addedNodes]).filter((node) => plain(node).isConnected);
    this.regions.hear(records, added.flatMap((node) => (node instanceof Element ? this.findRoots(node) : [])));
    this.reports.changed();
  }

  focusMoved() {
    this.focus.moved();
    this.reports.focusMoved();
  }

  shown() {
    if (window === top && !document.hidden && location.href !== "about:blank") send({ type: "shown" });
  }

  used() {
    this.loaded();
    send({ type: "used" });
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    if (this.keypad.bindingOf(event)) return;
    for (const follower of [this.focus, this.caret, this.typing]) follower.notePress(event);
  }

  /** @param {EventTarget} element */
  pointAt(element) {
    if (element instanceof Element) this.pointing = { element, time: performance.timeOrigin + performance.now() };
  }

  refused() {
    this.refusals += 1;
    this.reports.changed();
  }

  restyled() {
    if (this.hasLoaded) this.regions.recheck();
    this.reports.changed();
  }

  /**
   * A call of `ariaNotify`. It comes from the world of the page, so it can be anything.
   * @param {Event} event
   */
  notified(event) {
    const [source] = event.composedPath();
    if (!(event instanceof CustomEvent) || typeof event.detail !== "string" || !(source instanceof Node)) return;
    const element = source instanceof Document ? source.documentElement : source;
    if (source instanceof Element && !isExposed(element, this.roots)) return;
    const isUrgent = event.detail.startsWith("!");
    const text = event.detail.slice(1, LONGEST_TEXT);
    if (event.detail.length > LONGEST_TEXT) this.reports.clipped();
    const about = { source: isUrgent, text, isUrgent, searched: text };
    const language = languageOf(element);
    this.reports.say({ type: "notified", text, isUrgent, language, isPrivate: isPrivate(element) }, about);
  }
}

// A frame can keep its world when its first document gives way to the next. An element's id is no own property.
const earlier = Object.getOwnPropertyDescriptor(globalThis, "utter")?.value;
if (earlier?.document !== document) {
  earlier?.stopping.abort();
  earlier?.listening.abort();
  globalThis.utter = new Listener();
}
