"""A private desktop for real programs, on which utter can take Speech Dispatcher's place."""

import os
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pytest
from desktop import PATIENCE, Desktop
from rig import Utter


class Listener:
    """Knows what utter said, and what its card played."""

    def __init__(self, utter):
        self.utter = utter
        utter.send(type="subscribe")
        utter.finish()

    def reports(self, stage):
        return [reply for reply in self.utter.replies if reply["type"] == stage]

    def waits_for(self, words, stage="finished"):
        deadline = time.monotonic() + PATIENCE
        while not any(words in report["spoken"] for report in self.reports(stage)):
            assert time.monotonic() < deadline, f"{words!r} is not {stage}: {self.utter.replies}"
            time.sleep(0.02)

    def card_played(self, text, voice):
        """Whether it played, sample for sample, what `utter say` makes of the text in such a voice."""
        folder = self.utter.card.folder
        (folder / "utter/voices").mkdir(parents=True, exist_ok=True)
        (folder / "utter/voices/client.yaml").write_text(voice)
        say = [self.utter.binary, "say", text, "--voice", "client", "--wav", "-"]
        wav = subprocess.run(say, env=self.utter.card.env, capture_output=True, check=True).stdout
        samples = wav[44:].rstrip(b"\0")
        played = b"".join(record[3] for record in self.utter.card.records(0, time.monotonic()))
        return len(samples) > 10_000 and samples in played


@pytest.fixture
def desktop():
    # A socket's path must be short.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as root, Desktop(Path(root) / "d") as desktop:
        yield desktop


@pytest.fixture
def listener(desktop):
    address = desktop.folder / "speech-dispatcher/speechd.sock"
    address.parent.mkdir()
    with closing(Utter(desktop.folder / "u", os.environ["UTTER"], "--ssip", str(address))) as utter:
        yield Listener(utter)
