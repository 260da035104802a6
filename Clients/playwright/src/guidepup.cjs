// Guidepup's fixtures and methods, over utter.
const commands = require("./commands.cjs");
const { UtterError } = require("./process.cjs");
const { requireWhole, utterancesIn } = require("./session.cjs");
const { expect, test } = require("./test.cjs");

/** @typedef {import("../types/guidepup").ScreenReader} Declared */
/** @typedef {import("../types/guidepup").CommandOptions} CommandOptions */
/** @typedef {import("./listener.cjs").Listener} Listener */
/** @typedef {import("./phrases.cjs").Utterance} Utterance */
/** @typedef {import("playwright/test").Page} Page */
/**
 * @typedef {object} Model
 * @property {string} name
 * @property {string} style
 * @property {Record<string, string>} keys
 * @property {Record<"Heading" | "Link" | "Landmark", [string, string]>} jumps The commands for the next and previous.
 * @property {string} top The key that goes to the top of the page.
 * @property {(utterance: Utterance) => string} phrase
 * @property {(utterance: Utterance) => string} item
 */

/** As long as Guidepup waits for a reader to speak. */
const WAIT_MILLISECONDS = 1000;
/** @type {Record<string, string>} Guidepup's names for keys, where Playwright's differ. */
const KEY_NAMES = { Command: "Meta", Option: "Alt", Return: "Enter", Spacebar: "Space" };

/** @type {(utterance: Utterance, fields: string[]) => string[]} */
const partsOf = ({ parts }, fields) =>
  fields.flatMap((wanted) => parts.filter(({ field }) => field === wanted)).map(({ text }) => text);

/** @type {Model} */
const NVDA = {
  name: "NVDA", style: "nvda", keys: commands.nvda, top: "Control+Home",
  jumps: {
    Heading: ["moveToNextHeading", "moveToPreviousHeading"],
    Link: ["moveToNextLink", "moveToPreviousLink"],
    Landmark: ["moveToNextLandmark", "moveToPreviousLandmark"],
  },
  phrase: ({ text }) => text,
  item: ({ text }) => text,
};

/** @type {Model} */
const JAWS = { ...NVDA, name: "JAWS", style: "jaws", keys: commands.jaws };

/** @type {Model} Guidepup gets its words without the pauses, and an item's name before its role. */
const VOICEOVER = {
  name: "VoiceOver", style: "voiceover-mac", keys: commands.voiceOver, top: commands.voiceOver.moveToFirst,
  jumps: {
    Heading: ["findNextHeading", "findPreviousHeading"],
    Link: ["findNextLink", "findPreviousLink"],
    Landmark: ["moveToNextAutoWebSpot", "moveToPreviousAutoWebSpot"],
  },
  phrase: ({ parts, text }) => parts.map((part) => part.text).join(" ") || text,
  item: (utterance) => partsOf(utterance, ["value", "label", "text", "state", "role"]).join(" ") || utterance.text,
};

/** @implements {Declared} */
class ScreenReader {
  /** @type {string[]} */
  phrases = [];
  /** @type {string[]} */
  items = [];
  /** @type {Listener | undefined} */
  running;

  /**
   * @param {Model} model
   * @param {Page} page
   * @param {() => Promise<Listener>} listen
   */
  constructor(model, page, listen) {
    this.model = model;
    this.name = model.name;
    this.page = page;
    this.listen = listen;
    /** @type {CommandOptions} */
    this.defaults = {};
    // Any name gives a command, so that `perform` can say which one utter lacks.
    this.keyboardCommands = new Proxy({}, { get: (_, name) => ({ name: String(name) }) });
  }

  /** @type {Declared["start"]} */
  async start({ settings, ...defaults } = {}) {
    if (settings) throw this.lacks("settings");
    this.defaults = defaults;
    this.running ??= await this.listen();
  }

  async stop() {
    await this.running?.close();
    this.running = undefined;
  }

  /** @type {Declared["navigateToWebContent"]} */
  async navigateToWebContent(options) {
    await this.page.locator("body").waitFor({ state: "attached" });
    await this.listener.send({ type: "set", mode: "browse" });
    await this.hear(this.listener.press(this.model.top), options);
  }

  next = this.command("moveToNext");
  previous = this.command("moveToPrevious");
  nextHeading = this.jump("Heading", 0);
  previousHeading = this.jump("Heading", 1);
  nextLink = this.jump("Link", 0);
  previousLink = this.jump("Link", 1);
  nextLandmark = this.jump("Landmark", 0);
  previousLandmark = this.jump("Landmark", 1);
  act = this.command("performDefaultActionForItem");

  /** @type {Declared["interact"]} As in Guidepup, only VoiceOver has a use for it. */
  async interact(options) {
    if (this.model === VOICEOVER) await this.perform({ name: "interactWithItem" }, options, 0);
  }

  /** @type {Declared["stopInteracting"]} */
  async stopInteracting(options) {
    if (this.model === VOICEOVER) await this.perform({ name: "stopInteractingWithItem" }, options, 0);
  }

  /** @type {(command: {name?: string}, options?: CommandOptions, wait?: number) => Promise<void>} */
  async perform({ name = "" }, options, wait) {
    if (!Object.hasOwn(this.model.keys, name)) {
      throw this.lacks(name ? `the command ${name}` : "commands but those of its own keyboardCommands");
    }
    await this.hear(this.listener.press(this.model.keys[name]), options, wait);
  }

  /** @type {Declared["press"]} */
  async press(key, options) {
    const own = key.replace(/[A-Za-z]{2,}/g, (word) => KEY_NAMES[word] ?? word);
    await this.hear(this.listener.press(own), options);
  }

  /** @type {Declared["type"]} */
  async type(text, options) {
    await this.hear(this.listener.type(text), options);
  }

  /** @type {Declared["click"]} */
  async click({ button, clickCount, ...options } = {}) {
    const element = await elementAtCursor(this.page, this.listener);
    await this.hear(this.listener.during(() => element.click({ button, clickCount })), options);
  }

  /** @type {Declared["capture"]} */
  async capture(action, options) {
    /** @type {any} */
    let result;
    const heard = this.listener.during(async () => (result = await action()));
    return { ...(await this.hear(heard, options)), result };
  }

  lastSpokenPhrase = async () => this.phrases.at(-1) ?? "";
  spokenPhraseLog = async () => [...this.phrases];
  clearSpokenPhraseLog = async () => void this.phrases.splice(0);
  itemText = async () => this.items.at(-1) ?? "";
  itemTextLog = async () => [...this.items];
  clearItemTextLog = async () => void this.items.splice(0);

  get listener() {
    if (!this.running) throw new UtterError(`${this.name} is not running`);
    return this.running;
  }

  /** @type {(name: string) => (options?: CommandOptions) => Promise<void>} */
  command(name) {
    return (options) => this.perform({ name }, options);
  }

  /** @type {(kind: keyof Model["jumps"], direction: 0 | 1) => (options?: CommandOptions) => Promise<void>} */
  jump(kind, direction) {
    return (options) => this.perform({ name: this.model.jumps[kind][direction] }, options);
  }

  /**
   * Logs what an action causes as one phrase. It waits for speech if there is none yet, or if all is to be captured.
   * @param {Promise<import("../types").Heard>} action
   * @param {CommandOptions} options
   */
  async hear(action, { capture = this.defaults.capture } = {}, wait = WAIT_MILLISECONDS) {
    const { entries: first, session } = /** @type {import("./heard.cjs").Heard} */ (await action);
    if (capture === false) return { spokenPhrase: "", itemText: "" };
    let noise;
    if (capture === true) noise = await session.waitForQuiet({ quiet: wait });
    else if (first.length === 0) await session.waitUntil(() => session.log.length > session.claimed, wait);
    const entries = [...first, ...session.claim()];
    requireWhole(entries, noise);
    const said = utterancesIn(entries).filter(({ isLost }) => !isLost);
    const [spokenPhrase, itemText] = [this.model.phrase, this.model.item].map((words) => said.map(words).join(". "));
    this.phrases.push(spokenPhrase);
    this.items.push(itemText);
    return { spokenPhrase, itemText };
  }

  /** @param {string} what */
  lacks(what) {
    return new UtterError(`utter's ${this.name} does not have ${what}`);
  }
}

/**
 * An activation is caught before the page sees it, only to learn where it was going.
 * @param {Page} page
 * @param {Listener} listener
 */
async function elementAtCursor(page, listener) {
  const setTrap = `(() => {
    const trap = Object.assign(new AbortController(), { element: null });
    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
      addEventListener(type, (event) => {
        trap.element = event.composedPath()[0];
        event.preventDefault();
        event.stopImmediatePropagation();
      }, { capture: true, signal: trap.signal });
    }
    return trap;
  })()`;
  const traps = await Promise.all(page.frames().map((frame) => frame.evaluateHandle(setTrap)));
  await listener.activate();
  const release = (/** @type {any} */ trap) => (trap.abort(), trap.element);
  const caught = await Promise.all(traps.map((trap) => trap.evaluateHandle(release)));
  const element = caught.map((handle) => handle.asElement()).find(Boolean);
  if (!element) throw new UtterError("there is nothing to click at the cursor");
  return element;
}

/** Guidepup's members that utter lacks. */
const LACKING = [
  "commanderCommands", "copyLastSpokenPhrase", "saveLastSpokenPhrase", "takeCursorScreenshot", "detect", "default",
  "version", "getSetting", "getSettings",
];
for (const name of LACKING) {
  Object.defineProperty(ScreenReader.prototype, name, {
    get() {
      throw this.lacks(name);
    },
  });
}

/** @type {(model: Model, page: Page, listen: any, options: any) => Promise<ScreenReader>} */
async function started(model, page, listen, options) {
  const reader = new ScreenReader(model, page, () => listen(page, { flags: ["--style", model.style] }));
  await reader.start(options);
  return reader;
}

/** @type {(fixtures: Record<string, import("playwright/test").TestFixture<unknown, any> | unknown[]>) => unknown} */
const testWith = (fixtures) => test.extend(fixtures);
const START_OPTIONS = [{}, { option: true }];

// Playwright finds what a fixture needs in its source, so each is written out.
const nvdaTest = testWith({
  nvdaStartOptions: START_OPTIONS,
  nvda: async ({ page, listen, nvdaStartOptions: options }, use) => use(await started(NVDA, page, listen, options)),
});
const jawsTest = testWith({
  jawsStartOptions: START_OPTIONS,
  jaws: async ({ page, listen, jawsStartOptions: options }, use) => use(await started(JAWS, page, listen, options)),
});
const voiceOverTest = testWith({
  voiceOverStartOptions: START_OPTIONS,
  voiceOver: async ({ page, listen, voiceOverStartOptions: options }, use) =>
    use(await started(VOICEOVER, page, listen, options)),
});
const screenReaderTest = testWith({
  screenReaderStartOptions: START_OPTIONS,
  screenReader: async ({ page, listen, screenReaderStartOptions: options }, use) =>
    use(await started(NVDA, page, listen, options)),
});

/** Guidepup's asks for a window and one worker, and utter needs neither. */
const screenReaderConfig = {};

module.exports = { expect, jawsTest, nvdaTest, screenReaderConfig, screenReaderTest, voiceOverTest };
