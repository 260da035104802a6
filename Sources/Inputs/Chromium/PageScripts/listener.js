// Runs in an isolated world of each frame, which the page cannot see. It reports what cannot be asked for later, and
// answers utter's questions through `globalThis.utter`.
/* global settings, closedRoots, plain, shadowOf, deepActiveElement, isExposed, languageOf, LONGEST_TEXT, FIELDS */
/* global send, Reports, LiveRegions, Passwords, Typing, fingerprint, Focus, factsOf, activate */
/* global Overrides, isEditable, textOf, isCopiedIn, outwards */

/** How often a field that has the focus is looked at, for a listener who must hear of a script's change at once. */
const POLL_MILLISECONDS = 100;
const WATCHED = { subtree: true, childList: true, characterData: true, attributes: true, attributeOldValue: true };
/** After these, CSS alone may have shown or hidden something. */
const RESTYLING_EVENTS = ["toggle", "transitionend", "animationend", "resize", "hashchange", "keyup", "change"];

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
    this.regions = new LiveRegions(this.roots, this.reports);
    this.passwords = new Passwords();
    this.typing = new Typing(this.passwords, this.reports);
    this.focus = new Focus();
    this.overrides = new Overrides();
    this.hasBeenRead = false;
    /** What is in the page by the end of its load is its content, and no news. */
    this.hasLoaded = false;
    this.changes = 0;
    this.touches = 0;
    this.formState = "";

    this.listen();
    this.watch(document);
    if (document.readyState === "complete") this.loaded();
    else this.shown();
  }

  // utter's questions.

  heard() {
    this.reports.heard();
    if (!settings.isEager) this.regions.endStreaks();
  }

  /** @returns {[string, Element | null, Element | null]} */
  sight() {
    const place = this.focus.place();
    const { moves, hasDescended, anchor } = this.focus;
    const facts = {
      title: document.title.slice(0, LONGEST_TEXT),
      elements: place.flatMap((element) => (element ? [this.factsOf(element)] : [])),
      isAnchor: place[0] === anchor,
      edits: this.typing.edits,
      moves,
      hasDescended,
    };
    return [JSON.stringify(facts), ...place];
  }

  /** @returns {[string]} With counts that grow when the page has changed, and when it only may have. */
  survey() {
    if (document.readyState === "complete") this.loaded();
    // Nothing tells of a root that is attached to an element already in the page.
    this.meet(this.findRoots(document), this.hasLoaded);
    if (this.hasLoaded) this.regions.recheck();
    const formState = fingerprint(this.all(FIELDS));
    if (formState !== this.formState) this.changes += 1;
    this.formState = formState;
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const facts = {
      changes: this.changes,
      touches: this.touches,
      status: navigation?.responseStatus,
      opened: performance.timeOrigin,
      isLoaded: document.readyState === "complete",
      isVisible: !document.hidden,
      hasContent: Boolean(document.body?.firstChild),
    };
    return [JSON.stringify(facts)];
  }

  /** Comes before the frame is read. */
  reveal() {
    this.overrides.reveal(this.all("*"));
  }

  /** @returns {Element[]} The fields that are masked, or once were. It comes after the frame is read. */
  maskedFields() {
    // To be read is the end of its load, for a page that never finishes one.
    this.loaded();
    this.hasBeenRead = true;
    return this.all(FIELDS).filter((field) => this.passwords.isMasked(field));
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

  /** @param {Node} node */
  facts(node) {
    return [JSON.stringify(node instanceof Element ? this.factsOf(node) : {})];
  }

  /** @param {Node} node */
  activate(node) {
    activate(node);
  }

  /** @param {Node} node One that is inside a closed shadow root. */
  adopt(node) {
    const root = plain(node).getRootNode();
    if (!(root instanceof ShadowRoot) || this.roots.has(root)) return;
    closedRoots.set(root.host, root);
    this.meet(this.findRoots(root.host), this.hasBeenRead);
  }

  stop() {
    this.stopping.abort();
    this.listening.abort();
    this.observer.disconnect();
    this.overrides.remove();
    window.dispatchEvent(new CustomEvent(settings.world));
  }

  /** @param {Element} element */
  factsOf(element) {
    const { ariaLabelledByElements: labels, ariaDescribedByElements: descriptions } = plain(element);
    const sources = [element, ...(labels ?? []), ...(descriptions ?? []), ...(Reflect.get(element, "labels") ?? [])];
    // Its name or its description can be made from the text of these.
    const fields = this.filled().filter((field) => outwards(field).some((outer) => sources.includes(outer)));
    const evidence = fields.map((field) => this.passwords.evidenceOf(field));
    return { ...factsOf(element), isSecret: this.passwords.isMasked(element), fields: evidence };
  }

  /** @param {string} text */
  fieldsCopiedIn(text) {
    const fields = this.filled().filter((field) => isCopiedIn(text, field));
    return fields.map((field) => this.passwords.evidenceOf(field));
  }

  filled() {
    return this.all(FIELDS).filter(isEditable).filter((field) => textOf(field) !== "");
  }

  /**
   * Takes in the live regions of roots that were found late. Aloud, they are old news by now.
   * @param {ShadowRoot[]} roots
   * @param {boolean} areNew
   */
  meet(roots, areNew) {
    if (areNew && !settings.isEager) this.regions.hear([], roots);
    else for (const root of roots) this.regions.takeAsRead(root);
  }

  // The page's doings.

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
        this.touched();
      });
    }
    for (const type of ["keydown", "pointerdown"]) this.on(window, type, () => this.used());
    for (const type of ["visibilitychange", "pageshow"]) this.on(window, type, () => this.shown());
    this.on(window, "pointerover", () => (this.touches += 1));
    for (const type of RESTYLING_EVENTS) this.on(window, type, () => this.restyled());
    const options = { capture: true, signal: this.listening.signal };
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
      if (document.readyState === "complete") this.loaded();
      return this.touched();
    }
    for (const root of this.roots) if (!root.isConnected) this.roots.delete(root);
    const added = records.flatMap(({ addedNodes }) => [...addedNodes]).filter((node) => plain(node).isConnected);
    this.regions.hear(records, added.flatMap((node) => (node instanceof Element ? this.findRoots(node) : [])));
    this.touched();
  }

  focusMoved() {
    this.focus.moved();
    this.touches += 1;
    this.reports.focusMoved();
    if (settings.isEager) this.poll(this.focus.moves);
  }

  /**
   * A timer would take an id that the page could miss, and a posted task has none.
   * @param {number} moves
   */
  async poll(moves) {
    const [field] = this.focus.place();
    if (!field || !plain(field).matches(FIELDS)) return;
    let known = fingerprint([field]);
    while (moves === this.focus.moves && field === deepActiveElement() && !this.stopping.signal.aborted) {
      await scheduler.postTask(() => {}, { delay: POLL_MILLISECONDS });
      const state = fingerprint([field]);
      if (state !== known) this.touched();
      known = state;
    }
  }

  shown() {
    if (window === top && !document.hidden && location.href !== "about:blank") send({ type: "shown" });
  }

  used() {
    this.loaded();
    send({ type: "used" });
  }

  touched() {
    this.touches += 1;
    this.reports.changed();
  }

  restyled() {
    if (this.hasLoaded) this.regions.recheck();
    this.touched();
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
    const politeness = event.detail.startsWith("!") ? "urgent" : "polite";
    const text = event.detail.slice(1, LONGEST_TEXT);
    if (event.detail.length > LONGEST_TEXT) this.reports.clipped();
    this.reports.say({ type: "message", text, politeness, language: languageOf(element) }, politeness);
  }
}

// A frame can keep its world when its first document gives way to the next. An element's id is no own property.
const earlier = Object.getOwnPropertyDescriptor(globalThis, "utter")?.value;
if (earlier?.document !== document) {
  earlier?.stopping.abort();
  earlier?.listening.abort();
  globalThis.utter = new Listener();
}
