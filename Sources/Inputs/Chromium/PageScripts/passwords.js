// What utter needs in order to judge which fields hold a secret. A field that was masked still counts as that when it
// is put on show, even if the page makes a new field for that.
/* global plain, keywordOf, isRendered, spokenText, isPrivate, LONGEST_TEXT */
/* exported FIELDS, isEditable, isPlainField, textOf, isCopiedIn, Passwords */

const FIELDS = "input, select, textarea, [contenteditable]";
const NAMING_ATTRIBUTES = ["aria-label", "placeholder", "aria-placeholder", "title"];
/** How many passwords are remembered by their text. */
const MOST_TEXTS = 16;
/** A shorter secret is in many texts by chance. */
const SHORTEST_SECRET = 4;

/** @type {(element: unknown) => element is HTMLInputElement | HTMLTextAreaElement} */
const isPlainField = (element) => element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;

/** @type {(element: unknown) => element is HTMLElement} */
const isEditable = (element) => isPlainField(element) || (element instanceof HTMLElement && element.isContentEditable);

/** @type {(field: Element) => string} */
const textOf = (field) => (isPlainField(field) ? field.value : plain(field).textContent ?? "");

/** @type {(text: string, field: Element) => boolean} */
const isCopiedIn = (text, field) => {
  const secret = textOf(field).trim();
  return secret.length >= SHORTEST_SECRET && text.includes(secret);
};

/** @type {(field: Element) => string[]} What a field with no name is taken to be called. */
const textBefore = (field) => {
  const before = [field, plain(field).parentElement]
    .flatMap((node) => (node ? [plain(node).previousSibling, plain(node).previousElementSibling] : []))
    .find((node) => node && plain(node).textContent?.trim());
  const isText = before && !(before instanceof Element && plain(before).querySelector(FIELDS));
  return isText ? [spokenText(before)] : [];
};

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
    if (textOf(field)) this.lastTexts.set(field, textOf(field));
    if (this.lastTexts.size > MOST_TEXTS) this.lastTexts.delete([...this.lastTexts.keys()][0]);
  }

  /**
   * @param {Element} element
   * @returns {boolean}
   */
  isMasked(element) {
    if (!isEditable(element)) return false;
    const isMarked = plain(element).matches("[type=password i]");
    const mask = getComputedStyle(element).getPropertyValue("-webkit-text-security");
    const isMasked = isMarked || !["", "none"].includes(mask) || this.isKnown(element);
    if (isMasked) this.note(element);
    return isMasked;
  }

  /**
   * `FieldEvidence` in Swift reads this. A password input's text is left out.
   * @param {HTMLElement} field
   * @returns {Evidence}
   */
  evidenceOf(field) {
    const attributes = (/** @type {string[]} */ names) => names.map((name) => field.getAttribute(name));
    const labels = [...((isPlainField(field) && field.labels) || []), ...(field.ariaLabelledByElements ?? [])];
    const names = [...attributes(NAMING_ATTRIBUTES), ...labels.map((label) => spokenText(label))];
    const type = keywordOf(field, "type");
    const group = plain(field).closest("fieldset, [role=group]");
    const legend = group && (plain(group).ariaLabelledByElements?.[0] ?? plain(group).querySelector(":scope > legend"));
    return {
      group: (group && plain(group).getAttribute("aria-label")) || (legend ? spokenText(legend) : undefined),
      isMasked: this.isMasked(field),
      isPrivate: isPrivate(field),
      names: names.some(Boolean) ? names : textBefore(field),
      identifiers: attributes(["name", "id"]),
      autocomplete: keywordOf(field, "autocomplete"),
      isSearch: type === "search",
      value: type === "password" ? undefined : textOf(field).slice(0, LONGEST_TEXT),
    };
  }

  /** @returns {string[]} What each masked field last held, although it may have been emptied or removed since. */
  texts() {
    return [...this.lastTexts.values()].filter((text) => text.length >= SHORTEST_SECRET);
  }

  /** @param {Element} field */
  isKnown(field) {
    if (this.fields.has(field) || this.handles.has(handleOf(field))) return true;
    const text = this.typedIn.has(field) ? "" : textOf(field);
    return text !== "" && [...this.lastTexts].some(([former, last]) => last === text && !isRendered(former));
  }
}
