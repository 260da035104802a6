"""These tests take the files that `make dist` has written."""

import subprocess
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def project():
    return PROJECT


@pytest.fixture(scope="session")
def package():
    """Gives the one file that fits a pattern."""

    def find(pattern):
        (file,) = (PROJECT / "dist").glob(pattern)
        return file

    return find


@pytest.fixture(scope="session")
def run():
    """Gives what a command prints, and fails with that if the command does."""

    def output(*command, **options):
        result = subprocess.run(command, capture_output=True, text=True, check=False, timeout=600, **options)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    return output


@pytest.fixture(scope="session")
def program(package, run, tmp_path_factory):
    """The program from the plain tarball."""
    prefix = tmp_path_factory.mktemp("prefix")
    run("tar", "--extract", "--file", package("utter-*-linux-*.tar.gz"), "--strip-components", "1", cwd=prefix)
    return prefix / "bin/utter"
