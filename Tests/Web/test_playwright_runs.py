"""Whole runs of the real Playwright Test, in a project that has the Node client as npm would link it."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
RUNNER = HERE.parents[1] / ".build/runner/lib/node_modules/playwright"

CONFIG = """
export default {
  workers: 2, fullyParallel: true,
  reporter: [["json", { outputFile: "results.json" }], ["list"], ["utter-playwright/reporter"]],
  use: { launchOptions: { executablePath: "/usr/bin/chromium" } },
  projects: [{ name: "aria" }, { name: "nvda", use: { utterFlags: ["--style", "nvda"] } }],
};
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "node_modules").mkdir()
    (tmp_path / "node_modules/playwright").symlink_to(RUNNER)
    (tmp_path / "node_modules/utter-playwright").symlink_to(HERE.parents[1] / "Clients/playwright")
    (tmp_path / "playwright.config.ts").write_text(CONFIG)

    def run(*words, spec=None):
        if spec:
            (tmp_path / "shop.spec.ts").write_text(f'import {{ expect, test }} from "utter-playwright/test";{spec}')
        command = ["node", RUNNER / "cli.js", "test", *words]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False, timeout=600)

    return run


@pytest.mark.parametrize("spec", ["listener.spec.cjs", "guidepup.spec.mjs"])
def test_the_fixtures_pass_their_own_tests(run, tmp_path, spec):
    for file in (HERE / "runner" / spec, HERE / "phrases.json"):
        shutil.copy(file, tmp_path)
    result = run("--project", "aria", "--reporter", "list", "--timeout", "120000")
    assert result.returncode == 0, result.stdout + result.stderr


PRICES = """
for (const price of ["+5", "$5"]) {
  test(`costs ${price}`, async ({ page, listener }) => {
    await page.setContent(`<title>Shop</title><h1>${price}</h1>`);
    await expect(listener).toMatchSpokenSnapshot({ timeout: 200 });
  });
}
"""


def test_only_an_update_writes_and_each_test_and_project_has_its_own_snapshot(run, tmp_path):
    result = run(spec=PRICES)
    assert (result.returncode, list(tmp_path.glob("spoken/*/*"))) == (1, [])
    assert "to accept: npx playwright test -u" in result.stdout
    assert run("-u").returncode == 0
    assert len({file.read_text() for file in tmp_path.glob("spoken/shop.spec.ts/*.spoken")}) == 4
    result = run(spec=PRICES + 'test.only("is alone", () => {});')
    assert (result.returncode, "no test used" in result.stderr) == (0, False)
    result = run(spec=PRICES.replace(', "$5"', ""))
    assert (result.returncode, result.stderr.count("no test used this snapshot")) == (0, 2)


FAILING = """
test("pays", async ({ page, listener }) => {
  await page.setContent("<title>Shop</title><h1>Seeds</h1><button>Buy</button>");
  (await listener.press("b")).says("Pay");
});
"""


def test_a_failure_points_at_its_line_and_has_its_steps_its_transcript_and_its_report(run, tmp_path):
    assert run("--project", "nvda", spec=FAILING).returncode == 1
    (result,) = json.loads((tmp_path / "results.json").read_text())["suites"][0]["specs"][0]["tests"][0]["results"]
    place = result["error"]["location"]
    assert (Path(place["file"]).name, place["line"]) == ("shop.spec.ts", 4)
    (step,) = result["steps"]
    assert [step["title"], step["steps"][0]["title"]] == ["Press b", "Heard: Buy, button"]
    assert "What the listener heard" in [attachment["name"] for attachment in result["attachments"]]
    assert "&quot;Pay&quot; was not heard" in (tmp_path / "utter-report.html").read_text()
