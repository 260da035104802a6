// Which fields hold a password. One that is put on show is still one, even if the page makes a new field for that.
/* global plain, isRendered */
/* exported FIELDS, isEditable, textOf, Passwords */

const FIELDS = "input, select, textarea, [contenteditable]";
/** How many passwords are remembered by their text. */
const MOST_TEXTS = 16;

/** @type {(element: unknown) => element is HTMLInputElement | HTMLTextAreaElement} */
const isPlainField = (element) => element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;

/** @type {(element: unknown) => element is HTMLElement} */
const isEditable = (element) => isPlainField(element) || (element instanceof HTMLElement && element.isContentEditable);

/** @type {(field: Element) => string} */
const textOf = (field) => (isPlainField(field) ? field.value : plain(field).textContent ?? "");

/** @type {(field: Element) => string | null} */
const handleOf = (field) => plain(field).getAttribute("name") || plain(field).getAttribute("id");

class Passwords {
  constructor() {
    /** @type {WeakSet<Element>} */
    this.fields = new WeakSet();
    /** @type {Set<string | null>} */
    this.handles = new Set();
    /** @type {Map<Element, string>} */
    this.lastTexts = new Map();
    /**
     * What the user has typed in these is their own, even if it is the same as a password.
     * @type {WeakSet<Element>}
     */
    this.typedIn = new WeakSet();
  }

  /** @param {Element} field */
  note(field) {
    this.fields.add(field);
    if (handleOf(field)) this.handles.add(handleOf(field));
    this.lastTexts.set(field, textOf(field));
    if (this.lastTexts.size > MOST_TEXTS) this.lastTexts.delete([...this.lastTexts.keys()][0]);
  }

  /**
   * @param {Element} element
   * @returns {boolean}
   */
  isSecret(element) {
    if (!isEditable(element)) return false;
    const isMarked = plain(element).matches("[type=password i], [autocomplete*=-password i]");
    const mask = getComputedStyle(element).getPropertyValue("-webkit-text-security");
    const isSecret = isMarked || !["", "none"].includes(mask) || this.isKnown(element);
    if (isSecret) this.note(element);
    return isSecret;
  }

  /**
   * The passwords that are on show, which another element's name may be made from.
   * @param {() => Element[]} findFields It is spared on a page that has had no password.
   */
  shownAmong(findFields) {
    if (this.lastTexts.size === 0) return [];
    const unmasked = findFields().filter((field) => !plain(field).matches("[type=password i]"));
    return unmasked.filter((field) => this.isKnown(field)).map(textOf);
  }

  /** @param {Element} field */
  isKnown(field) {
    if (this.fields.has(field) || this.handles.has(handleOf(field))) return true;
    const text = this.typedIn.has(field) ? "" : textOf(field);
    return text !== "" && [...this.lastTexts].some(([former, last]) => last === text && !isRendered(former));
  }
}
