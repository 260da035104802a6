// What is told once all tests have run: snapshots that none used, and the report.
const { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { dirname, extname, join, relative, resolve } = require("node:path");
const { stripVTControlCharacters } = require("node:util");

const { start } = require("./process.cjs");
const { FACTS, KEEP_VARIABLE, snapshotFolder } = require("./suite.cjs");

/** @typedef {import("playwright/types/testReporter").Reporter} Reporter */
/** @typedef {import("playwright/types/testReporter").TestCase} TestCase */

/** With any of these, only some of a file's tests run. */
const FILTERS = /^(-[gG]|--grep|--project|--shard|--last-failed|--only-changed|--test-list)|:\d+$/;

const namesIn = (/** @type {string} */ folder) => (existsSync(folder) ? readdirSync(folder) : []);

/** @type {(test: TestCase) => import("./suite.cjs").Facts} The facts of a test's last try. */
function factsOf(test) {
  const body = test.results.at(-1)?.attachments.find(({ name }) => name === FACTS)?.body;
  return body ? JSON.parse(String(body)) : { kept: [], snapshots: [] };
}

/**
 * The unused snapshots of a file whose tests have all passed, and of a file that is gone.
 * @type {(tests: TestCase[]) => string[]}
 */
function orphansOf(tests) {
  if (process.argv.slice(2).some((word) => FILTERS.test(word))) return [];
  const folderOf = (/** @type {TestCase} */ test) => snapshotFolder(fileOf(test));
  const folders = new Set(tests.map(folderOf));
  const roots = new Set([...folders].map(dirname));
  for (const test of tests) if (test.results.at(-1)?.status !== "passed") folders.delete(folderOf(test));
  // A reporter is not told of the tests that `test.only` has left out.
  for (const file of new Set(tests.map(fileOf))) {
    if (/\.only\s*\(/.test(readFileSync(file, "utf8"))) folders.delete(snapshotFolder(file));
  }
  for (const root of roots) {
    // pytest's are named without their file's ending.
    const names = namesIn(root).filter((name) => /^\.[cm]?[jt]sx?$/.test(extname(name)));
    for (const name of names) if (!existsSync(join(root, "..", name))) folders.add(join(root, name));
  }
  const used = new Set(tests.flatMap((test) => factsOf(test).snapshots));
  const files = [...folders].flatMap((folder) => namesIn(folder).map((name) => join(folder, name)));
  return files.filter((file) => file.endsWith(".spoken") && !used.has(file)).map((file) => relative("", file));
}

/** @param {TestCase} test Its own location can be in a helper. */
function fileOf(test) {
  let suite = test.parent;
  while (suite.type !== "file" && suite.parent) suite = suite.parent;
  return suite.location?.file ?? test.location.file;
}

/** @implements {Reporter} */
class SuiteReporter {
  /** @type {TestCase[]} */
  tests = [];

  /** @param {{outputFile?: string | false, configDir?: string}} options */
  constructor({ outputFile = "utter-report.html", configDir = "" } = {}) {
    this.output = outputFile && resolve(configDir, outputFile);
    this.keep = process.env[KEEP_VARIABLE] = mkdtempSync(join(tmpdir(), "utter-"));
    process.once("exit", () => rmSync(this.keep, { recursive: true, force: true }));
  }

  printsToStdio() {
    return false;
  }

  /** @type {NonNullable<Reporter["onBegin"]>} */
  onBegin(_, suite) {
    this.tests = suite.allTests();
  }

  async onEnd() {
    const orphans = orphansOf(this.tests);
    for (const file of orphans) console.error(`utter: no test used this snapshot: ${file}`);
    const tests = this.tests.map((test) => {
      const error = test.ok() ? undefined : test.results.at(-1)?.error?.message ?? "It failed.";
      const repeat = test.repeatEachIndex > 0 ? [`repeat ${test.repeatEachIndex}`] : [];
      const id = [...test.titlePath().filter(Boolean), ...repeat].join(" › ");
      const title = test.title + (["flaky", "skipped"].includes(test.outcome()) ? ` (${test.outcome()})` : "");
      return { id, title, failure: error && stripVTControlCharacters(error), kept: factsOf(test).kept };
    });
    if (!this.output || tests.every(({ kept }) => kept.length === 0)) return;
    const suite = join(this.keep, "suite.json");
    writeFileSync(suite, JSON.stringify({ tests, orphans }));
    mkdirSync(dirname(this.output), { recursive: true });
    const { status, complaints } = await start(["report", "--suite", suite, "--output", this.output]).end;
    if (complaints) console.error(complaints);
    if (status !== 0) return { status: /** @type {const} */ ("failed") };
    console.error(`utter: wrote ${relative("", this.output)}`);
  }
}

module.exports = SuiteReporter;
