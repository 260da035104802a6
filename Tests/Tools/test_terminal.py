import os
import pty
import select
import signal
import subprocess
import termios
import time

import pytest

RIGHT, DOWN, UP = "\x1b[C", "\x1b[B", "\x1b[A"
CONTROL_HOME, INSERT, F1, CONTROL_D = "\x1b[1;5H", "\x1b[2~", "\x1bOP", "\x04"
TREE = '[{"label": "One"}, {"id": "b", "label": "%s"}, {"label": "Three", "traits": "header"}]'


class Terminal:
    def __init__(self, *command):
        self.keyboard, self.device = pty.openpty()
        self.before = termios.tcgetattr(self.device)
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.device)
        self.process = subprocess.Popen([*command, "--device", "null", "--rate", "900"], **streams)

    def press(self, keys):
        os.write(self.keyboard, keys.encode())

    def expect(self, text, after=""):
        self.press(after)
        seen = b""
        while text.encode() not in seen:
            assert select.select([self.keyboard], [], [], 60)[0], f"no {text!r} in {seen!r}"
            seen += os.read(self.keyboard, 1)

    def expect_prompt(self):
        """Keys that are typed before the editor has the terminal are taken as a cooked line."""
        self.expect("say> ")
        deadline = time.monotonic() + 60
        while termios.tcgetattr(self.device) == self.before:
            assert time.monotonic() < deadline, "the editor has not taken the terminal"
            time.sleep(0.01)

    def is_restored(self):
        self.process.wait(60)
        return termios.tcgetattr(self.device) == self.before


@pytest.fixture
def start(utter):
    """Runs a command on a terminal of its own, until the test ends."""
    started = []

    def start(*words):
        started.append(Terminal(utter, *words))
        return started[-1]

    yield start
    for terminal in started:
        terminal.process.kill()


@pytest.fixture
def tree(tmp_path):
    (tmp_path / "tree.json").write_text(TREE % "Two")
    return tmp_path / "tree.json"


@pytest.fixture
def browsing(start, tree):
    terminal = start("browse", tree)
    terminal.expect("One")
    return terminal


def test_keys_move_and_a_saved_file_is_said_anew(browsing, tmp_path):
    browsing.expect("Two", after=RIGHT)
    (tmp_path / "new").write_text(TREE % "Second")
    (tmp_path / "new").replace(tmp_path / "tree.json")
    browsing.expect("Second")
    browsing.expect("Three, heading", after=DOWN)
    browsing.expect("(no more)", after=RIGHT)
    browsing.expect("Rotor: link", after="r")
    browsing.expect("875 words a minute", after="-")
    browsing.expect("q: quit", after="?")
    browsing.press("q")
    assert browsing.is_restored()
    assert browsing.process.returncode == 0


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGABRT])
def test_the_terminal_is_restored_however_browse_ends(browsing, ending):
    assert termios.tcgetattr(browsing.device) != browsing.before
    browsing.process.send_signal(ending)
    assert browsing.is_restored()


def test_the_prompt_has_history_and_editing(start):
    terminal = start("say", "-i")
    terminal.expect_prompt()
    terminal.expect("1. Café", after="Café\n")
    terminal.expect_prompt()
    terminal.expect("2. Cafés", after=UP + "s\n")
    terminal.expect_prompt()
    terminal.press(CONTROL_D)
    assert terminal.is_restored()


def test_a_desktop_style_takes_its_readers_keys(start, tree):
    terminal = start("browse", tree, "--style", "nvda")
    terminal.expect("One")
    terminal.expect("Two", after=DOWN)
    terminal.expect("Three, heading", after="h")
    terminal.expect("no next block quote", after="q")
    terminal.expect("One", after=CONTROL_HOME)
    terminal.expect("focus mode", after=INSERT + " ")
    terminal.expect("Insert+Space: switch between browse mode and focus mode", after=F1)
    terminal.press(CONTROL_D)
    assert terminal.is_restored()
