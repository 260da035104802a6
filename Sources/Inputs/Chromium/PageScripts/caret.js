// Where the caret of the focused field is, and which key last tried to move it.
/* global isEditable, isPlainField, deepActiveElement */
/* exported Caret */

const CARET_KEYS = /^(Arrow.*|Home|End|PageUp|PageDown|Delete)$/;
/** Past this, a character is taken to be one code unit, since counting would hold the page up. */
const LONGEST_COUNTED_TEXT = 20000;
const CHARACTERS = new Intl.Segmenter();

/** @type {(text: string) => number} */
const countCharacters = (text) =>
  text.length > LONGEST_COUNTED_TEXT || /^[\n -~]*$/.test(text) ? text.length : [...CHARACTERS.segment(text)].length;

class Caret {
  constructor() {
    /** The last key that could move the caret, by Playwright's name. */
    this.key = "";
    this.keyCount = 0;
  }

  /** @param {KeyboardEvent} event */
  notePress(event) {
    if (!CARET_KEYS.test(event.key) || !isEditable(deepActiveElement())) return;
    const held = { Control: event.ctrlKey, Alt: event.altKey, Meta: event.metaKey, Shift: event.shiftKey };
    const modifiers = Object.entries(held).filter(([, isHeld]) => isHeld);
    this.key = [...modifiers.map(([name]) => name), event.key].join("+");
    this.keyCount += 1;
  }

  /**
   * @param {Element | null} field
   * @returns {SelectionEnd[]} The anchor and the caret, or nothing if the element is not typed in.
   */
  selectionIn(field) {
    if (isPlainField(field)) return selectionInControl(field);
    if (!(field instanceof HTMLElement && field.isContentEditable)) return [];
    const selection = selectionAround(field);
    if (!selection?.anchorNode || !selection.focusNode) return [];
    return [placeOf(selection.anchorNode, selection.anchorOffset), placeOf(selection.focusNode, selection.focusOffset)];
  }
}

/** @type {(element: Element) => Selection | null} */
function selectionAround(element) {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? root.getSelection() : getSelection();
}

/**
 * An e-mail or a number field does not tell its selection, so for those only a whole one is known.
 * @type {(field: HTMLInputElement | HTMLTextAreaElement) => SelectionEnd[]}
 */
function selectionInControl(field) {
  const { value, selectionStart, selectionEnd, selectionDirection } = field;
  const at = (/** @type {number} */ offset) => ({ node: field, offset: countCharacters(value.slice(0, offset)) });
  if (selectionStart === null || selectionEnd === null) {
    return value && String(selectionAround(field)) === value ? [at(0), at(value.length)] : [];
  }
  const ends = [at(selectionStart), at(selectionEnd)];
  return selectionDirection === "backward" ? ends.reverse() : ends;
}

/**
 * A place in the DOM as one in a node that has text, or that is empty.
 * @type {(container: Node, index: number) => SelectionEnd}
 */
function placeOf(container, index) {
  let [node, offset] = [container, index];
  while (node.hasChildNodes()) {
    const isAtEnd = offset >= node.childNodes.length;
    node = node.childNodes[isAtEnd ? node.childNodes.length - 1 : offset];
    offset = isAtEnd ? Infinity : 0;
  }
  if (!(node instanceof Text) || !node.parentElement) return { node, offset: offset > 0 ? 1 : 0 };
  const before = node.data.slice(0, offset);
  if (getComputedStyle(node.parentElement).whiteSpaceCollapse !== "collapse") {
    return { node, offset: countCharacters(before) };
  }
  const drawn = before.replace(/[ \t\r\n]+/g, " ");
  return { node, offset: countCharacters(drawn), startsWithSpace: drawn.startsWith(" ") };
}
