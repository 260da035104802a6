"""Where one test's snapshots are."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from .process import Json, UtterError


def folder_for(module: Path) -> Path:
    return module.parent / "spoken" / module.stem


@dataclass(frozen=True)
class Snapshots:
    folder: Path
    #: The test's classes, and its name with its parameters.
    titles: list[str]
    updates: bool
    #: The file of each snapshot that has been checked, by its name.
    files: dict[str, str | None] = field(default_factory=dict)

    def keys(self, name: str) -> Json:
        """The keys of a `check` that name this snapshot."""
        if name in self.files:
            raise UtterError(f"this test has a snapshot called {name!r} already; give each its own name")
        # Release 1.1 named it so, and two tests could share that.
        former = self.folder / (re.sub(r"[^\w.-]+", "-", f"{'::'.join(self.titles)}.{name}") + ".spoken")
        titles = [*self.titles, name]
        return {"folder": str(self.folder), "titles": titles, "formerly": str(former), "update": self.updates}

    def note(self, name: str, file: str | None) -> None:
        self.files[name] = file
