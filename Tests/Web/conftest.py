"""A site of a test's own, a Chromium that Playwright drives, and utter listening to it."""

import json
import os
import shutil
import subprocess
import threading
import time
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from pytest_utter import Listener
from pytest_utter.browsers import LAUNCH_ARGUMENT, Target, target_of
from pytest_utter.process import Utter
from pytest_utter.snapshots import Snapshots

UTTER = os.environ["UTTER"]
HEAD = "<!doctype html><html lang=en><meta charset=utf-8>"
ALOUD = ["--speak", "--device", "null", "--rate", "900"]


class Site(ThreadingHTTPServer):
    """`site(html)` gives an address. OTHER_SITE in a page stands for a host that gets a process of its own.

    A page's `delay` is in seconds, or is an event that the test sets.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Pages)
        self.pages = {}
        self.raw = {}
        self.ending = threading.Event()

    def __call__(self, html, path="", title="Garden", delay=0):
        html = html.replace("OTHER_SITE", f"http://localhost:{self.server_port}")
        self.pages[f"/{path}"] = (f"{HEAD}<title>{title}</title>{html}", delay)
        return f"http://127.0.0.1:{self.server_port}/{path}"

    def answers(self, path, *parts, then_hangs=False):
        """Sends these bytes for a path, headers and all, and cuts the connection."""
        self.raw[f"/{path}"] = ("\r\n".join(parts).encode(), then_hangs)
        return f"http://127.0.0.1:{self.server_port}/{path}"

    def handle_error(self, *_):
        pass


class Pages(BaseHTTPRequestHandler):
    def do_GET(self):
        path = self.path.partition("?")[0]
        if path in self.server.raw:
            response, then_hangs = self.server.raw[path]
            self.wfile.write(response)
            self.server.ending.wait(None if then_hangs else 0)
            return
        html, delay = self.server.pages.get(path, ("Not here", 0))
        if isinstance(delay, threading.Event):
            delay.wait(60)
        else:
            self.server.ending.wait(delay)
        self.send_response(200 if path in self.server.pages else 404)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(html.encode())

    def log_message(self, *_):
        pass


def serving():
    with Site() as site:
        threading.Thread(target=site.serve_forever, args=[0.01]).start()
        yield site
        site.ending.set()
        site.shutdown()


site = pytest.fixture(serving, name="site")
other_site = pytest.fixture(serving, name="other_site")


@pytest.fixture(scope="session")
def browser_type_launch_args():
    return {
        "executable_path": shutil.which("chromium"),
        "args": [LAUNCH_ARGUMENT, "--site-per-process"],
        "ignore_default_args": ["--disable-back-forward-cache"],
    }


@pytest.fixture
def attach(page, tmp_path):
    """A listener on the whole browser, which waits for quiet only if it is asked to."""

    def attach(*flags):
        target = Target([address_of(page)], target_of(page).idle)
        utter = Utter(UTTER, ["--policy", "patient", *flags], tmp_path)
        return closing(Listener(target, utter, Snapshots(tmp_path, ["test"], updates=False), quiet=0, timeout=5))

    return attach


@pytest.fixture(params=["silently", "aloud"])
def ear(request, attach):
    """Each test runs with the clock that stands still, and with the real one."""
    with attach(*(ALOUD if request.param == "aloud" else [])) as listener:
        yield listener


@pytest.fixture
def visit(page, site, ear):
    """Loads a page, and gives a function that runs a script in it and says what was heard."""

    def visit(html):
        ear.during(lambda: page.goto(site(html)))
        return lambda script, **waiting: ear.during(lambda: page.evaluate(f"() => {{ {script} }}"), **waiting)

    return visit


@pytest.fixture
def press(page, ear):
    return lambda key, **waiting: ear.during(lambda: page.keyboard.press(key), **waiting)


@pytest.fixture
def utter(tmp_path):
    """Runs a command to its end, in an empty folder."""

    def run(*words, events=(), **variables):
        lines = "".join(json.dumps(event) + "\n" for event in events)
        return subprocess.run(
            [UTTER, *map(str, words)], input=lines, capture_output=True, text=True, cwd=tmp_path,
            env=os.environ | variables, timeout=120, check=False,
        )  # fmt: skip

    return run


def address_of(page):
    return target_of(page).arguments[0]


def eventually(condition):
    """The time allowed says nothing about speed."""
    deadline = time.monotonic() + 40
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result
