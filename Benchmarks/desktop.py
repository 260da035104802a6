"""A private desktop with no display: an X server, a window manager, the accessibility bus, and programs on it.

It runs under Scripts/with-unpacked, which has Orca.
"""

from __future__ import annotations

import ctypes
import os
import signal
import subprocess
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from rig import ROOT

PYTHON = "/usr/bin/python3"
PATIENCE = 60
POLL_SECONDS = 0.05
CHROMIUM = [
    "chromium", "--force-renderer-accessibility", "--enable-speech-dispatcher", "--test-type", "--no-sandbox",
    "--disable-gpu", "--no-first-run", "--password-store=basic", "--disable-background-networking",
    "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND", "--autoplay-policy=no-user-gesture-required",
]


class Keyboard:
    """Presses keys through XTEST from this process, so that the time of a press is known."""

    def __init__(self, display: str) -> None:
        self.x11, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(display.encode()))

    def press(self, name: str, holding: Sequence[str] = ()) -> float:
        """Gives the time."""
        symbols = [self.x11.XStringToKeysym(key.encode()) for key in [*holding, name]]
        codes = [self.x11.XKeysymToKeycode(self.display, symbol) for symbol in symbols]
        pressed = time.monotonic()
        for code, is_down in [(code, True) for code in codes] + [(code, False) for code in reversed(codes)]:
            self.xtest.XTestFakeKeyEvent(self.display, code, is_down, 0)
        self.x11.XFlush(self.display)
        return pressed

    def close(self) -> None:
        self.x11.XCloseDisplay(self.display)


class Desktop(ExitStack):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        folder.mkdir(mode=0o700)
        self.folder = folder
        unpacked, libraries = os.environ["UNPACKED"], os.environ["UNPACKED_LIBRARIES"]
        self.env = {name: os.environ[name] for name in ("PATH", "LD_LIBRARY_PATH")} | {
            "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "LANG": "C.UTF-8", "GSETTINGS_BACKEND": "memory",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/bus", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "GIO_USE_VFS": "local", "ACCESSIBILITY_ENABLED": "1",
            "PYTHONPATH": f"{unpacked}/usr/lib/python3/dist-packages",
            "GI_TYPELIB_PATH": f"{libraries}/girepository-1.0",
            # A client that finds no server would start Speech Dispatcher.
            "SPEECHD_CMD": "/bin/false",
        }
        display = self.start_until_it_prints("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset")
        self.env["DISPLAY"] = f":{display}"
        bus = self.env["DBUS_SESSION_BUS_ADDRESS"]
        self.start_until_it_prints("dbus-daemon", "--session", "--nofork", "--print-address", f"--address={bus}")
        self.start_until_it_prints("openbox", "--startup", "echo ready")
        self.run("dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus",
                 "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status", "string:IsEnabled",
                 "variant:boolean:true")
        self.keyboard = Keyboard(self.env["DISPLAY"])
        self.callback(self.keyboard.close)

    def start(self, *command: str, **variables: str) -> subprocess.Popen[str]:
        with open(self.folder / "log", "a") as log:
            process = subprocess.Popen(command, env=self.env | variables, stdout=subprocess.PIPE, stderr=log, text=True,
                                       start_new_session=True)
        self.callback(self.end, process)
        return process

    def start_until_it_prints(self, *command: str) -> str:
        output = self.start(*command).stdout
        if not (output and (line := output.readline())):
            raise SystemExit(f"{command[0]} did not start: {(self.folder / 'log').read_text()[-300:]}")
        return line.strip()

    def run(self, *command: str) -> str:
        return subprocess.check_output(command, env=self.env, text=True, timeout=PATIENCE)

    def start_orca(self, **variables: str) -> subprocess.Popen[str]:
        """Its --replace would end every Orca of this user's, so it is never used."""
        if subprocess.call(["pgrep", "-u", str(os.getuid()), "-x", "orca"], stdout=subprocess.DEVNULL) == 0:
            raise SystemExit("Orca does not start while its user runs another: run this as another user")
        return self.start(PYTHON, f"{os.environ['UNPACKED']}/usr/bin/orca", "--disable", "braille", **variables)

    def open_window(self, *labels: str) -> None:
        """A GTK window with a button for each label."""
        self.start(PYTHON, str(ROOT / "Tests/Desktop/window.py"), *labels)
        self.wait_for_focus("Greenhouse")

    def open_page(self, page: Path, title: str) -> None:
        self.start(*CHROMIUM, f"--user-data-dir={self.folder}/profile", f"--app={page.as_uri()}")
        self.wait_for_focus(title)

    def wait_for_focus(self, title: str, after: str | None = None) -> None:
        """The window manager gives a new window the focus. `after` is the window that had it."""
        deadline, focused = time.monotonic() + PATIENCE, ""
        while self.focused_window() == after or title not in (focused := self.focused_title()):
            if time.monotonic() > deadline:
                raise SystemExit(f"{title!r} did not get the focus, which is on {focused!r}")
            time.sleep(POLL_SECONDS)

    def focused_title(self) -> str:
        return self.focused_window("getwindowname")

    def focused_window(self, *question: str) -> str:
        """Its id, or empty if there is none. `xdotool search` would die of any window that closes while it looks."""
        ask = ["xdotool", "getactivewindow", *question]
        answer = subprocess.run(ask, env=self.env, capture_output=True, text=True, timeout=PATIENCE, check=False)
        return answer.stdout.strip()

    @staticmethod
    def end(process: subprocess.Popen[str]) -> None:
        # An X server removes its socket only if it is asked to end, and Orca would not end without a last word.
        for request in (signal.SIGTERM, signal.SIGKILL):
            with suppress(ProcessLookupError, subprocess.TimeoutExpired):
                os.killpg(process.pid, request)
                process.wait(1)
        process.wait()
