// What the fixtures and the reporter must agree on.
const { basename, dirname, join } = require("node:path");

/** @typedef {{kept: string[], snapshots: string[]}} Facts What a test tells the reporter. */

/** Playwright shows no attachment whose name starts with an underscore. */
const FACTS = "_utter";
/** The reporter sets it, and the workers inherit it. */
const KEEP_VARIABLE = "UTTER_KEEP";

/** @type {(testFile: string) => string} */
const snapshotFolder = (testFile) => join(dirname(testFile), "spoken", basename(testFile));

module.exports = { FACTS, KEEP_VARIABLE, snapshotFolder };
