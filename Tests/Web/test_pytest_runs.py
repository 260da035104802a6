"""Whole runs of pytest with the plugin."""

import os
import subprocess
import sys

import pytest

CONFTEST = """
import shutil, pytest
@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, "executable_path": shutil.which("chromium")}
"""

PRICES = """
import pytest
@pytest.mark.parametrize("price", ["+5", "$5", pytest.param("5", id="5" * 300)])
def test_price(page, listener, price):
    page.set_content(f"<p>{price}")
    listener.assert_screen()
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "conftest.py").write_text(CONFTEST)

    def run(*words, **modules):
        for name, text in modules.items():
            (tmp_path / f"{name}.py").write_text(text)
        variables = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
        command = [sys.executable, "-m", "pytest", "-q", "-o", "utter_timeout=0.5", *words]
        return subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True, check=False)

    return run


def test_each_test_has_its_own_snapshot_and_those_that_none_has_are_told(run, tmp_path):
    assert run("--utter-update", "-n", "2", test_shop=PRICES).returncode == 0
    assert len(list(tmp_path.glob("spoken/test_shop/*.spoken"))) == 3
    part = run("-k", "55")
    assert part.returncode == 0 and "no test used" not in part.stdout
    (tmp_path / "spoken/test_gone").mkdir()
    (tmp_path / "spoken/test_gone/test_a.screen.spoken").touch()
    result = run("-n", "2", test_shop=PRICES.replace('"$5", ', ""))
    assert (result.returncode, result.stdout.count("utter: no test used this snapshot: spoken/test_")) == (0, 2)


def test_a_snapshot_under_its_name_of_the_last_release_is_found_and_then_moved(run, tmp_path):
    former = tmp_path / "spoken/test_shop/test_price-chromium--5-.screen.spoken"
    former.parent.mkdir(parents=True)
    former.write_text("utter snapshot 1\n+5 | spoken: plus five\n")
    module = PRICES.replace(', "$5", pytest.param("5", id="5" * 300)', "")
    result = run(test_shop=module)
    assert (result.returncode, "no test used" in result.stdout) == (0, False), result.stdout
    assert run("--utter-update").returncode == run().returncode == 0
    assert [file == former for file in former.parent.iterdir()] == [False]


JOURNEYS = """
PAGE = "<title>Shop</title><h1>Seeds</h1><button></button><input type=password aria-label=Word value=marigold77>"
def test_heading(page, listener):
    page.set_content(PAGE)
    listener.assert_screen()
def test_button(page, listener):
    page.set_content(PAGE)
    listener.press("b").says("Pay")
"""


def test_a_failure_points_at_its_line_and_the_report_counts_a_finding_once(run, tmp_path, page):
    run("--utter-update", test_shop=JOURNEYS)
    result = run("--utter-report", "out/report.html", "-n", "2", test_shop=JOURNEYS.replace("Seeds", "Bulbs"))
    assert "test_shop.py:8: AssertionError" in result.stdout
    assert "pytest_utter/" not in result.stdout
    assert "press b\n  button" in result.stdout
    report = tmp_path / "out/report.html"
    assert "marigold77" not in report.read_text()
    page.goto(report.as_uri())
    assert page.locator(".tiles li").all_inner_texts()[:3] == ["2 failed", "1 changed", "1 error"]
    page.locator("#entries a", has_text="test_button").click()
    assert page.locator("kbd").all_inner_texts() == ["b"]
    assert page.get_by_role("button", name="Play utterance 1").is_enabled()
    page.locator("#entries a", has_text="screen 1").click()
    box = page.locator("g[data-stop='1']")
    assert box.evaluate("box => getComputedStyle(box).opacity") == "0"
    page.get_by_role("button", name="Play stop 1").focus()
    assert box.evaluate("box => getComputedStyle(box).opacity") == "1"
    audit = subprocess.run([os.environ["UTTER"], "audit", report], capture_output=True, text=True, check=False)
    assert (audit.returncode, audit.stdout) == (0, "")


ASYNC = """
import shutil, pytest, pytest_asyncio
from playwright.async_api import async_playwright
pytestmark = pytest.mark.asyncio

@pytest_asyncio.fixture
async def page():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--remote-debugging-port=0"])
        page = await browser.new_page()
        await page.route("**/pay", lambda route: route.fulfill(body="Card declined"))
        await page.route("**/", lambda route: route.fulfill(content_type="text/html", body=PAGE))
        await page.goto("http://localhost/")
        yield page

PAGE = "<h1>Shop</h1><p role=status id=n></p><button onclick='setTimeout(pay, 200)'>Pay</button>" \\
    "<script>async function pay() { n.textContent = await (await fetch('pay')).text() }</script>"

async def test_passes(page, async_listener):
    assert await async_listener.move_to(page.get_by_role("button")) == ["Pay, button"]
    await (await async_listener.press("Enter")).says("Card declined", timeout=30).never("Paid")
    await async_listener.assert_audit(within=page.get_by_role("heading"))

async def test_is_not_awaited(page, async_listener):
    (await async_listener.press("Tab")).says("Cancel")
"""


def test_an_async_listener_lets_routes_be_answered_and_no_assertion_be_forgotten(run):
    result = run("-p", "no:playwright", "--noconftest", test_shop=ASYNC)
    assert "2 passed, 1 error" in result.stdout, result.stdout
    assert '"Cancel" was not heard' in result.stdout
