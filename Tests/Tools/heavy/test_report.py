import json
import os
import shutil
import subprocess
import time

import pytest

HOSTILE = '</script><img src=x onerror="document.title=1">'


class Chromium:
    """Headless Chromium, spoken to over its debugging pipe."""

    def __init__(self, profile):
        flags = "--headless --no-sandbox --remote-debugging-pipe --disable-background-networking"
        command = f'exec chromium {flags} --user-data-dir="$0" 3<&0 4>&1 >/dev/null 2>&1'
        self.process = subprocess.Popen(["sh", "-c", command, profile], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.count, self.unread, self.session = 0, b"", {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", **target, flatten=True)

    def call(self, method, **params):
        self.count += 1
        message = {"id": self.count, "method": method, "params": params, **self.session}
        os.write(self.process.stdin.fileno(), json.dumps(message).encode() + b"\0")
        while True:
            while b"\0" not in self.unread:
                chunk = os.read(self.process.stdout.fileno(), 1 << 20)
                assert chunk, "Chromium has gone"
                self.unread += chunk
            reply, self.unread = self.unread.split(b"\0", 1)
            if json.loads(reply).get("id") == self.count:
                return json.loads(reply)["result"]

    def evaluate(self, script):
        return self.call("Runtime.evaluate", expression=script, userGesture=True)["result"].get("value")

    def wait_for(self, script):
        deadline = time.monotonic() + 60
        while not self.evaluate(script):
            assert time.monotonic() < deadline, script
            time.sleep(0.05)


@pytest.fixture
def page(utter, project, tmp_path):
    shutil.copytree(project / "Examples/Screens", tmp_path / "Screens")
    shutil.copy(project / "Examples/checkout.jsonl", tmp_path)
    stops = [{"label": HOSTILE}, {"label": "Same"}, {"label": "Same"}, {"label": "tulip", "private": True}]
    (tmp_path / "odd.json").write_text(json.dumps(stops))
    (tmp_path / "odd.json.spoken").write_text("utter snapshot 1\nOld words\nSame\nSame\n[private]\n")
    subprocess.run([utter, "report", ".", "--output", "report.html"], cwd=tmp_path, check=True)
    browser = Chromium(tmp_path / ".profile")
    browser.call("Page.navigate", url=(tmp_path / "report.html").as_uri())
    browser.wait_for("document.readyState == 'complete' && typeof play == 'function'")
    yield browser
    browser.process.terminate()
    browser.process.wait()


def test_the_page_plays_by_keyboard_keeps_labels_as_text_and_passes_the_audit(page, utter, tmp_path):
    odd = "document.querySelector('[aria-label=\"odd.json\"]')"
    text = page.evaluate(f"{odd}.innerText")
    assert HOSTILE in text and "Old words" in text and page.evaluate("document.images.length") == 0
    assert "tulip" not in (tmp_path / "report.html").read_text()
    clips = page.evaluate(f"[...{odd}.querySelectorAll('.speech .play')].map(b => b.dataset.clips).join()").split(",")
    assert clips[1] == clips[2] != clips[0]

    page.evaluate("document.querySelector('.play').focus()")
    page.call("Input.dispatchKeyEvent", type="keyDown", key="ArrowDown")
    page.wait_for("audio.currentTime > 0.2 && document.activeElement.textContent == '2'")
    assert page.evaluate("document.querySelectorAll('g.current').length") == 1

    tree = json.dumps(page.call("Accessibility.getFullAXTree"))
    audit = subprocess.run([utter, "audit", "-", "--json"], check=False, input=tree, text=True, capture_output=True)
    # The page quotes the example's one-time code as it is written, and that finding is right.
    assert {json.loads(line)["rule"] for line in audit.stdout.splitlines()} == {"code-as-amount"}
    assert (audit.returncode, audit.stderr) == (0, "")
