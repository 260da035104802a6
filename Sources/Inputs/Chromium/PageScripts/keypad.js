// A kiosk's keypad. Each key is reported, and those that utter.yaml gives an event are kept from the page.
/* global settings, send */
/* exported Keypad */

const MODIFIERS = ["Shift", "Control", "Alt", "Meta", "CapsLock", "NumLock"];

/** @type {(binding: Binding, event: KeyboardEvent) => boolean} */
const isBindingFor = ({ key, code, shift, held }, event) =>
  (code ? event.code === code : event.key === key) &&
  (shift ?? event.shiftKey) === event.shiftKey &&
  ["Control", "Alt", "Meta"].every((name) => event.getModifierState(name) === held.includes(name));

class Keypad {
  constructor() {
    /** Whether the keys that come now are utter's own, such as the arrows of an `adjust`. */
    this.isBypassed = false;
  }

  /** @param {KeyboardEvent} event */
  bindingOf(event) {
    return this.isBypassed ? undefined : settings.keypad?.find((binding) => isBindingFor(binding, event));
  }

  /** @param {KeyboardEvent} event */
  hear(event) {
    if (!event.isTrusted || this.isBypassed || MODIFIERS.includes(event.key)) return;
    const binding = this.bindingOf(event);
    if (event.type === "keydown") send({ type: "key", name: binding?.name });
    if (!binding) return;
    event.preventDefault();
    // The window's other listeners still hear it, since one may be that of an utter that has taken this one's place.
    event.stopPropagation();
  }
}
