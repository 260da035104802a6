"""Measures onset and stop over SSIP on a private PipeWire, until a recorder of its sink has the sound.

Both servers play through PipeWire's ALSA plugin, and take turns. The recorder is given 5.3 ms at a time.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import threading
import time
from array import array
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path

from rig import AUDIBLE, DRONE, ROOT, Server, SpeechDispatcher, UtterOverSSIP, spread

TRIALS = 16
WAIT = 0.4


class Sink:
    """A PipeWire of its own, which any process started with `env` plays on."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir()
        plugin = f"{os.environ['UNPACKED_LIBRARIES']}/alsa-lib/libasound_module_pcm_pipewire.so"
        (folder / "asound.conf").write_text(f'pcm_type.pipewire.lib "{plugin}"\npcm.default.type pipewire\n')
        self.env = {"ALSA_CONFIG_PATH": str(folder / "asound.conf"), "PIPEWIRE_RUNTIME_DIR": str(folder)}
        env = os.environ | self.env | {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
        self.process = subprocess.Popen([ROOT / "Tests/Devices/sound-server", "pipewire"], env=env,
                                        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.loud: list[float] = []
        self.is_up = threading.Event()
        threading.Thread(target=self.listen, daemon=True).start()
        if not self.is_up.wait(10):
            raise SystemExit("PipeWire did not start")

    def listen(self) -> None:
        while self.process.stdout and (chunk := os.read(self.process.stdout.fileno(), 65536)):
            arrival = time.monotonic()
            self.is_up.set()
            if max(map(abs, array("h", chunk))) > AUDIBLE:
                self.loud.append(arrival)

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()


def trial(server: Server, sink: Sink) -> dict[str, float]:
    """In milliseconds. The first utterance wakes a server that has released the device."""
    for _ in range(2):
        spoken = time.monotonic()
        server.speak(DRONE)
        time.sleep(WAIT)
        stopped = time.monotonic()
        server.stop()
        time.sleep(WAIT)
    loud = [instant for instant in sink.loud if instant > spoken]
    return {"onset": 1000 * (loud[0] - spoken), "stop": 1000 * max(0, loud[-1] - stopped)} if loud else {}


def main() -> None:
    with ExitStack() as stack:
        root = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        sink = stack.enter_context(closing(Sink(root / "pipewire")))
        servers = {
            "speechd": stack.enter_context(closing(SpeechDispatcher(root / "speechd", env=sink.env))),
            "speechd-tuned": stack.enter_context(closing(SpeechDispatcher(root / "tuned", chunk_ms=10, env=sink.env))),
            "utter": stack.enter_context(closing(UtterOverSSIP(root / "utter", sys.argv[1], env=sink.env))),
        }
        times: dict[tuple[str, str], list[float]] = defaultdict(list)
        for _ in range(TRIALS):
            for name, server in servers.items():
                for measure, figure in trial(server, sink).items():
                    times[name, measure].append(figure)
    print(f"{'PipeWire, in ms':20}{'onset':>16}{'stop':>16}")
    for name in servers:
        onsets = times[name, "onset"]
        print(f"{name:20}{spread(onsets):>16}{spread(times[name, 'stop']):>16}   of {len(onsets)}")


if __name__ == "__main__":
    main()
