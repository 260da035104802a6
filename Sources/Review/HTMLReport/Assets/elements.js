// Finding the page's elements, and the blocks that it stores.
/* exported byId, all, storedBlocks */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @type {Map<string, HTMLElement[]>} */
const blocksByAddress = new Map();

/**
 * A screen's or a flow's frame, and then its speech in each style.
 * @param {HTMLElement} link Its link in the list.
 */
function storedBlocks(link) {
  if (blocksByAddress.size === 0) {
    for (const block of all("script[data-of]")) {
      const address = block.dataset.of ?? "";
      blocksByAddress.set(address, [...(blocksByAddress.get(address) ?? []), block]);
    }
  }
  return blocksByAddress.get(link.getAttribute("href") ?? "") ?? [];
}
