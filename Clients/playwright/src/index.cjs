// The modules are CommonJS, which both `import` and `require` can load. Playwright Test compiles to either.
const { join } = require("node:path");

const { launchArgs } = require("./browsers.cjs");
const { Listener } = require("./listener.cjs");
const { UtterError } = require("./process.cjs");

/** @type {typeof import("../types").listen} */
function listen(page, { snapshots = "spoken", update = process.env.UTTER_UPDATE === "1", ...options } = {}) {
  const keys = (/** @type {string} */ name) => ({ file: join(snapshots, `${name}.spoken`), update });
  return Listener.attach(page, options, { keys, advice: "set UTTER_UPDATE=1", files: new Map() });
}

module.exports = { launchArgs, listen, UtterError };
