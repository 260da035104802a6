// The nodes that a page has changed since utter last asked, and what the accessibility tree cannot say of a node.
/* global plain, languageOf, closest, isPrivate */
/* exported Edits, markupOf */

/** With more than this, the whole page is read again. */
const MOST_EDITS = 500;
const MOST_EDITS_WITH_STYLES = 50;
const LONGEST_ATTRIBUTE = 10000;
const MOST_STEPS_IN_SELECTOR = 32;
/** `DOMSource` in Swift reads these. */
const ATTRIBUTES = /^(aria-.*|role|type|tabindex|required|autocomplete|name|id|rowspan|colspan|linethickness|onclick)$/;
const REFERENCES = /^aria-(activedescendant|describedby|errormessage|labelledby)$/;
const INHERITED_ATTRIBUTES =
  ["hidden", "aria-hidden", "inert", "open", "role", "disabled", "aria-disabled", "contenteditable"];
const CONTROLS = "a, button, input, select, textarea";
/** The browser draws these with shadow trees of its own, whose markup is not the page's. */
const BUILT_IN_HOSTS =
  "input, select, textarea, option, optgroup, video, audio, details, meter, progress, img, object, embed, marquee, use";

class Edits {
  constructor() {
    /** @type {Set<Node>} */
    this.changed = new Set();
    /**
     * The nodes of which all that is inside may have changed too.
     * @type {Set<Node>}
     */
    this.subtrees = new Set();
    this.needsWholePage = false;
  }

  /** @param {MutationRecord[]} records */
  note(records) {
    for (const { target, addedNodes, attributeName } of records) {
      // Chromium tells of nearly all that a style changes, and a page that animates changes styles without end.
      const isStyle = attributeName === "style" || attributeName === "class";
      if (this.needsWholePage || (isStyle && this.changed.size >= MOST_EDITS_WITH_STYLES)) continue;
      this.changed.add(target);
      // The text in a control may have no node of its own.
      if (target instanceof Text && target.parentElement) this.changed.add(target.parentElement);
      for (const node of addedNodes) this.subtrees.add(node);
      if (attributeName && INHERITED_ATTRIBUTES.includes(attributeName)) this.subtrees.add(target);
      const mayHideControls =
        attributeName === "aria-hidden" ? holdsControl(target) : [...addedNodes].some(hidesControl);
      const isTooMuch = this.changed.size + this.subtrees.size > MOST_EDITS;
      const isFarReaching = attributeName === "lang" || attributeName === "data-utter-private";
      this.needsWholePage = isFarReaching || mayHideControls || isTooMuch;
    }
  }

  /** @returns {{changed: Node[], subtrees: Node[]}} Those that are still in the page, each only once. */
  remaining() {
    const connected = (/** @type {Set<Node>} */ nodes) => [...nodes].filter((node) => plain(node).isConnected);
    if (this.needsWholePage) return { changed: [], subtrees: [] };
    const changed = connected(this.changed).filter((node) => !this.subtrees.has(node));
    return { changed, subtrees: connected(this.subtrees) };
  }
}

/** @type {(node: Node) => boolean} */
const holdsControl = (node) =>
  node instanceof Element && (plain(node).matches(CONTROLS) || plain(node).querySelector(CONTROLS) !== null);

/**
 * The audit asks for the controls that `aria-hidden` keeps out of the tree, and only a whole reading finds those.
 * @type {(node: Node) => boolean}
 */
const hidesControl = (node) =>
  node instanceof Element &&
  [node, ...plain(node).querySelectorAll(CONTROLS)].some(
    (element) => plain(element).matches(CONTROLS) && closest(element, "[aria-hidden=true i]"),
  );

/**
 * How many siblings on one side have an element's tag, up to `most`.
 * @param {Element} element
 * @param {"previousElementSibling" | "nextElementSibling"} side
 * @param {number} most
 */
function countAlike(element, side, most) {
  let count = 0;
  for (let other = plain(element)[side]; other && count < most; other = plain(other)[side]) {
    if (plain(other).localName === plain(element).localName) count += 1;
  }
  return count;
}

/**
 * CSS that finds an element, from the nearest ancestor that its id or its tag singles out. `Selectors` in Swift makes
 * the same for a whole page.
 * @param {Element} element
 * @returns {string}
 */
function selectorOf(element, steps = 1) {
  const { id, localName, parentElement, parentNode } = plain(element);
  const tag = CSS.escape(localName);
  const isOnlyOne = (/** @type {string} */ selector) => document.querySelectorAll(selector).length === 1;
  const byID = id && `#${CSS.escape(id)}`;
  if (plain(element).getRootNode() === document && byID && isOnlyOne(byID)) return byID;
  if (plain(element).getRootNode() === document && !document.getElementsByTagName(localName).item(1)) return tag;
  const before = countAlike(element, "previousElementSibling", Infinity);
  const own = before + countAlike(element, "nextElementSibling", 1) > 0 ? `${tag}:nth-of-type(${before + 1})` : tag;
  if (steps === MOST_STEPS_IN_SELECTOR) return own;
  if (parentNode instanceof ShadowRoot) return `${selectorOf(parentNode.host, steps + 1)} >>> ${own}`;
  return parentElement ? `${selectorOf(parentElement, steps + 1)} > ${own}` : own;
}

/** @type {(attribute: Attr, root: Node) => boolean} */
function namesOnlyMissingIds({ name, value }, root) {
  if (!REFERENCES.test(name) || !(root instanceof Document || root instanceof ShadowRoot)) return false;
  return value.match(/\S+/g)?.every((id) => !root.getElementById(id)) ?? false;
}

/**
 * @param {unknown} node
 * @returns {Markup | null} Nothing for a node that the browser has made itself.
 */
function markupOf(node) {
  if (!(node instanceof Element || node instanceof Text)) return null;
  const root = plain(node).getRootNode();
  if (root instanceof ShadowRoot && plain(root.host).matches(BUILT_IN_HOSTS)) return null;
  const parent = plain(node).parentElement ?? (root instanceof ShadowRoot ? root.host : null);
  const language = languageOf(node);
  const inherited = { language, isPrivate: isPrivate(node) };
  if (node instanceof Text) return { tag: "#text", ...inherited, selector: parent ? selectorOf(parent) : undefined };
  const tag = plain(node).localName;
  const isPseudo = tag.startsWith("::");
  const owner = isPseudo ? parent : node;
  if (!owner) return null;
  const style = getComputedStyle(owner, isPseudo ? tag : null);
  const attributes = [...plain(node).attributes].filter(({ name }) => ATTRIBUTES.test(name));
  const hasBox = style.display !== "contents" && plain(owner).checkVisibility();
  return {
    tag,
    attributes: Object.fromEntries(attributes.map(({ name, value }) => [name, value.slice(0, LONGEST_ATTRIBUTE)])),
    ...inherited,
    selector: selectorOf(owner),
    display: hasBox ? style.display : undefined,
    flexFlow: `${style.flexDirection} ${style.flexWrap}`,
    overflow: style.overflow,
    dangling: attributes.filter((attribute) => namesOnlyMissingIds(attribute, root)).map(({ name }) => name),
    position: hasBox ? style.position : undefined,
    hasOwnPointer: hasBox && style.cursor === "pointer" && !(parent && getComputedStyle(parent).cursor === "pointer"),
    isSkippable: style.getPropertyValue("content-visibility") === "auto",
  };
}
