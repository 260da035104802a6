// What is typed in a field.
/* global deepActiveElement, isEditable, textOf, LONGEST_TEXT */
/* exported Typing */

/**
 * What is in the old text and not in the new, where one stretch has been taken out.
 * @type {(before: string, after: string) => string}
 */
function deletion(before, after) {
  const [old, left] = [[...before], [...after]];
  const start = old.findIndex((character, index) => character !== left[index]);
  return start < 0 ? "" : old.slice(start, start + old.length - left.length).join("");
}

class Typing {
  /**
   * @param {Passwords} passwords
   * @param {Reports} reports
   */
  constructor(passwords, reports) {
    this.passwords = passwords;
    this.reports = reports;
    this.edits = 0;
    /**
     * The edit that the user has asked for. A page's own `execCommand` comes with no `beforeinput`.
     * @type {{field: Element | null, isSecret: boolean, textBefore: string} | undefined}
     */
    this.pending = undefined;
  }

  /** @param {KeyboardEvent} event Some editors cancel the key itself, and then make the edit. */
  notePress(event) {
    const field = deepActiveElement();
    const isDeleted = event.key === "Backspace" || event.key === "Delete";
    const isTyped = [...event.key].length === 1 && !event.ctrlKey && !event.altKey && !event.metaKey;
    if (!isEditable(field) || !(isDeleted || isTyped)) return;
    const textBefore = textOf(field);
    scheduler.postTask(() => {
      if (!event.defaultPrevented || textOf(field) === textBefore) return;
      this.pending = { field, isSecret: this.passwords.isMasked(field), textBefore };
      const inputType = isDeleted ? "deleteContentBackward" : "insertText";
      this.end(new InputEvent("input", { inputType, data: event.key }));
    });
  }

  /** @param {InputEvent} event */
  begin(event) {
    const field = deepActiveElement();
    // A field in a shadow root that has not been found cannot be told from a password.
    const isSecret = !isEditable(field) || this.passwords.isMasked(field);
    if (field) this.passwords.typedIn.add(field);
    const edit = (this.pending = { field, isSecret, textBefore: field && !isSecret ? textOf(field) : "" });
    if (!(field instanceof HTMLElement && field.isContentEditable)) return;
    // A rich editor cancels the edit, and makes it itself.
    this.edits += 1;
    scheduler.postTask(() => this.pending === edit && event.defaultPrevented && this.end(event));
  }

  /** @param {InputEvent | CompositionEvent} event */
  end(event) {
    const kind = event instanceof InputEvent ? event.inputType : "insertText";
    const isDeleted = kind.startsWith("delete");
    if (!this.pending || (!isDeleted && !kind.startsWith("insert"))) return;
    this.edits += 1;
    if (event instanceof InputEvent && event.isComposing) return;

    const { field, isSecret, textBefore } = this.pending;
    this.pending = undefined;
    if (!isEditable(field) || this.passwords.isMasked(field) || isSecret) {
      this.reports.say({ type: "typed", text: "", isDeleted }, { source: "typed", text: "" });
      return;
    }
    const text = isDeleted ? deletion(textBefore, textOf(field)) : event.data;
    if (!text) return;
    if (text.length > LONGEST_TEXT) this.reports.clipped();
    const evidence = this.passwords.evidenceOf(field);
    const echo = text.slice(0, LONGEST_TEXT);
    this.reports.say({ type: "typed", text: echo, isDeleted, field: evidence }, { source: "typed", text: echo });
  }
}
