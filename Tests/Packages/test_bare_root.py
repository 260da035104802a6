"""The packages in a root that has no checkout, no Swift, no eSpeak NG, no ALSA and no network."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

LIBRARIES = Path("/usr/lib", sysconfig.get_config_var("MULTIARCH"))
HIDDEN = ("libespeak", "libasound", "espeak-ng-data", "libedit", "libswift")
DRIVERS = ["playwright==1.66.1", "pytest-playwright==0.10.0", "selenium==4.51.0"]


@pytest.fixture(scope="module")
def shell(project, run, tmp_path_factory):
    """Runs a script in the bare root, in a home folder that has the packages and the examples."""
    home, libraries, settings = (tmp_path_factory.mktemp(name) for name in ("home", "libraries", "chromium"))
    for entry in LIBRARIES.iterdir():
        if not entry.name.startswith(HIDDEN):
            (libraries / entry.name).symlink_to(f"/opt/libraries/{entry.name}")
    # Chromium cannot start without ALSA, so it alone is shown where that is.
    shutil.copytree("/etc/chromium.d", settings, dirs_exist_ok=True)
    (settings / "alsa").write_text("export LD_LIBRARY_PATH=/opt/libraries\n")
    shutil.copytree(project / "dist", home / "dist")
    for name in ("Clients/pytest/example", "Clients/playwright/example", "Examples/Screens"):
        shutil.copytree(project / name, home / name)
    shutil.copy(project / "Clients/shop.html", home / "Clients")
    run(sys.executable, "-m", "pip", "download", "--quiet", "--dest", home / "drivers", *DRIVERS)

    mounts = [
        *("--ro-bind", "/usr", "/usr", "--ro-bind", "/etc", "/etc", "--ro-bind", LIBRARIES, "/opt/libraries"),
        *("--ro-bind", libraries, LIBRARIES, "--ro-bind", settings, "/etc/chromium.d", "--bind", home, "/home"),
        *(word for name in ("bin", "lib", "lib64") for word in ("--symlink", f"usr/{name}", f"/{name}")),
        *("--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp", "--chdir", "/home"),
    ]

    def run_inside(script):
        command = ["bwrap", "--unshare-net", "--unshare-pid", "--die-with-parent", *mounts, "sh", "-ec", script]
        environment = {"PATH": "/usr/bin", "HOME": "/home"}
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=False, timeout=600)

    installed = run_inside(
        f"""
        if command -v swift || command -v utter; then exit 1; fi
        python3 -m venv venv
        venv/bin/pip install --no-index --find-links dist --find-links drivers pytest-utter {" ".join(DRIVERS)}
        cd Clients/playwright
        echo '{{"type": "module"}}' >package.json
        npm install --offline /home/dist/*.tgz
        cp -r /home/venv/lib/*/site-packages/playwright/driver/package node_modules/playwright-core
        """
    )
    assert installed.returncode == 0, installed.stdout + installed.stderr
    return run_inside


@pytest.mark.parametrize("utter", ["venv/bin/utter", "Clients/playwright/node_modules/.bin/utter"])
def test_a_dump_is_read(shell, utter):
    assert "Learn more, link" in shell(f"{utter} read Examples/Screens/basket.json").stdout


@pytest.mark.parametrize("words", ["say Pay --wav pay.wav", "report Examples/Screens --output report.html"])
def test_speech_names_the_one_package_to_install(shell, words):
    result = shell(f"venv/bin/utter {words}")
    assert (result.returncode, result.stderr) == (
        3,
        "utter: eSpeak NG is not installed; install the package libespeak-ng1\n",
    )


EXAMPLES = ["venv/bin/pytest -x Clients/pytest/example", "node --test Clients/playwright/example/shop.test.js"]


@pytest.mark.parametrize("example", EXAMPLES)
def test_a_clients_example_passes_with_nothing_set(shell, example):
    result = shell(example)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_variable_wins_over_the_packaged_program(shell, example):
    result = shell(f"UTTER=/absent/utter {example}")
    assert result.returncode == 1
    assert "/absent/utter" in result.stdout
