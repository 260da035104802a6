// The styles that utter lays over a page. Each is an animation, which changes neither the markup nor a style sheet.
/* global plain, flatChildrenOf, isCopiedIn, isPlainField, LONGEST_TEXT */
/* exported Overrides */

/** @typedef {{text: string, element: Element}[]} TextRun Pieces of text that flow together, and what draws each. */

/** @type {(element: Element) => string[]} What a control draws that is in no text node of its own. */
function textsInControl(element) {
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ label }) => label);
  return isPlainField(element) ? [element.value, element.placeholder] : [];
}

/** @type {(root: Element) => TextRun[]} */
function runsOfText(root) {
  /** @type {TextRun[]} */
  const runs = [];
  /** @type {TextRun} */
  let run = [];
  const endRun = () => {
    if (run.length > 0) runs.push(run);
    run = [];
  };
  /** @type {(text: string, element: Element) => void} White space draws nothing, and must not hide its parent. */
  const add = (text, element) => {
    const last = run.at(-1);
    if (text.trim()) run.push({ text, element });
    else if (last) last.text += " ";
  };
  const walk = (/** @type {Element} */ element) => {
    const { display } = getComputedStyle(element);
    if (display === "none") return;
    for (const text of textsInControl(element)) runs.push([{ text, element }]);
    const flows = display.startsWith("inline") || display === "contents";
    if (!flows) endRun();
    if (element instanceof HTMLBRElement) add(" ", element);
    // A style sheet can show what a closed `details` holds, so that is searched too.
    for (const child of flatChildrenOf(element)) {
      if (child instanceof Element) walk(child);
      if (child instanceof Text) add(child.data, element);
    }
    if (!flows) endRun();
  };
  walk(root);
  endRun();
  return runs;
}

class Overrides {
  constructor() {
    /** @type {Set<Animation>} */
    this.animations = new Set();
    /** @type {Animation[]} */
    this.concealments = [];
    /** @type {TextRun[]} */
    this.listed = [];
  }

  /**
   * Has the browser draw what it skips while off the screen, as it does for a real screen reader.
   * @param {Element[]} elements
   */
  reveal(elements) {
    this.forgetSpent();
    for (const element of elements) {
      if (getComputedStyle(element).getPropertyValue("content-visibility") !== "auto") continue;
      this.applyStyle({ contentVisibility: "visible" }, element);
    }
  }

  /**
   * Keeps a field, and any text that repeats its content, out of a screenshot.
   * @param {Element} field
   * @param {Element[]} elements
   */
  conceal(field, elements) {
    const hasCopy = (/** @type {Node} */ node) => node instanceof Text && isCopiedIn(node.data, field);
    const copies = elements.filter((element) => [...plain(element).childNodes].some(hasCopy));
    this.hide([field, ...copies]);
  }

  /** The pieces of each run of text, for utter to find the copies of secrets in. */
  listTexts() {
    this.listed = runsOfText(document.documentElement);
    return this.listed.map((run) => run.map(({ text }) => text.slice(0, LONGEST_TEXT)));
  }

  /** @param {[run: number, piece: number][]} places */
  concealListed(places) {
    this.hide(places.flatMap(([run, piece]) => this.listed[run]?.[piece]?.element ?? []));
    this.listed = [];
  }

  /** @param {Element[]} elements */
  hide(elements) {
    // Any one property is enough, but a page can override it with !important, and a boxless element obeys only color.
    const style = { opacity: 0, clipPath: "inset(50%)", color: "transparent" };
    for (const element of elements) this.concealments.push(this.applyStyle(style, element));
  }

  /** An animation keeps its element in memory, long after the page has dropped that. */
  forgetSpent() {
    for (const animation of this.animations) {
      const target = /** @type {KeyframeEffect} */ (animation.effect).target;
      if (animation.playState !== "idle" && target && plain(target).isConnected) continue;
      animation.cancel();
      this.animations.delete(animation);
    }
  }

  endConcealment() {
    for (const animation of this.concealments.splice(0)) animation.cancel();
  }

  remove() {
    for (const animation of this.animations) animation.cancel();
  }

  /**
   * @param {Keyframe} style
   * @param {Element} element
   */
  applyStyle(style, element) {
    const animation = plain(element).animate([style, style], { fill: "both" });
    this.animations.add(animation);
    return animation;
  }
}
