"""What is told once all tests have run: unused snapshots, and the report. Under xdist, the controller does it."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

import pytest

from .process import Json, Utter, UtterError, find_program

#: Names the folder in which tests leave what the report needs. Workers inherit it.
KEEP_VARIABLE = "UTTER_KEEP"


class Suite:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._report: str | None = config.getoption("utter_report")
        self._tests: dict[str, Json] = {}
        self._used: set[str] = set()
        #: For each folder of snapshots, how many tests its module has, and how many of them have passed.
        self._totals: dict[str, int] = {}
        self._passes: Counter[str] = Counter()
        self._lines: list[str] = []
        os.environ.pop(KEEP_VARIABLE, None)
        if self._report:
            os.environ[KEEP_VARIABLE] = self._keep = tempfile.mkdtemp(prefix="utter-")
            config.add_cleanup(lambda: shutil.rmtree(self._keep))

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if facts := getattr(report, "utter", None):
            self._totals[facts["folder"]] = facts["total"]
            self._passes[facts["folder"]] += report.passed
            self._used.update(facts["snapshots"])
            self._tests[report.nodeid] = {"id": report.nodeid, "title": report.head_line, "kept": facts["kept"]}
        if report.failed and report.nodeid in self._tests:
            crash = getattr(report.longrepr, "reprcrash", None)
            self._tests[report.nodeid].setdefault("failure", crash.message if crash else "It failed.")

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        orphans = [os.path.relpath(path) for path in self._orphans()]
        self._lines = [f"no test used this snapshot: {path}" for path in orphans]
        try:
            if self._report:
                self._write_report(self._report, orphans)
        except UtterError as error:
            self._lines.append(str(error))
            session.exitstatus = session.exitstatus or pytest.ExitCode.INTERNAL_ERROR

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        for line in self._lines:
            terminalreporter.write_line(f"utter: {line.removeprefix('utter: ')}")

    def _orphans(self) -> list[Path]:
        """The unused snapshots of a module whose tests have all passed, and of a module that is gone."""
        if self._config.getoption("lf", False) or any("::" in argument for argument in self._config.args):
            return []
        folders = {Path(folder) for folder, total in self._totals.items() if self._passes[folder] >= total}
        for spoken in {Path(folder).parent for folder in self._totals}:
            # Playwright Test's are named with their module's ending.
            gone = (each for each in spoken.glob("*/") if not each.suffix)
            folders.update(each for each in gone if not (spoken.parent / f"{each.name}.py").exists())
        return sorted(file for folder in folders for file in folder.glob("*.spoken") if str(file) not in self._used)

    def _write_report(self, path: str, orphans: list[str]) -> None:
        start = self._config.invocation_params.dir
        suite = Path(self._keep, "suite.json")
        suite.write_text(json.dumps({"tests": list(self._tests.values()), "orphans": orphans}))
        (start / path).parent.mkdir(parents=True, exist_ok=True)
        process = Utter(find_program(start), [], start).start(
            "report", "--suite", str(suite), "--output", path, stderr=subprocess.PIPE
        )
        complaints = process.communicate()[1].strip()
        if process.returncode:
            raise UtterError(complaints)
        self._lines += [*complaints.splitlines(), f"wrote {path}"]
