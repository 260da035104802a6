import json
import os
import re
import shutil
import subprocess
import tarfile
import zipfile

import pytest


def test_every_package_has_the_programs_version(project, program, run):
    version = run(program, "--version").split()[1]
    versions = [re.search(r"\d+\.\d+\.\d+", file.name)[0] for file in (project / "dist").iterdir()]
    assert versions == [version] * 5
    assert json.loads((project / "Clients/playwright/package.json").read_text())["version"] == version
    assert f'version = "{version}"' in (project / "Clients/pytest/pyproject.toml").read_text()


def test_the_wheel_and_the_npm_tarball_hold_the_program_itself(package, program):
    with zipfile.ZipFile(package("utter_cli-*.whl")) as wheel, tarfile.open(package("*.tgz")) as npm:
        (script,) = (name for name in wheel.namelist() if "/scripts/" in name and not name.endswith("/"))
        assert wheel.read(script) == npm.extractfile("package/bin/utter").read() == program.read_bytes()


def test_the_program_is_small(program):
    assert program.stat().st_size <= 25_000_000


def test_the_program_starts_with_glibc_and_gccs_runtime_alone(program, run):
    loaded = [line.split()[0] for line in run("ldd", program).splitlines()]
    assert [name for name in loaded if not re.search(r"vdso|ld-linux|^lib(c|m|dl|pthread|rt|util|gcc_s)\.", name)] == []


def test_a_library_that_lies_beside_it_is_not_loaded(program, run, tmp_path):
    copy = shutil.copy(program, tmp_path)
    (tmp_path / "libm.so.6").write_text("not a library")
    assert run(copy, "--version") == run(program, "--version")


@pytest.mark.parametrize("command", ["read", "check", "audit"])
def test_the_program_runs_on_an_old_glibc(project, program, run, command):
    (loader,) = project.glob(".build/old-glibc/*/sysroot/lib64/ld-2.28.so")
    libraries = f"{loader.parent}:{project}/.build/old-glibc/lib"
    words = [program, command, project / "Examples/Screens/basket.json"]
    assert run(loader, "--inhibit-cache", "--library-path", libraries, *words) == run(*words) != ""


def test_speech_loads_none_of_the_libraries_that_the_engine_plays_through(program, run, tmp_path):
    for name in ("libpcaudio.so.0", "libpulse.so.0"):
        (tmp_path / name).write_bytes(b"")
    run(program, "say", "Pay", "--wav", "pay.wav", cwd=tmp_path, env={"LD_LIBRARY_PATH": str(tmp_path)})
    assert (tmp_path / "pay.wav").stat().st_size > 10_000


def test_the_debian_package_asks_for_no_newer_glibc_than_the_wheel(package, run):
    minor = re.search(r"manylinux_2_(\d+)", package("utter_cli-*.whl").name)[1]
    assert f"libc6 (>= 2.{minor})" in run("dpkg-deb", "--field", package("*.deb"), "Depends")


def test_apt_can_meet_the_debian_packages_dependencies(package, run):
    assert "Inst utter " in run("apt-get", "install", "--simulate", "--no-remove", "--reinstall", package("*.deb"))


def test_without_alsa_the_error_names_its_package(program, tmp_path):
    """Only lld lets the program stand in for libpcaudio, through which eSpeak NG itself would need ALSA."""
    (tmp_path / "libasound.so.2").touch()
    env = {"LD_LIBRARY_PATH": str(tmp_path), "HOME": str(tmp_path)}
    result = subprocess.run([program, "say", "Pay"], env=env, capture_output=True, text=True, check=False, timeout=120)
    assert (result.returncode, "install the package libasound2t64" in result.stderr) == (3, True)


@pytest.mark.parametrize("pattern", ["*.tar.gz", "*.deb"])
def test_the_installed_manual_has_its_links_and_its_examples(package, run, tmp_path, pattern):
    unpack = ["dpkg-deb", "--extract"] if pattern == "*.deb" else ["tar", "--strip-components=1", "-xf"]
    run(*unpack, package(pattern), *([tmp_path] if pattern == "*.deb" else ["-C", tmp_path]))
    (manual,) = tmp_path.glob("**/share/doc/utter")
    pages = [manual / "README.md", *manual.glob("docs/*.md")]
    links = [page.parent / link for page in pages for link in re.findall(r"\]\(([^)#:]+)[#)]", page.read_text())]
    assert len(links) > len(pages) and [link for link in links if not os.path.lexists(link)] == []
    assert "unchanged" in run(manual.parents[2] / "bin/utter", "check", "Examples/Screens", cwd=manual)
