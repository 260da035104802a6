"""What utter needs to know of Playwright and of Selenium."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from .process import UtterError

__tracebackhide__ = True

#: Playwright talks to Chromium through a pipe. This opens a port beside that, for utter.
LAUNCH_ARGUMENT = "--remote-debugging-port=0"
POINTING = "element => element.dispatchEvent(new Event('utter-point', {composed: true}))"

_profiles: WeakKeyDictionary[Any, str] = WeakKeyDictionary()


@dataclass(frozen=True)
class Target:
    #: What names the target to `utter attach`.
    arguments: list[str]
    #: Is called during a wait, since Playwright answers a page's routes and dialogs only during a call of its own.
    idle: Callable[[], None] = lambda: None


class App(Target):
    """A running desktop program, by its name or its process id."""

    def __init__(self, name: str | int) -> None:
        super().__init__(["--app", str(name)])


def target_of(driver: Any) -> Target:
    """For a page of Playwright's synchronous API, a Selenium driver, or whatever `utter attach` takes."""
    if isinstance(driver, str | int | Path):
        return Target([str(driver)])
    if hasattr(driver, "capabilities"):
        options = [value for name, value in driver.capabilities.items() if name.endswith("Options")]
        addresses = [each["debuggerAddress"] for each in options if "debuggerAddress" in each]
        if not addresses:
            raise UtterError("utter hears only Chromium, and this driver has no debuggerAddress")
        return Target([f"http://{addresses[0]}"])
    if is_async(driver):
        raise UtterError("this page is of Playwright's asynchronous API; use async_listener")

    def idle() -> None:
        with suppress(Exception):
            driver.context.cookies()

    return Target(page_arguments(driver, lambda result: result), idle)


def is_async(page: Any) -> bool:
    return ".async_api." in type(page).__module__


def page_arguments(page: Any, finish: Callable[[Any], Any]) -> list[str]:
    """`finish` gives the result of a call of Playwright's."""

    def ask(opening: Any, method: str) -> Any:
        session = finish(opening)
        answer = finish(session.send(method))
        finish(session.detach())
        return answer

    browser = page.context.browser
    if browser is None or browser.browser_type.name != "chromium":
        raise UtterError("utter hears only Chromium; run these tests with --browser chromium")
    if browser not in _profiles:
        processes = ask(browser.new_browser_cdp_session(), "SystemInfo.getProcessInfo")["processInfo"]
        _profiles[browser] = _profile_of(next(each["id"] for each in processes if each["type"] == "browser"))
    target = ask(page.context.new_cdp_session(page), "Target.getTargetInfo")["targetInfo"]["targetId"]
    return [_profiles[browser], "--page", target]


def point_at(element: Any) -> Any:
    """Shows utter a locator's element, or Selenium's. For an asynchronous locator, await the result."""
    if hasattr(element, "evaluate"):
        return element.evaluate(POINTING)
    return element.parent.execute_script(f"({POINTING})(arguments[0])", element)


def _profile_of(process: int) -> str:
    command = Path(f"/proc/{process}/cmdline").read_text()
    # Chromium may have rewritten its arguments with spaces between them.
    profile = re.search(r"--user-data-dir=(.+?)(?:\0| --| about:blank|$)", command)
    if profile is None or "--remote-debugging-port" not in command:
        raise UtterError(f"Chromium has no port for utter; launch it with args=[{LAUNCH_ARGUMENT!r}]")
    # A snap has a /tmp of its own, which can be seen only through its process.
    inside = Path(f"/proc/{process}/root{profile[1]}")
    return str(inside) if os.path.isdir(inside) else profile[1]
