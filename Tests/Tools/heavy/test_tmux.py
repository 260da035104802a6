"""say -i and browse, as a terminal shows them."""

import json
import shlex
import subprocess
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

PAGE = """<!doctype html><html lang=en><title>Garden</title><h1>Beds</h1><p>%s</p><a href=#a>Roses</a>
<h2>Café</h2><table><tr><th>Plant<th>Price<tr><td>Fern<td>Nine</table><input aria-label=Name>
<input type=password aria-label=Key value=tulip>
<button onclick="news.textContent = 'Watered'">Water</button><p id=news role=status></p>"""


class Tmux:
    """A server of its own, with one window. Its last line gives the command's exit status."""

    def __init__(self, folder, *command):
        self.prefix = ["tmux", "-u", "-f", "/dev/null", "-S", str(folder / "tmux")]
        script = f'{shlex.join(map(str, command))} --device null; echo "status $?"; sleep 600'
        self.run("new-session", "-d", "-x", "200", "-y", "50", "-c", str(folder), script)
        self.seen = 0

    def run(self, *words):
        return subprocess.run([*self.prefix, *words], check=True, capture_output=True, encoding="utf-8").stdout

    def lines(self):
        return self.run("capture-pane", "-p", "-J", "-S", "-").rstrip().split("\n")

    def expect(self, text, *keys):
        """Presses the keys, and waits for a new line that holds the text. The time allowed says nothing about speed."""
        if keys:
            self.run("send-keys", *keys)
        deadline = time.monotonic() + 60
        while not (found := [at for at, line in enumerate(self.lines()) if at >= self.seen and text in line]):
            assert time.monotonic() < deadline, (text, self.lines())
            time.sleep(0.05)
        self.seen = found[0] + 1

    def enter(self, line, text):
        self.expect("say>")
        self.run("send-keys", "-l", line)
        self.expect(text, "Enter")


@pytest.fixture
def tmux(utter, tmp_path):
    started = []
    yield lambda *words: started.append(Tmux(tmp_path, utter, *words)) or started[-1]
    for terminal in started:
        terminal.run("kill-server")


def test_commands_change_the_element_and_its_reader(tmux):
    terminal = tmux("say", "-i")
    terminal.expect(":help lists the commands")
    terminal.enter("quit", "1. quit (")
    terminal.enter(":traits button", "1. quit, button (")
    terminal.enter(":value 12", "1. quit, 12, button (")
    terminal.enter(":style talkback", "hint: Double-tap")
    terminal.enter(":language de", "zwölf")
    terminal.enter(":style narrator", 'unknown style "narrator"')
    terminal.enter(":trates", 'did you mean "traits"')
    terminal.enter("::colon", "2. :colon")
    terminal.enter(":list", "2. :colon")
    terminal.enter("?", ":language TAG")
    terminal.enter(":q", "status 0")


def test_a_new_line_does_not_wait_for_minutes_of_speech(tmux):
    terminal = tmux("say", "-i", "--rate", "80")
    terminal.enter(" ".join(["777777"] * 40), "1. 777777")
    terminal.enter("Short", "2. Short")
    terminal.expect("say>")
    terminal.expect("status 0", "C-d")


def test_single_keys_jump_and_a_key_that_does_nothing_says_so(tmux, tmp_path):
    stops = [{"label": "Top"}, {"label": "Terms", "traits": "link"}, {"label": "tulip", "private": True}]
    (tmp_path / "a.json").write_text(json.dumps([*stops, {"label": "End", "traits": "header"}]))
    terminal = tmux("browse", "a.json")
    terminal.expect("Top")
    terminal.expect("End, heading", "h")
    terminal.expect("No next heading", "h")
    terminal.expect("Terms, link", "K")
    terminal.expect("Only a live page", "Enter")
    terminal.expect("That key does nothing", "x")
    terminal.expect("That key does nothing", "F5")
    terminal.expect("Not found: tulip", "/", "tulip", "Enter")
    terminal.expect("Top", "/", "tox", "BSpace", "p", "Enter")
    terminal.expect("Search cancelled", "/", "q", "Escape")
    terminal.expect("status 0", "q")


def test_a_live_page_is_searched_activated_and_reloaded(tmux, tmp_path):
    (tmp_path / "a.html").write_text("<meta charset=utf-8>" + PAGE % "Old")
    terminal = tmux("browse", "a.html")
    terminal.expect("Garden")
    terminal.expect("Café, heading", "/", "CAFE", "Enter")
    terminal.expect("Plant", "t")
    terminal.expect("Name", "f")
    terminal.expect("Key", "Tab")
    terminal.expect("Water, button", "Tab")
    terminal.expect("Watered", "Enter")
    terminal.expect("Key", "BTab")
    terminal.expect("Not found: daisy", "/", "daisy", "Enter")
    # The password is not found either, and the message that repeats it is private.
    terminal.expect("[private]", "/", "tulip", "Enter")
    terminal.expect("Roses", "K")
    (tmp_path / "a.html").write_text("<meta charset=utf-8>" + PAGE % "New")
    terminal.expect("Roses")
    terminal.expect("New", "Left")
    terminal.expect("status 0", "q")


@pytest.fixture
def site(tmp_path):
    """Only a page that was served goes into the back-forward cache."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_question_waits_for_its_answer_and_a_link_can_be_left_again(tmux, tmp_path, site):
    (tmp_path / "b.html").write_text("<!doctype html><title>Shed</title>Tools")
    (tmp_path / "a.html").write_text("""<!doctype html><title>Yard</title><button>Idle</button><p id=news role=status>
        <p><button onclick="news.textContent = confirm('Sure?') ? 'Felled' : 'Spared'">Fell</button>
        <a href=b.html>Go</a>""")
    terminal = tmux("browse", f"{site}/a.html")
    terminal.expect("Idle, button")
    terminal.expect("The page said nothing", "Enter")
    terminal.expect("no earlier page", "BSpace")
    terminal.expect("Fell, button", "Tab")
    terminal.expect("Sure?", "Enter")
    terminal.expect("Spared", "BSpace")
    terminal.expect("Sure?", "Enter")
    terminal.expect("Felled", "Enter")
    terminal.expect("Go, link", "k")
    terminal.expect("Shed", "Enter")
    terminal.expect("Yard", "BSpace")
    assert not any("cannot be read" in line for line in terminal.lines())


@pytest.mark.parametrize(
    ("style", "start", "started"), [("aria", ["f", "Enter"], "Typing"), ("nvda", ["Tab"], "(focus mode)")]
)
def test_typing_reaches_the_page(tmux, tmp_path, style, start, started):
    (tmp_path / "a.html").write_text("""<!doctype html><title>Yard</title><p>Top</p><p id=news role=status></p>
        <form onsubmit="news.textContent = `Sown ${crop.value}`; return false"><input id=crop aria-label=Crop>""")
    terminal = tmux("browse", "a.html", "--style", style)
    terminal.expect("Top")
    terminal.expect(started, *start)
    terminal.expect("Sown hq?", "h", "q", "?", "Enter")
    terminal.expect("status 0", "C-d")
