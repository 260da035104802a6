"""Finds the DevTools of the Chromium behind a driver."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from .process import UtterError

#: Playwright talks to Chromium through a pipe. This opens a port beside that, for utter.
LAUNCH_ARGUMENT = "--remote-debugging-port=0"


def address_of(driver: Any) -> str:
    """For a Playwright page, a Selenium driver, or whatever `utter attach` takes."""
    if isinstance(driver, str | int | Path):
        return str(driver)
    if hasattr(driver, "capabilities"):
        options = [value for name, value in driver.capabilities.items() if name.endswith("Options")]
        addresses = [each["debuggerAddress"] for each in options if "debuggerAddress" in each]
        if not addresses:
            raise UtterError("utter hears only Chromium, and this driver has no debuggerAddress")
        return f"http://{addresses[0]}"
    return _profile_of(driver.context.browser)


def idler_for(driver: Any) -> Callable[[], None]:
    """Playwright answers a page's routes and dialogs only during a call of its own, so a wait must make some."""

    def idle() -> None:
        with suppress(Exception):
            driver.context.cookies()

    return idle if hasattr(driver, "context") else lambda: None


def _profile_of(browser: Any) -> str:
    if browser is None or browser.browser_type.name != "chromium":
        raise UtterError("utter hears only Chromium; run these tests with --browser chromium")
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    process = next(each["id"] for each in processes if each["type"] == "browser")
    command = Path(f"/proc/{process}/cmdline").read_text()
    # Chromium may have rewritten its arguments with spaces between them.
    profile = re.search(r"--user-data-dir=(.+?)(?:\0| --| about:blank|$)", command)
    if profile is None or "--remote-debugging-port" not in command:
        raise UtterError(f"Chromium has no port for utter; launch it with args=[{LAUNCH_ARGUMENT!r}]")
    # A snap has a /tmp of its own, which can be seen only through its process.
    inside = Path(f"/proc/{process}/root{profile[1]}")
    return str(inside) if os.path.isdir(inside) else profile[1]
