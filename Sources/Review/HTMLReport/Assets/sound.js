// Plays the clips that the page stores, one button after another.
/* global byId, all, markStop */
/* exported audio, play, silence, hasSound, stepSound */

const PAUSE_BETWEEN_CLIPS = 300;

const audio = new Audio();
/** Counts each request for sound, so that an older one knows to give up. */
let request = 0;

/** @param {HTMLElement} button */
const clipsOf = (button) => (button.dataset.clips ?? "").split(" ").filter(Boolean);

/** @param {HTMLElement} button */
function hasSound(button) {
  return clipsOf(button).length > 0 && clipsOf(button).every((clip) => document.getElementById(`clip${clip}`));
}

function silence() {
  audio.pause();
  for (const button of all(".playing")) button.classList.remove("playing");
  return ++request;
}

/**
 * @param {HTMLElement[]} buttons
 * @param {HTMLElement} [starter] The button that plays them all, if there is one.
 */
async function play(buttons, starter) {
  const mine = silence();
  starter?.classList.add("playing");
  for (const button of buttons) {
    button.classList.add("playing");
    button.scrollIntoView({ block: "nearest" });
    markStop(button);
    for (const clip of clipsOf(button)) {
      await playClip(clip, Number(button.dataset.cut ?? Infinity));
      if (request !== mine) return;
      audio.pause();
      // What cut an utterance follows it at once.
      if (!button.dataset.cut) await new Promise((resolve) => setTimeout(resolve, PAUSE_BETWEEN_CLIPS));
      if (request !== mine) return;
    }
    button.classList.remove("playing");
  }
  starter?.classList.remove("playing");
}

/**
 * @param {string} clip
 * @param {number} cut In milliseconds.
 * @returns {Promise<unknown>}
 */
function playClip(clip, cut) {
  return new Promise((resolve) => {
    audio.src = `data:audio/ogg;codecs=opus;base64,${byId(`clip${clip}`).textContent}`;
    audio.onended = resolve;
    audio.onerror = () => {
      silence();
      byId("trouble").textContent = "This browser cannot play Ogg Opus sound. Try a newer one.";
    };
    audio.play().then(() => Number.isFinite(cut) && setTimeout(resolve, cut), resolve);
  });
}

/**
 * Moves to a neighbour of a play button and plays it. Says whether there is one.
 * @param {HTMLElement} button
 * @param {number} step
 */
function stepSound(button, step) {
  const isShown = (/** @type {HTMLElement} */ other) => !other.closest("details:not([open])");
  const buttons = all(".play:enabled", button.closest("section") ?? document).filter(isShown);
  const next = buttons[buttons.indexOf(button) + step];
  if (!next) return false;
  next.focus();
  play([next]);
  return true;
}
