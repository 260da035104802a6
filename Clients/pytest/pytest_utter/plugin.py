"""The fixtures `listener` and `listen`."""

from __future__ import annotations

import shlex
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing
from typing import Any

import pytest

from .browsers import LAUNCH_ARGUMENT
from .listener import Listener
from .process import Utter, find_program
from .snapshots import Snapshots

#: As pytest-playwright, pytest-selenium and most suites of their own call them.
DRIVER_FIXTURES = ("page", "selenium", "driver")


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--utter-update", action="store_true", help="write the snapshots of speech that differ")
    parser.addini("utter_flags", "flags for utter, such as --style voiceover")


@pytest.hookimpl(hookwrapper=True)
def pytest_fixture_setup(fixturedef: Any, request: pytest.FixtureRequest) -> Generator[None, Any, None]:
    """Has pytest-playwright open a port, if any test is to listen."""
    outcome = yield
    if fixturedef.argname != "browser_type_launch_args" or outcome.excinfo:
        return
    is_chromium_alone = set(request.config.getoption("browser", None) or []) <= {"chromium"}
    listens = any("listen" in getattr(item, "fixturenames", ()) for item in request.session.items)
    options = outcome.get_result()
    arguments = list(options.get("args", []))
    if is_chromium_alone and listens and not any(each.startswith("--remote-debugging-port") for each in arguments):
        options["args"] = [*arguments, LAUNCH_ARGUMENT]


@pytest.fixture
def listen(request: pytest.FixtureRequest) -> Iterator[Callable[[Any], Listener]]:
    """Attaches a listener to a Playwright page, a Selenium driver or a DevTools port, until the test ends."""
    flags = shlex.split(request.config.getini("utter_flags"))
    snapshots = Snapshots(
        Utter(find_program(request.config.invocation_params.dir), flags, request.path.parent),
        folder=request.path.parent / "spoken" / request.path.stem,
        test=request.node.nodeid.partition("::")[2].replace("[chromium]", ""),
        updates=request.config.getoption("utter_update"),
    )
    with ExitStack() as listeners:
        yield lambda driver: listeners.enter_context(closing(Listener(driver, snapshots)))


@pytest.fixture
def listener(request: pytest.FixtureRequest, listen: Callable[[Any], Listener]) -> Listener:
    """A listener on the test's `page`, `selenium` or `driver`."""
    name = next((name for name in DRIVER_FIXTURES if name in request.fixturenames), DRIVER_FIXTURES[0])
    return listen(request.getfixturevalue(name))
