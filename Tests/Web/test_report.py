"""The report, used in Chromium by mouse, by keyboard and by ear."""

import base64
import json
import re
import shutil
from pathlib import Path

import pytest
from conftest import eventually
from playwright.sync_api import expect

EXAMPLES = Path(__file__).resolve().parents[2] / "Examples"
HOSTILE = '</script><!--<img src=x onerror="document.title=1">'
ODD = "odd & #1.json"
PIXEL = base64.b64decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==")


@pytest.fixture
def report(utter, page, tmp_path):
    """Gives a function that opens the report at an address. A script's error fails the test."""
    shutil.copytree(EXAMPLES / "Screens", tmp_path / "Screens")
    shutil.copy(EXAMPLES / "checkout.jsonl", tmp_path)
    stops = [{"label": HOSTILE}, {"label": "Same"}, {"label": "Same"}, {"label": "tulip", "private": True}]
    (tmp_path / ODD).write_text(json.dumps([*stops, {"traits": "button"}]))
    lines = ["utter snapshot 1", HOSTILE, "Same", "Same", "[private]", "Send, button"]
    (tmp_path / f"{ODD}.spoken").write_text("\n".join(lines))
    (tmp_path / "utter.yaml").write_text("wordings: {Learn more: [Delivery options, Delivery link]}")
    made = utter("report", ".", "--output", "report.html", "--title", "Shop <4>")
    complaints = [line for line in made.stderr.splitlines() if not re.fullmatch(r"\d+ of \d+ \w+", line)]
    assert (made.returncode, complaints) == (0, [])
    errors = []
    page.on("pageerror", errors.append)
    yield lambda address="": page.goto((tmp_path / "report.html").as_uri() + address)
    assert errors == []


def listed(page):
    return page.locator("#entries li:visible .path, #entries li:visible a > span:first-child:not(:has(+ .path))")


def test_the_report_opens_on_a_summary_with_the_worst_fault_one_click_away(report, page):
    report()
    assert page.title() == "Shop <4>"
    expect(page.locator(".tiles li")).to_have_text(["1 changed", "2 errors", "5 warnings", "0 notes"])
    expect(page.get_by_role("main")).to_contain_text("Send lost its label")
    page.locator(".fault[open] a").first.click()
    expect(page.locator(":focus")).to_contain_text("missing-label")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text(ODD)
    page.go_back()
    page.get_by_text("lost-announcement", exact=True).click()
    page.locator(".fault", has_text="lost-announcement").get_by_role("link").click()
    expect(page.locator(":focus")).to_contain_text("cut by screenChanged")
    page.go_back()
    expect(page.locator(":focus")).to_contain_text("checkout.jsonl")
    expect(page.get_by_role("heading", level=1)).to_have_text("Summary of 3 screens and 1 flow")


def test_the_search_and_the_filter_narrow_the_list_and_the_steps(report, page):
    report()
    page.get_by_role("searchbox").fill("SÉNCHA fifty")
    expect(listed(page)).to_have_text(["Screens/basket.json"])
    page.get_by_role("searchbox").fill("verification code")
    expect(listed(page)).to_have_count(2)
    page.get_by_label("Show").select_option("flow")
    expect(page.locator("#count")).to_have_text("1 of 4, worst first")
    page.locator("#entries a:visible").click()
    expect(page.locator(".match")).to_contain_text(["Verification code, 676252"])
    expect(page.get_by_role("link", name="Next entry")).to_be_hidden()
    page.get_by_role("searchbox").fill("tulip")
    expect(page.locator("#count")).to_have_text("Nothing matches")


def test_arrows_play_real_sound_and_escape_stops_it(report, page):
    report("#file=Screens/basket.json")
    page.get_by_role("button", name="Play stop 2").press("ArrowDown")
    expect(page.locator(":focus")).to_have_text("3")
    page.wait_for_function("() => audio.currentTime > 0.2 && audio.duration > 3")
    expect(page.locator("g.current")).to_have_attribute("data-stop", "3")
    page.keyboard.press("Escape")
    assert page.evaluate("audio.paused") and page.locator(".playing").count() == 0
    loudest = page.evaluate("""async () => {
        const bytes = Uint8Array.from(atob(audio.src.split(",")[1]), (byte) => byte.charCodeAt(0));
        const sound = await new OfflineAudioContext(1, 1, 22050).decodeAudioData(bytes.buffer);
        return sound.getChannelData(0).reduce((most, sample) => Math.max(most, sample));
    }""")
    assert loudest > 0.3


# A short clip can be over before a test has looked.
NOTE_PLAYING = """() => {
    window.played = new Set();
    const note = () => document.querySelectorAll(".play.playing").forEach((button) => played.add(button.textContent));
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["class"] });
}"""


def test_wordings_are_played_one_after_another(report, page):
    report()
    page.get_by_role("link", name="Learn more").click()
    expect(page.locator(".wordings li")).to_contain_text(["As it is now", "Delivery options, link", "role-in-label"])
    page.evaluate(NOTE_PLAYING)
    page.get_by_role("button", name="Compare the wordings").click()
    eventually(lambda: page.evaluate("played.has('C')"))
    assert page.evaluate("[...played]") == ["A", "B", "C"]


def test_a_style_holds_from_screen_to_screen_and_in_a_link(report, page):
    report("#file=Screens/basket.json")
    page.get_by_label("Screen reader").select_option("nvda")
    expect(page.locator('li[data-stop="8"]')).to_contain_text("button, Pay")
    expect(page.get_by_role("button", name="Play stop 8")).to_be_enabled()
    assert page.url.endswith("style=nvda")
    page.get_by_role("link", name="verify.json").click()
    expect(page.get_by_label("Screen reader")).to_have_value("nvda")
    assert page.url.endswith("verify.json&style=nvda")


def test_labels_stay_text_and_private_text_stays_out(report, page, tmp_path):
    report()
    page.get_by_role("navigation").get_by_role("link", name=ODD).click()
    expect(page.locator(".speech")).to_contain_text(HOSTILE)
    assert page.evaluate("document.images.length") == 0 and "tulip" not in (tmp_path / "report.html").read_text()
    clips = [button.get_attribute("data-clips") for button in page.locator(".speech .play").all()]
    assert clips[1] == clips[2] != clips[0]


@pytest.mark.parametrize("address", ["", "#file=checkout.jsonl", "#file=Screens/basket.json"])
def test_a_phone_needs_no_sideways_scrolling(report, page, address):
    page.set_viewport_size({"width": 390, "height": 800})
    report(address)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert all(words.bounding_box()["width"] > 240 for words in page.locator(".speech > li > div:not(.wordings)").all())


def test_every_view_passes_the_audit(report, page, utter, tmp_path):
    report()
    session = page.context.new_cdp_session(page)
    entries = page.locator("#entries a").all()
    assert entries
    for link in [page.locator(".home"), *entries]:
        link.click()
        expect(page.locator("h1:visible")).to_be_focused()
        (tmp_path / "tree.txt").write_text(json.dumps(session.send("Accessibility.getFullAXTree")))
        findings = [json.loads(line) for line in utter("audit", "tree.txt", "--json").stdout.splitlines()]
        # The page quotes the example's one-time code as it is written, and that finding is right.
        assert [each["message"] for each in findings if each["rule"] != "code-as-amount"] == []


def test_a_listener_is_told_where_each_action_leads(report, page, attach):
    report()
    with attach() as listener:
        listener.heard()
        searching = listener.during(lambda: page.get_by_role("searchbox").fill("strainer"), until="worst first")
        searching.says("1 of 4, worst first")
        listener.during(lambda: page.locator("#entries a:visible").press("Enter")).says("Basket, heading level 1")
        listener.during(lambda: page.locator(".skip").press("Enter")).says("Basket, heading level 1")
        listener.move(by="heading").says("What is heard")
        listener.move(by="control").says("Play stop 1, button", "Shop, back button")


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [("a.png", PIXEL[:40], "not a whole PNG"), ("a.gif", b"GIF89a", "not a whole PNG"), ("a.jpg", None, "over 8 MB")],
)
def test_a_screenshot_that_cannot_be_used_gets_a_warning(utter, tmp_path, name, content, reason):
    (tmp_path / "a.json").write_text('{"label": "Pay"}')
    (tmp_path / name).write_bytes(content or bytes(9 << 20))
    made = utter("report", "a.json", "-o", "r.html")
    assert made.returncode == 0 and f"warning: {name}: " in made.stderr and reason in made.stderr


def test_a_screenshot_is_shown_whatever_its_name_claims_and_without_frames(utter, page, tmp_path):
    (tmp_path / "a.json").write_text('{"label": "Pay"}')
    (tmp_path / "a.JPG").write_bytes(PIXEL)
    (tmp_path / "old.json.spoken").write_text("utter snapshot 1\nOld")
    (tmp_path / "broken.json").write_text("{")
    (tmp_path / "utter.yaml").write_text("wordings:\n  Gone: [Other]")
    made = utter("report", ".", "-o", "r.html")
    assert made.returncode == 2 and 'utter.yaml:2: no screen of the report has the id or label "Gone"' in made.stderr
    page.goto((tmp_path / "r.html").as_uri())
    expect(page.get_by_role("main")).to_contain_text("1 file could not be read")
    expect(page.get_by_role("main")).to_contain_text("old.json.spoken is gone")
    page.locator("#entries a").click()
    expect(page.get_by_role("img")).to_have_js_property("naturalWidth", 1)


def test_a_catalogues_files_are_one_table_whose_strings_play(utter, page, tmp_path):
    shutil.copytree(EXAMPLES.parent / "Tests/Fixtures/catalogues/res", tmp_path / "res")
    assert utter("report", "res", "--output", "report.html").returncode == 0
    page.goto((tmp_path / "report.html").as_uri())
    page.get_by_role("link", name="strings.xml").click()
    expect(page.get_by_role("columnheader")).to_have_text(["Key", "default", "pt-BR"])
    expect(page.get_by_role("row", name="beds").get_by_role("cell").last).to_contain_text("cinco canteiros")
    expect(page.get_by_role("row", name="soils").get_by_role("cell").last).to_have_text("Not translated")
    page.evaluate(NOTE_PLAYING)
    page.get_by_role("button", name="Play beds, other, pt-BR").click()
    eventually(lambda: page.evaluate("played.size === 1"))


def test_translations_that_fall_back_on_one_text_show_it_once(utter, tmp_path):
    (tmp_path / "po").mkdir()
    for language, keys in [("de", ["Sow"]), ("fr", ["Reap", "Sow"])]:
        entries = "".join(f'\nmsgid "{key}"\nmsgstr ""\n' for key in keys)
        (tmp_path / f"po/{language}.po").write_text(f'msgid ""\nmsgstr "Language: {language}\\n"\n{entries}')
    made = utter("report", "po", "-o", "-")
    assert (made.returncode, made.stdout.count('aria-label="Play Sow')) == (0, 1)


def test_a_screenshot_is_left_out_for_a_secret_outside_the_part_that_is_read(utter, tmp_path):
    (tmp_path / "a.json").write_text('[{"id": "top", "label": "Beds"}, {"label": "Gate 4471", "private": true}]')
    (tmp_path / "a.png").write_bytes(PIXEL)
    made = utter("report", "a.json", "--within", "top", "-o", "-")
    assert "secret text" in made.stderr and "data:image/png" not in made.stdout
