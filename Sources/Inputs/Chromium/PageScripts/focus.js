// Where the page's focus is, and how to work an element for the listener.
/* global plain, closest, deepActiveElement */
/* exported Focus, activate, startTab */

class Focus {
  constructor() {
    /** How many times the focus has moved, so that coming back to an element can be told from staying on it. */
    this.moves = 0;
    /** Whether the active descendant has changed since the last move. */
    this.hasDescended = false;
    /**
     * Where a link within the page has led. The focus stays on the body then, but a screen reader follows.
     * @type {Element | null}
     */
    this.anchor = null;
    this.address = location.href;
    /**
     * Where the listener's cursor has gone since, if the focus could not go there too.
     * @type {{node: Node, side: Side} | null}
     */
    this.cursor = null;
  }

  /**
   * Brings the focus to the listener's cursor, if it can go there, and says whether it has.
   * @param {Node} node
   * @param {Side} side
   * @param {boolean} dropsFocus Whether it is otherwise to leave the element that has it.
   */
  follow(node, side, dropsFocus) {
    if (side === "on" && (node instanceof HTMLElement || node instanceof SVGElement)) plain(node).focus();
    const active = deepActiveElement();
    const hasCome = side === "on" && active === node;
    if (!hasCome && dropsFocus && active instanceof HTMLElement) active.blur();
    this.cursor = hasCome ? null : { node, side };
    return hasCome;
  }

  /** @param {KeyboardEvent} event One that has yet to have its effect. */
  notePress(event) {
    if (event.key === "Tab" && this.cursor) startTab(this.cursor.node, this.cursor.side, !event.shiftKey);
  }

  moved() {
    this.cursor = null;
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

/**
 * Has the next Tab go on from a place. No script can set that, but the browser goes on from where a focused element was
 * removed.
 * @param {Node} node
 * @param {Side} side
 * @param {boolean} isForward
 */
function startTab(node, side, isForward) {
  const marker = document.createElement("span");
  marker.tabIndex = -1;
  for (const type of ["focusin", "focusout"]) marker.addEventListener(type, (event) => event.stopPropagation());
  const isPseudo = node instanceof Element && plain(node).localName.startsWith("::");
  const neighbour = closest(node, "svg, select") ?? (isPseudo ? node.parentElement : node);
  if (neighbour instanceof Element) marker.slot = plain(neighbour).slot;
  if (!(neighbour instanceof Element || neighbour instanceof Text) || plain(neighbour).contains(document.body)) {
    document.body?.prepend(marker);
  } else if (side === "after" || (side === "on" && isForward)) {
    plain(neighbour).after(marker);
  } else {
    plain(neighbour).before(marker);
  }
  marker.focus({ preventScroll: true });
  marker.remove();
}
