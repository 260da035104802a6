// Which fields hold a password, and what is typed in the others.
/* global shadowOf */
/* exported deepActiveElement, Fields */

const LONGEST_ECHO = 1000;

/** @returns {Element | null} */
function deepActiveElement() {
  let element = document.activeElement;
  for (let inner = element; inner; inner = shadowOf(inner)?.activeElement ?? null) element = inner;
  return element;
}

/** @type {(element: unknown) => element is HTMLInputElement | HTMLTextAreaElement} */
const isPlainField = (element) => element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;

/**
 * What is in the old text and not in the new, where one stretch has been taken out.
 * @type {(before: string, after: string) => string}
 */
function deletion(before, after) {
  const [old, left] = [[...before], [...after]];
  const start = old.findIndex((character, index) => character !== left[index]);
  return start < 0 ? "" : old.slice(start, start + old.length - left.length).join("");
}

class Fields {
  /** @param {(message: Report) => void} report */
  constructor(report) {
    this.report = report;
    // A password that is put on show is still one, even if the page makes a new field for that.
    /** @type {WeakSet<Element>} */
    this.passwords = new WeakSet();
    /** @type {Set<string>} */
    this.passwordNames = new Set();
    this.textBeforeEdit = "";
    this.edits = 0;
  }

  /** @param {Element} field */
  notePassword(field) {
    this.passwords.add(field);
    const name = field.getAttribute("name") || field.getAttribute("id");
    if (name) this.passwordNames.add(name);
  }

  /**
   * @param {Element} element
   * @returns {boolean}
   */
  isSecret(element) {
    if (!isPlainField(element)) return false;
    const isMasked = getComputedStyle(element).getPropertyValue("-webkit-text-security") !== "none";
    if (element.type === "password" || /-password/i.test(element.autocomplete)) this.notePassword(element);
    return this.wasPassword(element) || (isMasked && element.isConnected);
  }

  /** @param {HTMLInputElement | HTMLTextAreaElement} field */
  wasPassword(field) {
    return this.passwords.has(field) || this.passwordNames.has(field.name || field.id);
  }

  /** @returns {string[]} The passwords that are on show, which another element's name may be made from. */
  shownSecrets() {
    const fields = [...document.querySelectorAll("input")].filter(({ type }) => type !== "password");
    return fields.filter((field) => this.wasPassword(field)).map(({ value }) => value);
  }

  beforeEdit() {
    const field = deepActiveElement();
    const canDelete = field && !this.isSecret(field);
    this.textBeforeEdit = canDelete ? this.textOf(field) : "";
  }

  /** @param {InputEvent | CompositionEvent} event */
  edited(event) {
    const kind = event instanceof InputEvent ? event.inputType : "insertText";
    const isDeleted = kind.startsWith("delete");
    if (!isDeleted && !kind.startsWith("insert")) return;
    this.edits += 1;
    if (event instanceof InputEvent && event.isComposing) return;

    // A field in a shadow root that has not been found cannot be told from a password.
    const [field, target] = [deepActiveElement(), event.composedPath()[0]];
    const isKnown = isPlainField(field) || (field instanceof HTMLElement && field.isContentEditable);
    if (!field || !isKnown || this.isSecret(field) || (target instanceof Element && this.isSecret(target))) {
      return this.report({ type: "typed", text: "", isDeleted });
    }
    const text = isDeleted ? deletion(this.textBeforeEdit, this.textOf(field)) : event.data;
    if (text) this.report({ type: "typed", text: text.slice(0, LONGEST_ECHO), isDeleted });
  }

  /**
   * @param {Element} field
   * @returns {string}
   */
  textOf(field) {
    return isPlainField(field) ? field.value : field.textContent ?? "";
  }

  /**
   * Differs once any field's value or state does. A script can change those with no event and no mutation.
   * @param {Iterable<Element>} fields
   * @returns {string}
   */
  fingerprint(fields) {
    const states = [...fields].map((field) => {
      if (field instanceof HTMLSelectElement) return [...field.selectedOptions].map(({ index }) => index);
      if (!(field instanceof HTMLInputElement)) return isPlainField(field) && field.value;
      return [field.checked, field.indeterminate, field.validity.valid, field.value];
    });
    return JSON.stringify(states);
  }
}
