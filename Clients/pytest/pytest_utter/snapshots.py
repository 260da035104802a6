"""Where one test's snapshots are."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from .process import Utter, UtterError


@dataclass(frozen=True)
class Snapshots:
    """Those of one test."""

    utter: Utter
    folder: Path
    test: str
    updates: bool
    names: set[str] = field(default_factory=set)

    def path(self, name: str) -> Path:
        if name in self.names:
            raise UtterError(f"this test has a snapshot called {name!r} already; give each its own name")
        return self.folder / (re.sub(r"[^\w.-]+", "-", f"{self.test}.{name}") + ".spoken")
