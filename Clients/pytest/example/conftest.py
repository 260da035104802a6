import shutil
from pathlib import Path

import pytest
from selenium import webdriver


@pytest.fixture
def shop():
    return (Path(__file__).parents[2] / "shop.html").as_uri()


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    """The system's Chromium, so that Playwright need not download its own."""
    return {**browser_type_launch_args, "executable_path": shutil.which("chromium")}


@pytest.fixture
def driver():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    options.add_argument("--headless")
    options.add_argument("--no-sandbox")  # CI runs as root
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        yield driver
