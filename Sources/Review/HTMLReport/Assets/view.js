// Shows what the address names: the summary, or one screen or flow in one style.
/* global byId, all, storedBlocks, hasSound, silence, matchesSearch */
/* exported showAddressed, chooseStyle, markStop, followList, noteDeparture */

const REPORT_TITLE = document.title;

/** Kept from one screen to the next, for those that have the style. */
let chosenStyle = "";

/** @type {HTMLElement | undefined} The summary's link that was last followed, which Back returns to. */
let departure;

/** @param {HTMLElement} link */
function noteDeparture(link) {
  if (link.closest("#summary")) departure = link;
  else if (link.matches(".home") || !byId("summary").hidden) departure = undefined;
}

const addressed = () => new URLSearchParams(location.hash.slice(1));
const shownLink = () => all('#entries a[aria-current="page"]')[0];
const isNarrow = () => matchMedia("(max-width: 60rem)").matches;

/** @param {boolean} movesFocus */
function showAddressed(movesFocus) {
  const [file, style] = ["file", "style"].map((name) => addressed().get(name));
  const fileOf = (/** @type {HTMLElement} */ link) =>
    new URLSearchParams(link.getAttribute("href")?.slice(1)).get("file");
  const link = all("#entries a").find((candidate) => fileOf(candidate) === file);
  silence();
  shownLink()?.removeAttribute("aria-current");
  link?.setAttribute("aria-current", "page");
  chosenStyle = style ?? chosenStyle;
  [byId("summary").hidden, byId("view").hidden] = [Boolean(link), !link];
  byId("view").innerHTML = link ? storedBlocks(link)[0].textContent ?? "" : "";
  byId("trouble").textContent = file && !link ? `This report has no ${file}.` : "";
  if (link) showSpeech();
  if (isNarrow()) byId("contents").removeAttribute("open");
  else link?.scrollIntoView({ block: "nearest" });

  const heading = all("h1", byId(link ? "view" : "summary"))[0];
  document.title = link ? `${heading.textContent} – ${REPORT_TITLE}` : REPORT_TITLE;
  scrollTo(0, 0);
  const place = addressedPlace();
  if (place) goTo(place);
  else if (!link && departure) departure.focus();
  else if (movesFocus) heading.focus({ preventScroll: true });
}

/** @returns {HTMLElement | undefined} The stop that the address names, or the one that has its finding. */
function addressedPlace() {
  const isNamed = (/** @type {HTMLElement} */ finding) =>
    finding.dataset.finding === addressed().get("finding") && !finding.closest(".wordings");
  const finding = all("[data-finding]").find(isNamed);
  return finding?.closest("li") ?? finding ?? all(".speech > li")[Number(addressed().get("stop")) - 1];
}

/** @param {string} style */
function chooseStyle(style) {
  chosenStyle = style;
  silence();
  showSpeech();
}

function noteStyleInAddress() {
  const address = addressed();
  address.set("style", chosenStyle);
  history.replaceState(null, "", `#${address}`);
}

/**
 * Whoever comes to it by Tab hears the words beside it too.
 * @param {HTMLElement} button
 * @param {number} index
 */
function prepareButton(button, index) {
  button.toggleAttribute("disabled", !hasSound(button));
  button.nextElementSibling?.setAttribute("id", `words${index}`);
  button.setAttribute("aria-describedby", `words${index}`);
}

function showSpeech() {
  const [, ...styles] = storedBlocks(shownLink());
  const block = styles.find((candidate) => candidate.dataset.style === chosenStyle) ?? styles[0];
  all(".heard")[0].innerHTML = block.textContent ?? "";
  /** @type {HTMLSelectElement} */ (all(".style")[0]).value = block.dataset.style ?? "";
  if (block.dataset.style === chosenStyle) noteStyleInAddress();
  all(".play").forEach(prepareButton);
  for (const button of all(".all")) {
    const own = all(".play:enabled", button.closest(".wordings") ?? all(".heard")[0]);
    button.toggleAttribute("disabled", own.length === 0);
  }
  all(".silent")[0].hidden = !all(".play:disabled").some((button) => button.dataset.clips);
  followList();
}

/** Keeps what is shown in step with the search and the filter. */
function followList() {
  const links = all("#entries li:not([hidden]) a");
  for (const [selector, step] of Object.entries({ ".previous": -1, ".next": 1 })) {
    const address = links[links.indexOf(shownLink()) + step]?.getAttribute("href");
    for (const link of all(selector)) {
      link.hidden = !address;
      link.setAttribute("href", address ?? "#");
    }
  }
  for (const row of all(".speech > li")) row.classList.toggle("match", matchesSearch(row.textContent ?? ""));
}

/**
 * The focus goes to its words, so that a screen reader reads on into its findings.
 * @param {HTMLElement} row
 */
function goTo(row) {
  row.tabIndex = -1;
  row.focus({ preventScroll: true });
  row.scrollIntoView({ block: "center" });
  markStop(row);
}

/**
 * Marks the stop that holds an element, in the transcript and in the wireframe.
 * @param {Element} element
 */
function markStop(element) {
  const stop = element.closest("[data-stop]")?.getAttribute("data-stop");
  if (!stop) return;
  for (const old of all(".current")) old.classList.remove("current");
  for (const twin of all(`[data-stop="${stop}"]`)) twin.classList.add("current");

  const [box, picture] = [all("g.current")[0], all(".picture")[0]];
  if (!box || picture.contains(element)) return;
  const [inner, outer] = [box.getBoundingClientRect(), picture.getBoundingClientRect()];
  if (inner.top < outer.top || inner.top > outer.bottom) picture.scrollTop += inner.top - outer.top - outer.height / 2;
}
