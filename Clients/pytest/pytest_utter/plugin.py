"""The fixtures `listener`, `async_listener` and `listen`."""

from __future__ import annotations

import os
import shlex
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

import pytest

from .async_listener import AsyncListener
from .browsers import LAUNCH_ARGUMENT, Target, is_async, page_arguments, target_of
from .listener import Listener
from .process import Utter, UtterError, find_program
from .snapshots import Snapshots, folder_for
from .suite import KEEP_VARIABLE, Suite

#: As pytest-playwright, pytest-selenium and most suites of their own call them.
DRIVER_FIXTURES = ("page", "selenium", "driver")
ASYNC_PAGE_FIXTURES = ("page", "async_page")

LISTENERS = pytest.StashKey[list[Listener]]()
SNAPSHOTS = pytest.StashKey[Snapshots]()
TESTS_BY_MODULE = pytest.StashKey[Counter[Path]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--utter-update", action="store_true", help="write the snapshots of speech that differ")
    parser.addoption("--utter-report", metavar="FILE", help="write one page on which every test can be heard")
    parser.addini("utter_flags", "flags for utter, such as --style nvda")
    parser.addini("utter_quiet", "seconds for which a page must be quiet before silence is asserted", default="0.5")
    parser.addini("utter_timeout", "seconds for which an assertion retries", default="5")


def pytest_configure(config: pytest.Config) -> None:
    config.stash[TESTS_BY_MODULE] = Counter()
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(Suite(config))


def pytest_itemcollected(item: pytest.Item) -> None:
    item.config.stash[TESTS_BY_MODULE][item.path] += 1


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


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, Any, None]:
    """Gives a failure its transcript, and tells `Suite` of the test."""
    report = (yield).get_result()
    if report.when != "call":
        return
    sessions = [listener.session for listener in item.stash.get(LISTENERS, [])]
    for session in sessions if report.failed else []:
        report.sections.append(("What the listener heard", "\n".join(session.transcript)))
    snapshots = item.stash.get(SNAPSHOTS, None)
    report.utter = {
        "folder": str(folder_for(item.path)),
        "total": item.config.stash[TESTS_BY_MODULE][item.path],
        "snapshots": list(snapshots.files.values()) if snapshots else [],
        "kept": [str(session.attachment.folder) for session in sessions],
    }


@pytest.fixture
def utter_flags(request: pytest.FixtureRequest) -> list[str]:
    """Override this, or parametrize it, to give some tests another reader."""
    return shlex.split(request.config.getini("utter_flags"))


@pytest.fixture
def listen(request: pytest.FixtureRequest, utter_flags: list[str] | str) -> Iterator[Callable[[Any], Listener]]:
    """Attaches a listener to a Playwright page, a Selenium driver, a DevTools port or an `App`, until the test ends."""
    config, test, keep = request.config, request.node, os.environ.get(KEEP_VARIABLE)
    flags = shlex.split(utter_flags) if isinstance(utter_flags, str) else utter_flags
    utter = Utter(find_program(config.invocation_params.dir), flags, test.path.parent, Path(keep) if keep else None)
    classes = [node.name for node in test.listchain() if isinstance(node, pytest.Class)]
    titles = [*classes, test.name.removesuffix("[chromium]")]
    snapshots = test.stash[SNAPSHOTS] = Snapshots(folder_for(test.path), titles, config.getoption("utter_update"))
    listeners: list[Listener] = test.stash.setdefault(LISTENERS, [])
    quiet, timeout = (float(config.getini(name)) for name in ("utter_quiet", "utter_timeout"))

    def attach(driver: Any) -> Listener:
        target = driver if isinstance(driver, Target) else target_of(driver)
        listeners.append(stack.enter_context(closing(Listener(target, utter, snapshots, quiet, timeout))))
        return listeners[-1]

    with ExitStack() as stack:
        yield attach
    listeners.clear()


@pytest.fixture
def listener(request: pytest.FixtureRequest, listen: Callable[[Any], Listener]) -> Iterator[Listener]:
    """A listener on the test's `page`, `selenium` or `driver`."""
    listener = listen(_driver(request, DRIVER_FIXTURES))
    yield listener
    _hear_the_rest(listener)


@pytest.fixture
def async_listener(request: pytest.FixtureRequest, listen: Callable[[Any], Listener]) -> Iterator[AsyncListener]:
    """A listener on the test's `page` or `async_page`, of Playwright's asynchronous API."""
    page = _driver(request, ASYNC_PAGE_FIXTURES)
    if not is_async(page):
        raise UtterError("this page is not of Playwright's asynchronous API; use listener")
    # Between fixtures the page's loop stands still, whichever plugin owns it.
    listener = listen(Target(page_arguments(page, page._loop.run_until_complete)))
    with closing(AsyncListener(listener)) as async_listener:
        yield async_listener
    _hear_the_rest(listener)


def _driver(request: pytest.FixtureRequest, names: tuple[str, ...]) -> Any:
    return request.getfixturevalue(next((name for name in names if name in request.fixturenames), names[0]))


def _hear_the_rest(listener: Listener) -> None:
    """For the report, while the page is still there."""
    if KEEP_VARIABLE in os.environ:
        with suppress(UtterError):
            listener.session.catch_up()
