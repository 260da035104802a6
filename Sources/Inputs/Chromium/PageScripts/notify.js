// The one thing that runs in the page's own world. Nothing outside that world hears `ariaNotify`, so each call is
// passed on as an event. It can do no more than the call itself can.
/* global settings */

const { dispatchEvent: dispatch } = EventTarget.prototype;
const NativeEvent = CustomEvent;
const { apply } = Reflect;

for (const prototype of [Element.prototype, Document.prototype]) {
  const original = Reflect.get(prototype, "ariaNotify");
  if (typeof original !== "function") continue;
  const wrapper = new Proxy(original, {
    apply(target, receiver, values) {
      const result = apply(target, receiver, values);
      const detail = `${values[1]?.priority === "high" ? "!" : " "}${values[0]}`;
      const options = { __proto__: null, detail, composed: true };
      apply(dispatch, receiver, [new NativeEvent(settings.world, options)]);
      return result;
    },
  });
  Reflect.set(prototype, "ariaNotify", wrapper);
  // utter sends this event to the window itself when it leaves.
  window.addEventListener(settings.world, (event) => {
    const isLeaving = event.target === window && Reflect.get(prototype, "ariaNotify") === wrapper;
    if (isLeaving) Reflect.set(prototype, "ariaNotify", original);
  });
}
