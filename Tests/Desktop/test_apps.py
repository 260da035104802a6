"""Real programs of each toolkit, heard over AT-SPI."""

import json
import os
import shutil
import signal
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest
from conftest import Listener as Daemon
from desktop import PATIENCE, PYTHON
from pytest_utter import App, Listener, UtterError
from pytest_utter.process import Utter
from pytest_utter.snapshots import Snapshots
from rig import Utter as Server

UTTER = os.environ["UTTER"]
APPS = Path(__file__).with_name("apps")
SECRET = "quince"
TOOLKITS = ["gtk3", "gtk4", "qt", "firefox"]


@pytest.fixture
def start(desktop, monkeypatch):
    """Starts a toolkit's form, and gives its process once its window has the keyboard."""
    for name in ("DISPLAY", "DBUS_SESSION_BUS_ADDRESS"):
        monkeypatch.setenv(name, desktop.env[name])
    monkeypatch.delenv("AT_SPI_BUS_ADDRESS", raising=False)

    def start(toolkit, name="garden"):
        before = desktop.focused_window()
        if toolkit == "firefox":
            (profile := desktop.folder / "profile").mkdir()
            shutil.copy(APPS / "user.js", profile)
            command = ["firefox-esr", "--offline", "--profile", str(profile), str(APPS / "garden.html")]
        elif toolkit == "qt":
            command = [PYTHON, str(APPS / "qt.py"), name]
        else:
            command = [PYTHON, str(APPS / "gtk.py"), f"{toolkit[-1]}.0", name]
        process = desktop.start(*command, GNOME_ACCESSIBILITY="1", GSK_RENDERER="cairo")
        desktop.wait_for_focus("Garden", after=before)
        return process

    return start


@pytest.fixture
def utter(tmp_path):
    def run(*words, env=None):
        command = [UTTER, *map(str, words)]
        return subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, timeout=120, check=False, env=env)

    return run


@pytest.fixture
def attach(start, utter, tmp_path):
    def attach(toolkit):
        process = start(toolkit)
        assert utter("read", "--app", process.pid, "--wait-for", "Sow").returncode == 0
        snapshots = Snapshots(tmp_path, ["test"], updates=False)
        ear = Listener(App(process.pid), Utter(UTTER, [], tmp_path), snapshots, quiet=0, timeout=PATIENCE)
        ear.process = process
        return closing(ear)

    return attach


@pytest.mark.parametrize("toolkit", TOOLKITS)
def test_a_form_is_worked_by_keys_and_its_password_never_escapes(attach, toolkit):
    with attach(toolkit) as ear:
        ear.heard().says("Crop")
        ear.press("Tab").says("Mulch, check box not checked")
        ear.press("Space").says("checked")
        ear.press("Tab").says("Gate word")
        assert not set(ear.type("zq")) & set("zq")
        ear.press("Tab").says("Rows, spin button, 1")
        ear.press("ArrowUp").says("2")
        ear.press("Shift+Tab").says("Gate word").never("zq")
        assert not any(secret in ear.recording() for secret in (SECRET, "zq", '"z"', '"q"'))


@pytest.mark.parametrize("toolkit", TOOLKITS)
def test_a_move_takes_the_focus_along_and_adjusts_what_it_names(attach, toolkit):
    with attach(toolkit) as ear:
        ear.move(by="formField").says("Mulch")
        ear.activate().says("checked")
        ear.move(by="formField")
        ear.move(by="formField").says("Rows")
        ear.send({"type": "adjust", "by": 2}).says("3")
        ear.press("Tab").says("Sow, button")


@pytest.mark.parametrize("toolkit", ["gtk3", "gtk4", "qt"])
def test_a_dialog_is_heard_with_its_message_and_gives_the_focus_back(attach, toolkit):
    with attach(toolkit) as ear:
        ear.activate("Dig").says("Dig it up").says("It is not ripe")
        ear.press("Space").says("Dig, button")


@pytest.mark.parametrize("toolkit", ["gtk3", "qt"])
def test_typing_and_the_caret_are_heard(attach, toolkit):
    with attach(toolkit) as ear:
        ear.press("Home").says("K")
        ear.press("ArrowRight").says("a")
        ear.type("x").says("x")
        ear.press("Backspace").says("x")


def test_a_page_in_firefox_has_quick_keys_and_live_regions(attach):
    with attach("firefox") as ear:
        ear.activate("Sow").says("Sown")
        ear.send({"type": "set", "mode": "browse"})
        ear.press("h").says("Plan, heading 2")
        ear.press("ArrowDown").says("list with 2 items")
        ear.press("Shift+h", "Shift+h", "Tab").says("the plan, link")


def test_a_window_is_read_checked_audited_and_reported(start, utter, tmp_path):
    start("gtk3")
    lines = utter("read", "--app", "Garden").stdout.splitlines()
    assert lines[:3] == ["Crop", "Crop, entry, Kale", "Mulch, check box not checked"]
    check = ["check", "--app", "garden", "--snapshot", "garden.spoken"]
    assert [utter(*words).returncode for words in (check, [*check, "--update"], check)] == [1, 0, 0]
    assert utter("audit", "--app", "garden").returncode == 0
    assert utter("report", "--app", "garden", "-o", "garden.html").returncode == 0
    assert not any(SECRET in file.read_text() for file in tmp_path.iterdir())
    utter("read", "--app", "garden", "--keys", "Tab Space")
    changed = utter(*check)
    assert changed.returncode == 1 and "--app garden" in changed.stdout


def test_a_snapshot_has_every_row_and_no_password_that_is_put_on_show(attach, tmp_path):
    with attach("qt") as ear:
        ear.activate("Show")
        ear.session.ask({"type": "check", "file": "garden.spoken", "update": True})
    snapshot = (tmp_path / "garden.spoken").read_text()
    assert SECRET not in snapshot and all(row in snapshot for row in ("Pea", "Leek", "North", "South"))


@pytest.mark.usefixtures("start")
@pytest.mark.parametrize(("depth", "status"), [(100, 0), (140, 2)])
def test_a_window_that_is_too_deep_to_read_passes_no_check(desktop, utter, depth, status):
    before = desktop.focused_window()
    app = desktop.start(PYTHON, str(APPS / "nested.py"), str(depth))
    desktop.wait_for_focus("Garden", after=before)
    result = utter("check", "--app", app.pid, "--snapshot", "garden.spoken", "--update")
    assert (result.returncode, "levels deep" in result.stdout + result.stderr) == (status, bool(status))


def test_an_app_that_hangs_or_dies_passes_no_check(attach):
    with attach("gtk3") as ear:
        ear.activate("Flood")
        ear.press("Shift+Tab").says("Warn")
        ear.press("Space").says("Frost tonight")
        ear.process.send_signal(signal.SIGSTOP)
        with pytest.warns(match="has not answered"), pytest.raises(UtterError, match="has not answered"):
            ear.assert_audit()
        ear.process.kill()
        with pytest.raises(UtterError, match="the app has gone"):
            ear.assert_audit()


def test_no_key_goes_to_another_programs_window(start, utter):
    first = start("gtk3")
    start("gtk3")
    twins = utter("read", "--app", "garden")
    assert twins.returncode == 2 and "2 programs are called" in twins.stderr and str(first.pid) in twins.stderr
    assert "does not have the keyboard" in utter("read", "--app", first.pid, "--keys", "x").stderr
    absent = utter("read", "--app", "orchard")
    assert absent.returncode == 2 and f"garden ({first.pid})" in absent.stderr


def test_a_missing_bus_is_named(utter, tmp_path):
    result = utter("read", "--app", "garden", env={"DBUS_SESSION_BUS_ADDRESS": f"unix:path={tmp_path}/none"})
    assert result.returncode == 3 and "dbus-run-session" in result.stderr


def test_the_daemon_follows_the_focus_past_a_program_that_hangs(start, desktop, tmp_path):
    recording = tmp_path / "heard.jsonl"
    options = ["--attach", "desktop", "--record", str(recording)]
    first = start("gtk3")
    with closing(Server(desktop.folder / "u", UTTER, *options)) as server:
        daemon = Daemon(server)
        deadline = time.monotonic() + PATIENCE
        while "Crop" not in recording.read_text():
            assert time.monotonic() < deadline
            time.sleep(0.02)
        for key, words in [("Tab", "Mulch"), ("space", "checked"), ("Tab", "Gate word")]:
            server.replies.clear()
            desktop.keyboard.press(key)
            daemon.waits_for(words, "started")
        desktop.keyboard.press("z")
        desktop.keyboard.press("Tab")
        first.send_signal(signal.SIGSTOP)
        server.replies.clear()
        start("qt")
        daemon.waits_for("Crop", "started")
        server.replies.clear()
        start("gtk4")
        daemon.waits_for("Crop", "started")
        first.kill()
    events = [json.loads(line) for line in recording.read_text().splitlines()]
    assert SECRET not in recording.read_text() and all(event.get("text") != "z" for event in events)
