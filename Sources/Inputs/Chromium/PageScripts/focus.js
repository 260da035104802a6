// Where the page's focus is, and how to work an element for the listener.
/* global plain, closest, deepActiveElement */
/* exported Focus, activate */

class Focus {
  constructor() {
    /** How many times it has moved, so that coming back to an element can be told from staying on it. */
    this.moves = 0;
    /** Whether the active descendant has changed since. */
    this.hasDescended = false;
    /**
     * Where a link within the page has led. The focus stays on the body then, but a screen reader follows.
     * @type {Element | null}
     */
    this.anchor = null;
    this.address = location.href;
  }

  moved() {
    this.moves += 1;
    this.hasDescended = false;
    this.anchor = null;
    this.address = location.href;
  }

  /** @returns {[Element | null, Element | null]} The element, and its active descendant. */
  place() {
    const active = deepActiveElement();
    const isWholePage = active === document.documentElement || active === document.body;
    if (active && (!isWholePage || document.body?.isContentEditable)) {
      this.address = location.href;
      return [active, plain(active).ariaActiveDescendantElement];
    }
    if (this.address !== location.href) this.anchor = document.querySelector(":target");
    this.address = location.href;
    return [this.anchor?.isConnected ? this.anchor : null, null];
  }
}

/**
 * Does what a browser does for a screen reader's double tap. Many widgets act on the press, and not on the click.
 * @param {Node} node
 */
function activate(node) {
  const target = node instanceof Element ? node : node.parentElement;
  if (!target || closest(target, ":disabled:not(fieldset)")) return;
  const element = plain(target);
  const { x, y, width, height } = element.getBoundingClientRect();
  const options = {
    bubbles: true, cancelable: true, composed: true, view: window, clientX: x + width / 2, clientY: y + height / 2,
  };
  element.dispatchEvent(new PointerEvent("pointerdown", options));
  const mayTakeFocus = element.dispatchEvent(new MouseEvent("mousedown", options));
  if (mayTakeFocus && (element instanceof HTMLElement || element instanceof SVGElement)) element.focus();
  element.dispatchEvent(new PointerEvent("pointerup", options));
  element.dispatchEvent(new MouseEvent("mouseup", options));
  element.dispatchEvent(new PointerEvent("click", options));
}
