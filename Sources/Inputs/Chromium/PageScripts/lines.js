// The text of a live region as lines, in the order in which they are drawn.
/* global plain, keywordOf, nameOf, drawnChildrenOf, languageOf, isPrivate */
/* global PRIVATE, SILENT, BUTTON_INPUTS, LONGEST_TEXT */
/* exported LineReader */

const DEEPEST_ELEMENT = 500;
/** The elements that have a say in how a change inside them is announced. */
const HOLDERS = "[aria-live], [aria-atomic], [aria-relevant], [aria-busy], output, " +
  ["alert", "status", "log", "timer", "marquee"].map((role) => `[role~=${role} i]`).join(", ");
/** A name takes the place of the content of these. Any other element's name is said only if it has no text. */
const READ_BY_NAME = "a, button, img, svg, h1, h2, h3, h4, h5, h6, " +
  ["button", "link", "img", "image", "heading"].map((role) => `[role~=${role} i]`).join(", ");

/**
 * The words that CSS draws before or after an element. An icon font's glyph is none.
 * @type {(element: Element, part: string) => string}
 */
function generatedText(element, part) {
  const { content, display } = getComputedStyle(element, part);
  const strings = /^(?:.* \/ )?((?:"(?:[^"\\]|\\.)*" ?)+)$/.exec(content)?.[1] ?? "";
  const text = [...strings.matchAll(/"((?:[^"\\]|\\.)*)"/g)]
    .map(([, inside]) => inside.replace(/\\a ?|\\(.)/g, (_, kept) => kept ?? " "))
    .join("");
  return display !== "none" && /[\p{L}\p{N}]/u.test(text) ? text : "";
}

class LineReader {
  constructor() {
    /** @type {WeakMap<Node, number>} */
    this.ids = new WeakMap();
    this.lastID = 0;
    /**
     * The nodes whose text has been in a line.
     * @type {WeakSet<Node>}
     */
    this.read = new WeakSet();
    /**
     * The lines of each block, until something in it changes.
     * @type {WeakMap<Element, Line[]>}
     */
    this.known = new WeakMap();
    /**
     * The elements whose styles may have changed, and so may those of all inside them.
     * @type {WeakSet<Node>}
     */
    this.restyled = new WeakSet();
    /**
     * What Chromium has told utter of the regions that no attribute names.
     * @type {WeakMap<Element, Partial<Holder>>}
     */
    this.implicit = new WeakMap();
  }

  /** @param {Node} node */
  idOf(node) {
    const id = this.ids.get(node) ?? (this.lastID += 1);
    this.ids.set(node, id);
    return id;
  }

  /**
   * @param {Element} element
   * @returns {Holder | undefined}
   */
  holderOf(element) {
    if (!plain(element).matches(HOLDERS) && !this.implicit.has(element)) return undefined;
    const [role, live, atomic, relevant, busy] = ["role", "aria-live", "aria-atomic", "aria-relevant", "aria-busy"]
      .map((name) => keywordOf(element, name).slice(0, LONGEST_TEXT) || undefined);
    const name = plain(element).getAttribute("aria-label")?.slice(0, LONGEST_TEXT);
    const ownRole = role ?? (element instanceof HTMLOutputElement ? "status" : undefined);
    const own = { id: this.idOf(element), role: ownRole, live, atomic, relevant, busy, name };
    return { ...own, isPrivate: isPrivate(element) || undefined, ...this.implicit.get(element) };
  }

  /**
   * @param {Element} block
   * @param {Holder[]} holders The holders around the block, as far out as the region's own children.
   * @param {boolean} isStale Whether the block's cached lines may be out of date.
   * @returns {Line[]}
   */
  linesOf(block, holders = [], isStale = false, depth = 0) {
    const staleBlock = this.restyled.delete(block) || isStale;
    const known = staleBlock ? undefined : this.known.get(block);
    if (known) return known;
    /** @type {Line[]} */
    const lines = [];
    /** @type {Line | undefined} */
    let open;
    let texts = 0;
    /** @type {(text: string, node: Node, language?: string) => void} */
    const add = (text, node, language) => {
      if (!text || (!open && !text.trim())) return;
      if (!open) lines.push((open = { id: this.idOf(node), holders, pieces: [], isRewritten: true }));
      if (text.trim()) {
        texts += 1;
        open.isRewritten &&= !this.read.has(node);
        this.read.add(node);
      }
      // An element's name can be made of what is inside it.
      const holdsPrivate = node instanceof Element && text.trim() && plain(node).querySelector(PRIVATE);
      const isSecret = isPrivate(node) || holdsPrivate;
      open.pieces.push({ text: text.slice(0, LONGEST_TEXT + 1), language, isPrivate: isSecret ? true : undefined });
    };
    /** @type {(element: Element, isStale: boolean, depth: number, language?: string) => void} */
    const readInside = (element, isStale, depth, language) => {
      const isVisible = getComputedStyle(element).visibility === "visible";
      const name = depth > 0 && isVisible && nameOf(plain(element));
      if (name && plain(element).matches(READ_BY_NAME)) return add(` ${name} `, element, language);
      const textsBefore = texts;
      if (isVisible) add(generatedText(element, "::before"), element, language);
      for (const child of depth < DEEPEST_ELEMENT ? drawnChildrenOf(element) : []) {
        if (child instanceof Text && isVisible) add(child.data, child, language);
        if (child instanceof Element) readElement(child, isStale, depth + 1, language);
      }
      if (isVisible) add(generatedText(element, "::after"), element, language);
      if (name && texts === textsBefore) add(` ${name} `, element, language);
    };
    /** @type {typeof readInside} */
    const readElement = (element, isStale, depth, outer) => {
      if (isStale || this.restyled.has(element) || !this.known.has(element)) {
        const { display } = getComputedStyle(element);
        const language = plain(element).hasAttribute("lang") ? languageOf(element) : outer;
        if (plain(element).localName === "br") open = undefined;
        const isButton = element instanceof HTMLInputElement && element.matches(BUTTON_INPUTS);
        if (isButton && display !== "none") add(` ${element.value} `, element, language);
        const isSilent = display === "none" || plain(element).matches(SILENT);
        const isInline = (display.startsWith("inline") || display === "contents") && !this.holderOf(element);
        if (isSilent || isInline) this.known.delete(element);
        if (isSilent) return;
        if (isInline) {
          const gap = ["inline", "contents"].includes(display) && !plain(element).matches("sup, sub") ? "" : " ";
          add(gap, element, language);
          readInside(element, this.restyled.delete(element) || isStale, depth, language);
          return add(gap, element, language);
        }
      }
      const holder = this.holderOf(element);
      open = undefined;
      const inner = holder ? [...holders, holder] : holders;
      for (const line of this.linesOf(element, inner, isStale, depth)) {
        lines.push(line);
        texts += 1;
      }
    };
    readInside(block, staleBlock, depth, languageOf(block));
    // A block's only line is the same line, whichever text nodes it is made of.
    if (lines.length === 1 && lines[0] === open) open.id = this.idOf(block);
    this.known.set(block, lines);
    return lines;
  }
}
