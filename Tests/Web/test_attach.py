"""The commands themselves: their lines, their ends, and the daemon."""

import json
import shutil
import socket
import subprocess
import threading
from contextlib import contextmanager

import pytest
from conftest import UTTER, address_of, eventually

WAIT = {"type": "wait"}


def finished(output):
    return [reply["text"] for reply in map(json.loads, output.splitlines()) if reply["type"] == "finished"]


@contextmanager
def chromium(profile, url):
    command = ["--headless", "--no-sandbox", "--remote-debugging-port=0", f"--user-data-dir={profile}", url]
    with subprocess.Popen([shutil.which("chromium"), *command], stderr=subprocess.PIPE, text=True) as process:
        try:
            yield next(line for line in process.stderr if "DevTools listening" in line).split()[-1]
        finally:
            process.terminate()


def test_the_same_steps_give_the_same_lines_and_a_recording_that_says_them(site, utter):
    page = site(
        "<h1>Beds</h1><button onclick=\"s.textContent = 'Sown'; alert('Frost')\">Sow</button><p id=s role=status>"
    )
    steps = [WAIT, {"type": "move"}, WAIT, {"type": "activate"}, WAIT, {"type": "fly", "tag": 7}]
    first, second = (utter("attach", "--open", page, "--json", "--record", name, events=steps) for name in "ab")
    assert first.stdout == second.stdout and first.returncode == 1
    assert finished(first.stdout) == ["Garden", "Beds, heading level 1", "Sow, button", "Frost", "Sown"]
    assert '{"type":"error","line":6,"tag":7,' in first.stdout
    assert finished(utter("replay", "a", "--json").stdout) == finished(first.stdout)


def test_after_a_reset_the_page_is_read_again_from_its_start(site, utter):
    move = {"type": "move"}
    steps = [WAIT, move, WAIT, {"type": "reset"}, {"type": "repeat", "what": "message"}, WAIT, move, WAIT]
    outcome = utter("attach", "--open", site("<h1>Beds</h1><button>Sow</button>"), "--json", events=steps)
    assert finished(outcome.stdout) == ["Garden", "Beds, heading level 1", "Sow, button", "Beds, heading level 1"]


def test_an_audit_of_a_recording_finds_a_silent_message_and_a_lost_focus(page, site, attach, utter, tmp_path):
    with attach() as ear:
        ear.during(lambda: page.goto(site("<h1>Beds</h1><button id=b>Sow</button><p id=p></p>")))
        for script in ["b.focus(); p.textContent = 'No seeds left'", "b.remove()"]:
            ear.during(lambda script=script: page.evaluate(script))
        (tmp_path / "flow.jsonl").write_text(ear.recording())
    findings = map(json.loads, utter("audit", "flow.jsonl", "--json").stdout.splitlines())
    assert [(each["rule"], each["selector"]) for each in findings] == [
        ("silent-change", "#p"),
        ("stranded-focus", "#b"),
    ]


def test_a_browser_can_be_named_in_each_way(site, utter, tmp_path):
    with chromium(tmp_path / "profile", site("Beds")) as address:
        port = address.split(":")[2].split("/")[0]
        eventually(lambda: utter("read", "--browser", port).stdout == "Beds\n")
        for name in [port, address, f"http://localhost:{port}", "profile"]:
            assert finished(utter("attach", name, "--json").stdout) == ["Garden", "Beds"]


def test_attach_ends_with_the_browser(site, tmp_path):
    with chromium(tmp_path, site("Beds")) as address:
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        process = subprocess.Popen([UTTER, "attach", address, "--json"], text=True, **pipes)
        print(json.dumps(WAIT), file=process.stdin, flush=True)
        next(line for line in process.stdout if '"done"' in line)
    with process:
        assert (process.wait(40), process.stderr.read()) == (0, "utter: the browser has gone\n")


@pytest.mark.parametrize(("answer", "cause"), [
    (b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi", "is not the DevTools"), (b"", "did not answer within 5 s"),
    (b"x" * 100_000, "is not the DevTools"), (None, "there is no browser at"),
], ids=["another server", "silence", "noise", "nothing"])  # fmt: skip
def test_a_wrong_port_is_an_error(utter, answer, cause):
    connections = []

    def serve():
        connections.append(server.accept()[0])
        connections[0].sendall(answer)

    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        if answer is not None:
            server.listen()
            threading.Thread(target=serve).start()
        done = utter("attach", server.getsockname()[1])
    for connection in connections:
        connection.close()
    assert done.returncode == 3 and cause in done.stderr


def test_a_browser_is_left_running(page, site, utter):
    page.goto(site("Beds"))
    assert utter("attach", address_of(page)).returncode == 0
    assert page.inner_text("body") == "Beds"


def test_the_daemon_speaks_a_browser_and_the_next_one(site, utter, tmp_path):
    log = tmp_path / "log"
    command = [UTTER, "serve", "--attach", "profile", "--socket", "s", "--device", "null", "--log-speech"]
    send = lambda *events: utter("send", "--socket", "s", "--json", events=events)  # noqa: E731
    with log.open("w") as errors, subprocess.Popen(command, cwd=tmp_path, stderr=errors) as daemon:
        try:
            eventually(lambda: "Trying again" in log.read_text())
            assert "no browser is attached" in send({"type": "activate"}).stdout
            for crop in ["Peas", "Kale"]:
                page = site(
                    "<button onclick=\"s.textContent = document.title + ' sown'\">Sow</button><p role=status id=s>",
                    title=crop,
                )
                with chromium(tmp_path / "profile", page):
                    eventually(lambda crop=crop: f"title: {crop}" in log.read_text())
                    send({"type": "tree", "tree": {"label": "Another app"}})
                    assert finished(send({"type": "move", "to": "first"}).stdout) == ["Sow, button"]
                    send({"type": "activate"}, WAIT)
                    eventually(lambda crop=crop: f"announcement: {crop} sown" in log.read_text())
        finally:
            daemon.terminate()
    assert daemon.returncode == 0


TOAST = "document.body.insertAdjacentHTML('beforeend', '<p role=status>Sown</p>')"
KEEPS_TAB = "event.key == 'Tab' && event.preventDefault()"
SHEET = "<div id=d hidden role=dialog aria-label=Dig {}><button id=k>No</button></div>"


@pytest.mark.parametrize(
    ("html", "keys", "rules"),
    [
        (f'<button onclick="{TOAST}">Sow</button>', "Tab Enter", ["late-live-region"]),
        ("<button onclick=\"s.textContent = 'Sown'\">Sow</button><p id=s role=status></p>", "Tab Enter", []),
        (f'<button onkeydown="{KEEPS_TAB}">Sow</button><button>Dig</button>', "Tab Tab Tab", ["keyboard-trap"]),
        ("<button>Sow</button><input type=date aria-label=Day><button>Dig</button>", "Tab " * 12, []),
        ('<button onclick="d.hidden = false">Dig</button>' + SHEET.format(""), "Tab Enter", ["dialog-without-focus"]),
        (
            '<button onclick="d.hidden = false; k.focus()">Dig</button>' + SHEET.format("aria-modal=true"),
            "Tab Enter Shift+Tab",
            ["reachable-background"],
        ),
        (
            '<button onclick="d.showModal()">Dig</button><p id=a role=alert></p>'
            + "<dialog id=d aria-label=Dig><button onclick=\"a.textContent = 'Frozen'\">Yes</button></dialog>",
            "Tab Enter Enter Tab Tab Escape",
            ["silenced-alert"],
        ),
    ],
)
def test_an_audit_of_a_recording_finds_what_only_keys_show(site, utter, html, keys, rules):
    events = [WAIT, *(step for key in keys.split() for step in ({"type": "key", "key": key}, WAIT))]
    utter("attach", "--open", site("<h1>Beds</h1>" + html), "--record", "flow.jsonl", events=events)
    audit = utter("audit", "flow.jsonl", "--json")
    assert [json.loads(line)["rule"] for line in audit.stdout.splitlines()] == rules
    assert audit.stderr == ""
