const { createRequire } = require("node:module");

/**
 * Playwright Test refuses a second copy of itself, so this is the one that is running, under either of its names.
 * @returns {typeof import("playwright/test")}
 */
function loadRunner() {
  for (const load of [createRequire(process.argv[1] ?? __filename), require]) {
    for (const name of ["@playwright/test", "playwright/test"]) {
      try {
        return load(name);
      } catch (error) {
        if (/** @type {NodeJS.ErrnoException} */ (error).code !== "MODULE_NOT_FOUND") throw error;
      }
    }
  }
  throw new Error("utter-playwright/test needs Playwright Test; install @playwright/test");
}

module.exports = loadRunner();
