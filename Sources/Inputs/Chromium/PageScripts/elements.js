// The document as a screen reader meets it: through shadow roots and slots, and without what is hidden.
/* exported closedRoots, shadowOf, outwards, closest, word, isRendered, isExposed, languageOf, spokenText */

/** The most characters of one message, and the most nodes that are visited to find them. */
const LONGEST_TEXT = 10000;
const SILENT_TAGS = new Set(["script", "style", "template", "noscript", "textarea", "select", "input"]);

/**
 * The closed shadow roots that utter has handed over, by their hosts.
 * @type {WeakMap<Element, ShadowRoot>}
 */
const closedRoots = new WeakMap();

// A form's fields hide its own properties of the same name, so these are taken from the prototypes.
/** @type {(node: Node) => Node | null} */
const parentNodeOf = (node) => Reflect.get(Node.prototype, "parentNode", node);
/** @type {(node: Node) => Node[]} */
const childNodesOf = (node) => [...Reflect.get(Node.prototype, "childNodes", node)];

/** @type {(element: Element) => ShadowRoot | undefined} */
const shadowOf = (element) => element.shadowRoot ?? closedRoots.get(element);

/** @type {(element: Element, name: string) => string} */
const word = (element, name) => (element.getAttribute(name) ?? "").trim().toLowerCase();

/**
 * The node, if it is an element, and then each element that it is drawn inside.
 * @param {Node} node
 * @returns {Element[]}
 */
function outwards(node) {
  const elements = [];
  for (let /** @type {Node | null} */ next = node; next; ) {
    if (next instanceof Element) elements.push(next);
    /** @type {Node | null} */
    const slot = next instanceof Element || next instanceof Text ? next.assignedSlot : null;
    next = next instanceof ShadowRoot ? next.host : slot ?? parentNodeOf(next);
  }
  return elements;
}

/** @type {(node: Node, selector: string) => Element | undefined} */
const closest = (node, selector) => outwards(node).find((element) => element.matches(selector));

/** @type {(node: Node) => string | undefined} */
const languageOf = (node) => closest(node, "[lang]")?.getAttribute("lang") ?? undefined;

/**
 * @param {Node} node
 * @returns {boolean}
 */
function isRendered(node) {
  const boxed = outwards(node).find((element) => getComputedStyle(element).display !== "contents");
  return node.isConnected && boxed !== undefined && boxed.checkVisibility({ visibilityProperty: true });
}

/**
 * Whether a screen reader can reach it: it is drawn, and neither hidden, inert nor behind a modal dialog.
 * @param {Node} node
 * @param {Iterable<Document | ShadowRoot>} roots
 * @returns {boolean}
 */
function isExposed(node, roots) {
  const modals = [...roots].flatMap((root) => [...root.querySelectorAll("dialog:modal")]);
  const isBehindModal = modals.length > 0 && !outwards(node).some((element) => modals.includes(element));
  return isRendered(node) && !isBehindModal && !closest(node, "[aria-hidden=true i], [inert]");
}

/**
 * The words in a node, with spaces around blocks. What is in a field is left out, since it may be a secret.
 * @param {Node} top
 * @returns {{text: string, isWhole: boolean}}
 */
function spokenText(top) {
  let text = "";
  let visits = 0;
  const hasRoom = () => text.length < LONGEST_TEXT && visits < LONGEST_TEXT;

  /** @type {(node: Node) => void} */
  const visit = (node) => {
    visits += 1;
    if (node instanceof Text) text += node.data.slice(0, LONGEST_TEXT);
    if (!(node instanceof Element) || SILENT_TAGS.has(node.localName) || word(node, "aria-hidden") === "true") return;
    const { display, visibility } = getComputedStyle(node);
    if (display === "none" || visibility === "hidden") return;

    const name = node.getAttribute("aria-label") ?? (node.localName === "img" ? node.getAttribute("alt") : null);
    const gap = name || node.localName === "br" || !["inline", "contents"].includes(display) ? " " : "";
    text += gap;
    const before = text.length;
    // A live region's name is no part of its news, unless it is all there is, as with a spinner.
    if (!name || node === top) {
      const assigned = node instanceof HTMLSlotElement ? node.assignedNodes() : [];
      for (const child of assigned.length > 0 ? assigned : childNodesOf(shadowOf(node) ?? node)) {
        if (hasRoom()) visit(child);
      }
    }
    if (name && !text.slice(before).trim()) text += name;
    text += gap;
  };

  visit(top);
  return { text: text.slice(0, LONGEST_TEXT), isWhole: hasRoom() };
}
