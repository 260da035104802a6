// The document as a screen reader meets it: through shadow roots and slots, and without what is hidden.
/* exported PRIVATE, isPrivate */
/* exported closedRoots, plain, shadowOf, deepActiveElement, outwards, closest, keywordOf */
/* exported isRendered, isExposed, languageOf, spokenText, nameOf, flatChildrenOf, drawnChildrenOf */

/** The most characters of one message, and the most nodes that are visited to find them. */
const LONGEST_TEXT = 10000;
const LONGEST_LANGUAGE = 64;
/** The elements whose content is not read: a field's may be a secret, and the others' is not drawn or is hidden. */
const SILENT = "script, style, template, noscript, desc, title, video, audio, textarea, select, input, " +
  "[contenteditable]:not([contenteditable=false i]), [inert], [aria-hidden=true i]";
const BUTTON_INPUTS = "input:is([type=button i], [type=submit i], [type=reset i])";

/**
 * The closed shadow roots that utter has handed over, by their hosts.
 * @type {WeakMap<Element, ShadowRoot>}
 */
const closedRoots = new WeakMap();

/**
 * A form's fields hide its own members of the same name. This gives a node's members as they should be.
 * @template {Node} Kind
 * @param {Kind} node
 * @returns {Kind}
 */
function plain(node) {
  if (!(node instanceof HTMLFormElement)) return node;
  return new Proxy(node, {
    get(form, name) {
      const member = Reflect.get(HTMLFormElement.prototype, name, form);
      return typeof member === "function" ? member.bind(form) : member;
    },
  });
}

/** @type {(element: Element) => ShadowRoot | undefined} */
const shadowOf = (element) => plain(element).shadowRoot ?? closedRoots.get(element);

/** @returns {Element | null} */
function deepActiveElement() {
  let element = document.activeElement;
  for (let inner = element; inner; inner = shadowOf(inner)?.activeElement ?? null) element = inner;
  return element;
}

/** @type {(element: Element, name: string) => string} */
const keywordOf = (element, name) => (plain(element).getAttribute(name) ?? "").trim().toLowerCase();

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
    const slot = next instanceof Element || next instanceof Text ? plain(next).assignedSlot : null;
    next = next instanceof ShadowRoot ? next.host : slot ?? plain(next).parentNode;
  }
  return elements;
}

/** @type {(node: Node, selector: string) => Element | undefined} */
const closest = (node, selector) => outwards(node).find((element) => plain(element).matches(selector));

const PRIVATE = "[data-utter-private]";

/** @type {(node: Node) => boolean} */
const isPrivate = (node) => closest(node, PRIVATE) !== undefined;

/** @type {(node: Node) => string | undefined} */
function languageOf(node) {
  const marked = closest(node, "[lang]");
  return marked && plain(marked).getAttribute("lang")?.slice(0, LONGEST_LANGUAGE);
}

/**
 * @param {Node} node
 * @returns {boolean}
 */
function isRendered(node) {
  const boxed = outwards(node).find((element) => getComputedStyle(element).display !== "contents");
  return plain(node).isConnected && boxed !== undefined && plain(boxed).checkVisibility({ visibilityProperty: true });
}

/**
 * Whether a screen reader can reach a node: it is drawn, and neither hidden, inert nor behind a modal dialog.
 * @param {Node} node
 * @param {Iterable<Document | ShadowRoot>} roots
 * @returns {boolean}
 */
function isExposed(node, roots) {
  const modals = [...roots].flatMap((root) => [...root.querySelectorAll("dialog:modal")]);
  // Only the topmost can hold the focus.
  const active = deepActiveElement();
  const topmost = (active && closest(active, "dialog:modal")) ?? modals.at(-1);
  const isBehindModal = topmost !== undefined && !outwards(node).includes(topmost);
  return isRendered(node) && !isBehindModal && !closest(node, "[aria-hidden=true i], [inert]");
}

/**
 * The words of a label, with spaces around blocks.
 * @param {Node} top
 * @returns {string}
 */
function spokenText(top) {
  let text = "";
  let visits = 0;
  const hasRoom = () => text.length < LONGEST_TEXT && visits < LONGEST_TEXT;

  /** @type {(node: Node, isVisible: boolean) => void} */
  const visit = (node, isVisible) => {
    visits += 1;
    if (node instanceof Text && isVisible) text += node.data.slice(0, LONGEST_TEXT);
    if (node instanceof HTMLInputElement && node.matches(BUTTON_INPUTS) && isRendered(node)) text += ` ${node.value} `;
    if (!(node instanceof Element) || plain(node).matches(SILENT)) return;
    const { display, visibility } = getComputedStyle(node);
    if (display === "none") return;

    const isShown = visibility === "visible";
    const name = isShown && nameOf(plain(node));
    const breaksLine = plain(node).localName === "br" || !["inline", "contents"].includes(display);
    const gap = name || breaksLine ? " " : "";
    text += gap;
    const before = text.length;
    for (const child of !name || node === top ? drawnChildrenOf(node) : []) {
      if (hasRoom()) visit(child, isShown);
    }
    if (name && !text.slice(before).trim()) text += name;
    text += gap;
  };

  visit(top, true);
  return text.slice(0, LONGEST_TEXT);
}

/** @type {(element: Element) => string | null} */
const nameOf = (element) =>
  element.getAttribute("aria-label") ?? (element.localName === "img" ? element.getAttribute("alt") : null);

/** @type {(element: Element) => Iterable<Node>} Its children in the flat tree, through a slot or a shadow root. */
function flatChildrenOf(element) {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length > 0 ? assigned : plain(shadowOf(element) ?? element).childNodes;
}

/** @type {(element: Element) => Iterable<Node>} */
function drawnChildrenOf(element) {
  const isClosed = element instanceof HTMLDetailsElement && !element.open;
  return isClosed ? element.querySelectorAll(":scope > summary") : flatChildrenOf(element);
}
