"""Pages in the place of files, in utter's own Chromium."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from conftest import UTTER, address_of, eventually


def test_the_markup_adds_what_the_tree_lacks(site, utter):
    site("<label>Card <input></label>", "frame")
    page = site("""<a href=# aria-current=step>Sow</a><p>Row <span lang=de>21</span></p>
        <table><tr><th colspan=2 aria-sort=descending>Crop<th>Bed<tr><td>Pea<td>Early<td>North</table>
        <div role=listbox aria-label=Year><div role=option aria-posinset=7 aria-setsize=40>2026</div></div>
        <input aria-label=Gate type=password value=quince><iframe title=Pay src=OTHER_SITE/frame></iframe>""")
    output = utter("read", page, "--json").stdout
    for phrase in ["current step", "einundzwanzig", "descending", "7 of 40", "Card, text field"]:
        assert phrase in output
    assert "Bed" in next(line for line in output.splitlines() if "North" in line)
    assert "quince" not in output + utter("convert", page).stdout


def test_what_is_fetched_after_the_load_is_waited_for(site, utter):
    site("", "data", delay=0.8)
    page = site(
        "<p id=p>Wait</p><script>onload = () => fetch('data').then(() => p.textContent = 'Ripe'); alert(1)</script>"
    )
    assert utter("read", page).stdout == "Ripe\n"


def test_an_app_that_pauses_can_be_waited_for(site, utter):
    page = site("<p id=p>Wait</p><script>setTimeout(() => p.textContent = 'Beds are ready', 2500)</script>")
    assert utter("read", page, "--wait-for", "READY").stdout == "Beds are ready\n"


@pytest.mark.parametrize(("operand", "cause"), [
    ("http://me:quince@127.0.0.1:1/", "failed to load"), ("SITE/none", "status 404"), ("none.html", "cannot read it"),
    ("localhost:8000/a", "start the address with http://"),
    ("http://", "no address"), ("SITE/", "is empty"), ("SITE/stuck", "did not answer within 5 s"),
])  # fmt: skip
def test_a_page_that_cannot_be_read_is_an_error(site, utter, operand, cause):
    site("<script>onload = () => setTimeout(() => { for (;;); })</script>", "stuck")
    done = utter("read", operand.replace("SITE/", site("")))
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr and "quince" not in done.stderr


def test_without_chromium_the_remedy_is_given(site, utter):
    done = utter("check", site("Beds"), UTTER_CHROMIUM="/none")
    assert done.returncode == 3 and "install the package chromium" in done.stderr
    assert "did not start" in utter("read", site("Beds"), UTTER_CHROMIUM="false").stderr


def program(path, script):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return str(path)


def test_a_chromium_that_cannot_start_gives_way_to_a_chrome_that_can(site, utter, tmp_path):
    program(tmp_path / "chromium", "echo 'FATAL: No usable sandbox!' >&2; exit 1")
    program(tmp_path / "google-chrome", f'exec {shutil.which("chromium")} "$@"')
    assert utter("read", site("Beds"), PATH=f"{tmp_path}:{os.environ['PATH']}").stdout == "Beds\n"


def test_an_old_chromium_is_refused_by_its_version(site, utter, tmp_path):
    (tmp_path / "old.py").write_text(r"""
import json, os
while message := os.read(3, 9999):
    for question in message.split(b"\0")[:-1]:
        answer = {"id": json.loads(question)["id"], "result": {"product": "HeadlessChrome/112.0.1"}}
        os.write(4, json.dumps(answer).encode() + b"\0")
""")
    done = utter("read", site("Beds"), UTTER_CHROMIUM=program(tmp_path / "old", f"exec {sys.executable} old.py"))
    assert done.returncode == 3 and "Chromium 112" in done.stderr


def test_a_file_is_read_by_a_chromium_that_cannot_see_it(utter, tmp_path):
    """Ubuntu's snap is confined in this way."""
    if subprocess.run(["unshare", "-rm", "true"], check=False).returncode:
        pytest.skip("this machine allows no mount namespace")
    (tmp_path / "a.html").write_text("<link rel=stylesheet href=a.css><p>Beds</p><p class=gone>Weeds</p>")
    (tmp_path / "a.css").write_text(".gone { display: none }")
    confined = f"""exec unshare -rm sh -c 'mount -t tmpfs none {tmp_path}; exec chromium --no-sandbox "$@"' sh "$@" """
    assert utter("read", "a.html", UTTER_CHROMIUM=program(tmp_path / "snap", confined)).stdout == "Beds\n"


def test_a_page_is_checked_against_a_snapshot_that_has_no_port_in_its_name(site, utter, tmp_path):
    (tmp_path / "a b#.HTML").write_text("<nav>Home</nav><main>Peas</main>")
    (tmp_path / "utter.yaml").write_text("within: main")
    operands = [site("<main>Kale</main>", "beds/north"), "a b#.HTML"]
    assert utter("check", *operands, "--update").returncode == 0
    assert sorted(path.name for path in tmp_path.glob("*.spoken")) == [
        "127.0.0.1-beds-north.url.spoken",
        "a b#.HTML.spoken",
    ]
    assert "Home" not in (tmp_path / "a b#.HTML.spoken").read_text()
    site("<main>Chard</main>", "beds/north")
    done = utter("check", *operands)
    assert done.returncode == 1 and "1 changed, 1 unchanged" in done.stdout


def test_a_running_browsers_page_is_read_and_a_selector_finds_each_fault(page, site, utter):
    page.goto(
        site("""<h1>Beds</h1><ul><li><button>Sow</button><li><button class=it></button></ul><h3 class=it>Peas</h3>
        <a href=# id='a:1' class=it aria-hidden=true>Ghost</a>""")
    )
    page.context.new_page()
    findings = [
        json.loads(line) for line in utter("audit", "--browser", address_of(page), "--json").stdout.splitlines()
    ]
    assert {each["rule"] for each in findings} == {"missing-label", "skipped-heading-level", "hidden-control"}
    assert [page.locator(each["selector"]).get_attribute("class") for each in findings] == ["it"] * 3


def test_a_report_draws_over_the_page(site, utter, tmp_path):
    assert utter("report", site("<h1>Beds</h1><button id=b></button>"), "-o", "r.html").returncode == 0
    report = (tmp_path / "r.html").read_text()
    assert '<image href="data:image/jpeg;base64,/9j/' in report and "<code>#b</code>" in report


def test_a_shell_pattern_after_the_output_flag_costs_no_page(utter, tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.html").write_text("<p>Beds</p>")
    assert utter("report", "-o", "a.html", "b.html").returncode == 2
    assert (tmp_path / "a.html").read_text() == "<p>Beds</p>"


def processes_that_mention(text):
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            found += [path.parent.name] if text.encode() in path.read_bytes() else []
        except OSError:
            continue
    return found


@pytest.mark.parametrize("ending", [None, signal.SIGINT, signal.SIGKILL])
def test_its_own_browser_leaves_nothing_behind(site, ending):
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(
        [UTTER, "attach", "--open", site("Beds"), "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
        env=os.environ | {"TMPDIR": folder, "HOME": folder},
    ) as process:  # fmt: skip
        print('{"type": "wait"}', file=process.stdin, flush=True)
        assert "Garden" in process.stdout.readline() and processes_that_mention(folder)
        process.send_signal(ending) if ending else process.stdin.close()
        process.wait()
        eventually(lambda: not processes_that_mention(folder) and not os.listdir(folder))


def test_the_audit_follows_ids_and_knows_a_region_that_scrolls(site, utter):
    page = site("""<h1>Beds</h1><div tabindex=0 style="height: 2em; overflow-y: scroll"><p>Pea<p>Kale<p>Leek</div>
        <input aria-label=Crop aria-describedby="gone note"><p id=note hidden>In season</p>
        <input id=row aria-label=Row aria-describedby=gone aria-errormessage=later>
        <nav id=old aria-hidden=true><a href=#a>Sow</a><a href=#b>Dig</a></nav>""")
    findings = [json.loads(line) for line in utter("audit", page, "--json").stdout.splitlines()]
    assert [each["rule"] for each in findings] == ["hidden-control", "broken-reference"]
    assert "with 1 more" in findings[0]["message"] and 'aria-describedby="gone"' in findings[1]["message"]
