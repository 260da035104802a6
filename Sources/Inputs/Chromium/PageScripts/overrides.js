// The styles that utter lays over a page. Each is an animation, which changes neither the markup nor a style sheet.
/* global plain, isCopiedIn, isPlainField, LONGEST_TEXT */
/* exported Overrides */

class Overrides {
  constructor() {
    /** @type {Set<Animation>} */
    this.animations = new Set();
    /** @type {Animation[]} */
    this.concealments = [];
    /** @type {Element[]} */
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

  /**
   * For utter to find the copies of secrets in: the text that each element draws itself, and then each one's whole
   * text, since a secret can be split among its children.
   * @param {Element[]} elements
   */
  listTexts(elements) {
    this.listed = elements;
    const ownText = (/** @type {Element} */ element) =>
      [...plain(element).childNodes].map((node) => (node instanceof Text ? node.data : " ")).join("");
    const wholeText = (/** @type {Element} */ element) => {
      const isShort = (plain(element).textContent ?? "").length <= LONGEST_TEXT;
      return isShort && element instanceof HTMLElement ? plain(element).innerText : "";
    };
    const ownTexts = elements.map((element) => (isPlainField(element) ? element.value : ownText(element)));
    return [...ownTexts, ...elements.map(wholeText)].map((text) => text.slice(0, LONGEST_TEXT));
  }

  /** @param {number[]} indices */
  concealListed(indices) {
    const holders = new Set(indices.flatMap((index) => this.listed[index - this.listed.length] ?? []));
    const innermost = [...holders].filter((one) => ![...plain(one).children].some((child) => holders.has(child)));
    this.hide([...indices.flatMap((index) => this.listed[index] ?? []), ...innermost]);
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
