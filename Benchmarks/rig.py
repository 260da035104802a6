"""A simulated sound card, and speech servers started on it, for black-box measurements."""

from __future__ import annotations

import json
import os
import socket
import statistics
import struct
import subprocess
import threading
import time
from array import array
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
RECORD = struct.Struct("qiiii")
UNDERRUN, CUT = 1, 2
AUDIBLE = 256  # about -42 dBFS
# Voiced throughout, so that the last audible sample is the cut and no pause between words.
DRONE = "we were all away on a long rowing rally all year in a lonely lemon alley"


def spread(milliseconds: list[float]) -> str:
    """The median, and the worst."""
    return f"{statistics.median(milliseconds):.2f} ({max(milliseconds):.1f})" if milliseconds else "never heard"


def compile_c(name: str, target: Path, *flags: str) -> Path:
    subprocess.run(["cc", "-O2", str(ROOT / name), "-o", str(target), *flags], check=True)
    return target


@dataclass(frozen=True)
class Sound:
    """The first and last audible instants of a stretch of time, on the monotonic clock."""

    start: float
    end: float
    underruns: int


def proportional_memory(process: Path) -> float:
    """In MB, for a folder of /proc."""
    with suppress(FileNotFoundError, ProcessLookupError):
        lines = (process / "smaps_rollup").read_text().splitlines()
        return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024
    return 0


class Card:
    """ALSA's default device for any process started with `env`."""

    def __init__(self, folder: Path, devices: Sequence[str] = ()) -> None:
        """`devices` are there besides."""
        folder.mkdir(parents=True)
        self.folder = folder
        self.recordings = {name: folder / f"{name}.bin" for name in ("default", *devices)}
        for recording in self.recordings.values():
            recording.touch()
        plugin = compile_c("Tests/Devices/simcard.c", folder / "simcard.so", "-shared", "-fPIC", "-DPIC", "-lasound")
        (folder / "asound.conf").write_text(
            f'pcm_type.simcard {{ lib "{plugin}" }}\n'
            + "".join(f'pcm.{name} {{ type simcard; record "{file}" }}\n' for name, file in self.recordings.items())
        )
        self.env = os.environ | {
            "ALSA_CONFIG_PATH": str(folder / "asound.conf"),
            "HOME": str(folder),
            "XDG_CONFIG_HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
        }

    def records(self, since: float, until: float, device: str = "default") -> Iterator[tuple[int, float, int, bytes]]:
        """Kind, time, rate and samples of each record that touches the span."""
        data, at = self.recordings[device].read_bytes(), 0
        while at + RECORD.size <= len(data):
            time_ns, kind, rate, frames, _ = RECORD.unpack_from(data, at)
            body, at = at + RECORD.size, at + RECORD.size + 2 * frames
            begin = time_ns / 1e9
            if since <= begin + frames / rate and begin <= until and at <= len(data):
                yield kind, begin, rate, data[body:at]

    def first_cut(self, since: float, until: float) -> float | None:
        return min((begin for kind, begin, _, _ in self.records(since, until) if kind == CUT), default=None)

    def heard(self, since: float, until: float, device: str = "default") -> Sound | None:
        records = list(self.records(since, until, device))
        loud = (
            begin + index / rate
            for _, begin, rate, samples in records
            for index, sample in enumerate(array("h", samples))
            if abs(sample) > AUDIBLE
        )
        instants = [instant for instant in loud if since <= instant <= until]
        if not instants:
            return None
        start, end = min(instants), max(instants)
        return Sound(start, end, sum(kind == UNDERRUN and start < begin < end for kind, begin, _, _ in records))


class Server:
    """A speech server on a card of its own, with one connected client."""

    def __init__(self, folder: Path, env: dict[str, str] | None = None, devices: Sequence[str] = ()) -> None:
        """`env` can send its sound elsewhere."""
        self.card = Card(folder, devices)
        self.card.env |= env or {}
        self.path = folder / "socket"
        with open(folder / "log", "wb") as log:
            self.process = subprocess.Popen(self.command(), env=self.card.env, stdout=log, stderr=log)
        self.socket = self.connect()

    def command(self) -> list[str]:
        raise NotImplementedError

    def speak(self, text: str) -> None:
        """Says `text` in place of whatever is being said."""
        raise NotImplementedError

    def stop(self) -> None:
        raise NotImplementedError

    def connect(self, path: Path | None = None) -> socket.socket:
        deadline = time.monotonic() + 10
        while time.monotonic() < deadline and self.process.poll() is None:
            client = socket.socket(socket.AF_UNIX)
            if client.connect_ex(str(path or self.path)) == 0:
                return client
            client.close()
            time.sleep(0.02)
        self.process.kill()
        raise SystemExit(f"{self.command()[0]} did not listen: {(self.card.folder / 'log').read_text()[-150:]}")

    def processes(self) -> list[Path]:
        """The /proc folders of the daemon and its engine."""
        found = [Path(f"/proc/{self.process.pid}")]
        for process in found:
            with suppress(FileNotFoundError):
                children = (process / "task" / process.name / "children").read_text()
                found += [Path("/proc") / child for child in children.split()]
        return found

    def memory(self) -> float:
        """Engine included."""
        return sum(map(proportional_memory, self.processes()))

    def close(self) -> None:
        self.socket.close()
        self.process.terminate()
        try:
            self.process.wait(3)
        except subprocess.TimeoutExpired:
            self.process.kill()


class Utter(Server):
    def __init__(self, folder: Path, binary: str, *options: str, env: dict[str, str] | None = None,
                 devices: Sequence[str] = ()) -> None:
        self.binary, self.options = binary, options
        super().__init__(folder, env, devices)
        self.replies: list[dict[str, Any]] = []
        threading.Thread(target=self.listen, daemon=True).start()

    def command(self) -> list[str]:
        return [self.binary, "serve", "--socket", str(self.path), "--rate", "175", *self.options]

    def listen(self) -> None:
        with suppress(ConnectionError):
            for line in self.socket.makefile("rb"):
                self.replies.append(json.loads(line))

    def send(self, **event: Any) -> None:
        self.socket.sendall(json.dumps(event).encode() + b"\n")

    def finish(self) -> None:
        """Waits until the daemon has taken everything that was sent."""
        before = len(self.replies)
        self.send(type="status", tag="finish")
        while not any(reply.get("tag") == "finish" for reply in self.replies[before:]):
            time.sleep(0.02)

    def speak(self, text: str) -> None:
        self.send(type="focus", node={"label": text})

    def stop(self) -> None:
        self.send(type="stop")


class Floor(Server):
    def command(self) -> list[str]:
        binary = compile_c("Benchmarks/floor.c", self.card.folder / "floor", "-lasound", "-lespeak-ng")
        return [str(binary), str(self.path)]

    def speak(self, text: str) -> None:
        self.socket.sendall(text.encode() + b"\n")

    def stop(self) -> None:
        self.speak("")


class SpeechDispatcher(Server):
    """Debian's Speech Dispatcher with its eSpeak NG module, on ALSA. `chunk_ms` is 300 as shipped."""

    def __init__(self, folder: Path, chunk_ms: int = 300, env: dict[str, str] | None = None) -> None:
        self.chunk_ms = chunk_ms
        super().__init__(folder, env)
        self.lines = self.socket.makefile("rb")
        self.ask("SET self CLIENT_NAME rig:latency:main")
        self.ask("SET self PRIORITY text")

    def command(self) -> list[str]:
        folder = self.card.folder
        (folder / "espeak-ng.conf").write_text(f"EspeakAudioChunkSize {self.chunk_ms}\nEspeakNormalRate 175\n")
        (folder / "speechd.conf").write_text(
            'LogLevel 0\nAudioOutputMethod "alsa"\nDefaultLanguage "en-US"\nDefaultVolume 100\n'
            f'AddModule "espeak-ng" "sd_espeak-ng" "{folder}/espeak-ng.conf"\nDefaultModule espeak-ng\n'
        )
        # Scripts/with-unpacked says where its parts are.
        modules = f"{os.environ['UNPACKED']}/usr/lib/speech-dispatcher-modules"
        return ["speech-dispatcher", "-s", "-t", "0", "-C", str(folder), "-L", str(folder), "-m", modules,
                "-P", str(folder / "pid"), "-c", "unix_socket", "-S", str(self.path)]

    def ask(self, request: str) -> None:
        self.socket.sendall(request.encode() + b"\r\n")
        while self.lines.readline()[3:4] == b"-":
            pass

    def speak(self, text: str) -> None:
        self.ask("SPEAK")
        self.ask(f"{text}\r\n.")

    def stop(self) -> None:
        self.ask("CANCEL self")


class UtterOverSSIP(SpeechDispatcher):
    """utter in Speech Dispatcher's place, driven by the same client."""

    def __init__(self, folder: Path, binary: str, env: dict[str, str] | None = None) -> None:
        self.binary = binary
        super().__init__(folder, env=env)

    def command(self) -> list[str]:
        return [self.binary, "serve", "--socket", str(self.card.folder / "events"), "--ssip", str(self.path)]
