const { dirname } = require("node:path");

const { launchArgs } = require("./browsers.cjs");
const { Listener } = require("./listener.cjs");
const { matchers } = require("./matchers.cjs");
const { UtterError } = require("./process.cjs");
const runner = require("./runner.cjs");
const { FACTS, KEEP_VARIABLE, snapshotFolder } = require("./suite.cjs");

/** @typedef {import("playwright/test").TestInfo} TestInfo */
/** @typedef {import("../types/test").Fixtures} Fixtures */
/** @typedef {import("../types/test").BaseFixtures} BaseFixtures */
/** @typedef {import("../types/test").BaseWorkerFixtures} BaseWorkerFixtures */

/** @type {(info: TestInfo) => import("./listener.cjs").Snapshots} */
function snapshotsOf({ config, file, project, titlePath }) {
  const rank = config.projects.filter(({ name }) => name === project.name).indexOf(project);
  const projectTitle = rank > 0 ? `${project.name}#${rank + 1}` : project.name;
  // Among several projects, one without a name must not leave its place to the title of a group.
  const titles = [...(projectTitle || config.projects.length > 1 ? [projectTitle] : []), ...titlePath.slice(1)];
  const update = ["all", "changed"].includes(config.updateSnapshots);
  return {
    keys: (name) => ({ folder: snapshotFolder(file), titles: [...titles, name], update }),
    advice: "npx playwright test -u",
    files: new Map(),
  };
}

/** @type {import("./listener.cjs").RunnerOptions["step"]} */
const step = (title, body, { location }) => runner.test.step(title, body, { location });

/** @type {import("playwright/test").Fixtures<Fixtures, {}, BaseFixtures, BaseWorkerFixtures>} */
const fixtures = {
  utterFlags: [[], { option: true }],
  utterQuiet: [500, { option: true }],

  // `launchOptions` would be the place for the port, but a test's own take the place of a fixture's.
  browser: [
    async ({ playwright, browserName, launchOptions, connectOptions }, use) => {
      const type = playwright[browserName];
      const args = [...(browserName === "chromium" ? launchArgs : []), ...(launchOptions.args ?? [])];
      const { wsEndpoint } = connectOptions ?? {};
      const browser = await (wsEndpoint ? type.connect(wsEndpoint, connectOptions) : type.launch({ args }));
      await use(browser);
      await browser.close();
    },
    { scope: "worker", timeout: 0 },
  ],

  // This depends on `context` so that the listeners are closed before their pages are.
  listen: async ({ context, utterFlags, utterQuiet }, use, info) => {
    /** @type {Listener[]} */
    const listeners = [];
    const [snapshots, keep] = [snapshotsOf(info), process.env[KEEP_VARIABLE]];
    await use(async (page = context.pages()[0], { flags = [] } = {}) => {
      const options = { flags: [...utterFlags, ...flags], quiet: utterQuiet, folder: dirname(info.file), keep, step };
      listeners.push(await Listener.attach(page, options, snapshots));
      return listeners[listeners.length - 1];
    });

    const hasFailed = info.status !== info.expectedStatus;
    for (const { session } of keep || hasFailed ? listeners : []) await session.catchUp().catch(() => {});
    const ends = await Promise.allSettled(listeners.map((listener) => listener.close()));
    const failure = ends.flatMap((end) => (end.status === "rejected" ? [end.reason] : []))[0];
    for (const { session } of hasFailed || failure ? listeners : []) {
      await info.attach("What the listener heard", { body: session.transcript.join("\n"), contentType: "text/plain" });
    }
    const facts = { kept: listeners.map(({ folder }) => folder), snapshots: [...snapshots.files.values()] };
    if (keep) await info.attach(FACTS, { body: JSON.stringify(facts), contentType: "application/json" });
    if (failure) throw failure;
  },

  listener: async ({ listen, page }, use) => use(await listen(page)),
};

const test = runner.test.extend(fixtures);
const expect = runner.expect.extend(matchers);

module.exports = { expect, test, UtterError };
