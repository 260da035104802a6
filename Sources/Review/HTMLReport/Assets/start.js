// What each click and key does.
/* global byId, all, play, silence, stepSound, filterList, showAddressed, chooseStyle, markStop, followList */
/* global noteDeparture */
/* exported start */

/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowDown: 1, ArrowUp: -1 };

/** @param {Event} event */
const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

/** @param {MouseEvent} event */
function click(event) {
  const target = targetOf(event);
  const box = target.closest("g[data-stop]");
  const link = target.closest("a");
  if (link) noteDeparture(link);
  if (box) {
    const button = all(`li[data-stop="${box.getAttribute("data-stop")}"] > button:enabled`)[0];
    button?.focus();
    if (button) press(button);
  } else if (link?.matches(".skip")) {
    // Its address would take the place of the screen's.
    event.preventDefault();
    all("main > :not([hidden]) h1")[0].focus();
  } else if (link?.hash === location.hash) {
    showAddressed(true);
  } else if (target.matches("button")) {
    press(target);
  }
}

/** @param {HTMLElement} button */
function press(button) {
  const wordings = button.closest(".wordings");
  if (button.matches(".playing")) silence();
  else if (!button.matches(".all")) play([button]);
  else play(wordings ? all(".play:enabled", wordings) : all(".speech > li > .play:enabled"), button);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (event.key === "Escape") silence();
  const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey && !event.shiftKey;
  const step = isPlain && targetOf(event).matches(".play") ? ARROW_STEPS[event.key] : 0;
  if (step && stepSound(targetOf(event), step)) event.preventDefault();
}

function start() {
  const find = () => {
    filterList();
    followList();
  };
  for (const id of ["search", "filter"]) byId(id).addEventListener("input", find);
  byId("view").addEventListener("change", (event) => {
    chooseStyle(/** @type {HTMLSelectElement} */ (event.target).value);
  });
  for (const kind of ["focusin", "pointerover"]) {
    byId("view").addEventListener(kind, (event) => markStop(targetOf(event)));
  }
  document.addEventListener("click", click);
  document.addEventListener("keydown", pressKey);
  addEventListener("hashchange", () => showAddressed(true));
  // A browser can bring back what was in the fields.
  addEventListener("pageshow", find);
  showAddressed(false);
}
