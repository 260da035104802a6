// The search and the filter of the list.
/* global byId, all, storedBlocks */
/* exported filterList, matchesSearch */

/** So that a screen reader hears the count once, and not at every letter. */
const COUNT_DELAY = 400;
/** @type {Record<string, string>} */
const ENTITIES = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&" };

/** @type {Map<HTMLElement, string>} */
const searchedTexts = new Map();
let countTimer = 0;

/** @param {string} id */
const fieldValue = (id) => /** @type {HTMLInputElement} */ (byId(id)).value;

/**
 * Without case or accents.
 * @param {string} text
 */
const folded = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

const searchedWords = () => folded(fieldValue("search")).split(/\s+/).filter(Boolean);

/**
 * Its name, its changes, and its speech and findings in every style.
 * @param {HTMLElement} link
 */
function searchedText(link) {
  if (!searchedTexts.has(link)) {
    const [frame, ...speech] = storedBlocks(link).map((block) => block.textContent ?? "");
    const changes = frame.match(/<h3>.*?<\/h3>/g) ?? [];
    const words = [...changes, ...speech].join(" ").replace(/<button.*?<\/button>|<[^>]*>/g, " ");
    searchedTexts.set(link, folded(`${link.textContent} ${words.replace(/&\w+;/g, (entity) => ENTITIES[entity])}`));
  }
  return searchedTexts.get(link) ?? "";
}

/**
 * Whether the text has every searched word. False while the search is empty.
 * @param {string} text
 */
function matchesSearch(text) {
  const words = searchedWords();
  return words.length > 0 && words.every((word) => folded(text).includes(word));
}

function filterList() {
  const [words, tag, items] = [searchedWords(), fieldValue("filter"), all("#entries li")];
  for (const item of items) {
    const hasTag = !tag || (item.dataset.tags ?? "").split(" ").includes(tag);
    item.hidden = !hasTag || !words.every((word) => searchedText(all("a", item)[0]).includes(word));
  }
  const count = items.filter((item) => !item.hidden).length;
  const share = count === items.length ? `All ${count}` : `${count} of ${items.length}`;
  clearTimeout(countTimer);
  countTimer = setTimeout(() => {
    byId("count").textContent = count > 0 ? `${share}, worst first` : "Nothing matches";
  }, COUNT_DELAY);
}
