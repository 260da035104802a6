"""A client for the daemon's socket, small enough to copy into a test suite."""

import json
import socket
from typing import Any

Reply = dict[str, Any]


class Listener:
    """Sends events, and collects what became of their speech."""

    def __init__(self, path: str) -> None:
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.settimeout(30)
        self.socket.connect(path)
        self.replies = self.socket.makefile("rb")
        self.open_lines = 0

    def send(self, **event: Any) -> None:
        self.socket.sendall(json.dumps(event).encode() + b"\n")
        self.open_lines += 1

    def outcomes(self) -> list[Reply]:
        """Waits until all that was sent is done, and gives how each utterance ended."""
        ended = []
        while self.open_lines:
            reply = json.loads(self.replies.readline())
            if reply["type"] == "error":
                raise ValueError(f"line {reply['line']}: {reply['message']}")
            if reply["type"] == "done":
                self.open_lines -= 1
            elif reply["type"] in ("finished", "interrupted", "dropped"):
                ended.append(reply)
        return ended
