"""utter where the sound libraries are absent. An empty file, which the loader finds first, stands in for each."""

import subprocess

import pytest

LIBRARIES = {"libespeak-ng.so.1", "libasound.so.2", "libedit.so.2"}


@pytest.fixture
def without(utter, project, tmp_path):
    def run(libraries, *words):
        for name in libraries:
            (tmp_path / name).write_bytes(b"")
        command = [utter, *(word.replace("SCREEN", str(project / "Examples/Screens/basket.json")) for word in words)]
        env = {"LD_LIBRARY_PATH": str(tmp_path), "HOME": str(tmp_path)}
        return subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True, check=False, timeout=120)

    return run


@pytest.mark.parametrize("command", ["read", "check", "audit"])
def test_the_silent_commands_need_no_sound_library(without, command):
    result = without(LIBRARIES, command, "SCREEN")
    assert (result.returncode, bool(result.stdout)) == (0, True)


@pytest.mark.parametrize("words", [["say", "Pay", "--wav", "a.wav"], ["report", "SCREEN", "--output", "a.html"]])
def test_without_espeak_the_error_names_its_package(without, words):
    result = without(["libespeak-ng.so.1"], *words)
    assert result.returncode == 3
    assert "is not installed; install the package libespeak-ng1" in result.stderr
