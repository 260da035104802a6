"""Run with `pytest Examples/Harness`. Set UTTER if the binary is not on the PATH."""

import os
import subprocess

import pytest
from utter_client import Listener


@pytest.fixture
def listener(tmp_path):
    path = str(tmp_path / "utter.sock")
    command = [os.environ.get("UTTER", "utter"), "serve", "--socket", path, "--device", "null", "--rate", "450"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as daemon:
        try:
            next(line for line in daemon.stderr if "listening" in line)
            yield Listener(path)
        finally:
            daemon.terminate()


def test_the_code_is_read_by_digit(listener):
    listener.send(type="focus", node={"label": "Verification code", "value": "676252"})

    assert [each["spoken"] for each in listener.outcomes()] == ["Verification code, six seven six, two five two"]


def test_a_declined_card_is_heard_although_the_screen_changes(listener):
    listener.send(type="announcement", text="Card declined", priority="high")
    listener.send(type="screenChanged", text="Basket", tree={"label": "Pay", "traits": ["button"]})

    assert [(each["text"], each["type"]) for each in listener.outcomes()] == [
        ("Card declined", "finished"),
        ("Basket", "finished"),
        ("Pay, button", "finished"),
    ]
