"""The GitHub Action's steps, run as a runner would run them. They have not been run on GitHub itself."""

import os
import re
import shutil
import subprocess

import pytest
import yaml


@pytest.fixture
def act(project, package, tmp_path):
    """Gives each step's result, by its name."""
    action = yaml.safe_load((project / "action.yml").read_text())
    shutil.copytree(project / "Examples/Screens", tmp_path / "My screens")
    added = tmp_path / "path"
    added.touch()

    def run_steps(**given):
        inputs = {name: each["default"] for name, each in action["inputs"].items()}
        inputs |= {"tarball": str(package("utter-*-linux-*.tar.gz")), "paths": "My screens\n", **given}
        results = {}
        for step in (step for step in action["runs"]["steps"] if "run" in step):
            environment = {
                "PATH": ":".join([*added.read_text().split(), os.environ["PATH"]]),
                "GITHUB_ACTIONS": "true",
                "GITHUB_ACTION_PATH": str(project),
                "GITHUB_PATH": str(added),
                "RUNNER_TEMP": str(tmp_path / "temp"),
                **{
                    name: inputs[re.fullmatch(r"\${{ inputs\.(\w+) }}", value)[1]]
                    for name, value in step["env"].items()
                },
            }
            command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
            results[step["name"]] = subprocess.run(
                command, env=environment, cwd=tmp_path, capture_output=True, text=True, check=False, timeout=120
            )
        return results

    return run_steps


def test_unchanged_screens_pass_and_leave_a_report(act, tmp_path):
    results = act()
    assert [result.returncode for result in results.values()] == [0, 0, 0, 0]
    assert "::warning file=My screens/basket.json,line=11,title=utter audit%3A vague-label::" in results["Audit"].stdout
    assert "Learn more" in (tmp_path / "temp/utter/report.html").read_text()


def test_a_change_fails_is_annotated_and_is_still_reported(act, tmp_path):
    basket = tmp_path / "My screens/basket.json"
    basket.write_text(basket.read_text().replace("Learn more", "Delivery"))
    results = act()
    assert [result.returncode for result in results.values()] == [0, 1, 0, 0]
    assert "::error file=My screens/basket.json,title=utter check::" in results["Check the snapshots"].stdout


def test_inputs_are_never_run_as_commands(act, tmp_path):
    results = act(paths="$(touch ran)", flags="--within '$(touch ran); touch ran'", baseline="`touch ran`")
    assert results["Audit"].returncode == 2
    assert not (tmp_path / "ran").exists()


def test_flags_that_cannot_be_read_fail_the_step(act):
    assert act(flags="'--style nvda")["Check the snapshots"].returncode == 2


def test_the_snapshots_can_be_kept_apart(act, program, run, tmp_path):
    run(program, "check", "My screens", "--snapshots", "spoken", "--update", cwd=tmp_path)
    (tmp_path / "My screens/basket.json.spoken").unlink()
    results = act(paths="My screens \r\n", snapshots="spoken")
    assert [result.returncode for result in results.values()] == [0, 0, 0, 0]
