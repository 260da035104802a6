"""Holds screens and flows to their snapshots, through `utter check`."""

from __future__ import annotations

import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from .process import Utter, UtterError

DIFFERS = 1


@dataclass(frozen=True)
class Snapshots:
    """Those of one test."""

    utter: Utter
    folder: Path
    test: str
    updates: bool
    names: set[str] = field(default_factory=set)

    def check(self, text: str, name: str, *flags: str) -> None:
        __tracebackhide__ = True
        if name in self.names:
            raise UtterError(f"this test has a snapshot called {name!r} already; give each its own name")
        self.names.add(name)
        path = self.folder / (re.sub(r"[^\w.-]+", "-", f"{self.test}.{name}") + ".spoken")
        process = self.utter.start(
            "check", "-", "--snapshot", str(path), *flags, *(["--update"] if self.updates else []),
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
        )  # fmt: skip
        output, complaints = process.communicate(text)
        if process.returncode == DIFFERS:
            details = [line for line in output.splitlines() if line.startswith("  ") and "to accept:" not in line]
            fault = "what a listener hears has changed" if path.exists() else "there is no such snapshot yet"
            raise AssertionError("\n".join([f"{path}: {fault}", *details, "to accept: pytest --utter-update"]))
        if process.returncode:
            raise UtterError(complaints.strip())
