"""A screen reader's keys on a live page."""

import json
from pathlib import Path

import pytest
from conftest import ALOUD

PAGES = Path(__file__).parents[1] / "Fixtures" / "keys"


@pytest.fixture
def keys(site, utter):
    """Gives what one style says to each key, with a slash between its utterances."""

    def keys(html, pressed, style="nvda"):
        page = PAGES / html if html.endswith(".html") else site(html)
        result = utter("read", page, "--keys", pressed, "--style", style, "--json")
        assert (result.returncode, result.stderr) == (0, "")
        answers = map(json.loads, result.stdout.splitlines())
        return [" / ".join([said["text"] for said in a["said"]] + a.get("tones", [])) for a in answers]

    return keys


def test_tab_goes_on_from_the_cursor_and_a_field_brings_focus_mode(keys):
    assert keys("checkout.html", "2 Tab A Backspace Escape x Space") == [
        "main landmark, Delivery, heading, level 2",
        "main landmark, Full name, edit, required, blank / focusMode",
        "A",
        "A",
        "browseMode",
        "Keep this card, check box, not checked",
        "checked",
    ]


def test_a_field_that_has_the_focus_at_once_is_not_said_to_be_selected(attach, page, site):
    with attach("--style", "nvda") as ear:
        html = "<input aria-label=Plot value=Leeks autofocus><input aria-label=Row value=Kale>"
        ear.during(lambda: page.goto(site(html))).says("Plot", "Leeks").never("selected", quiet=0)
        ear.press("Tab").says("Row", "selected", "Kale")


def test_tab_goes_on_from_a_bullet(keys):
    html = "<a href=/a>First</a><ul><li><a href=/b>Second</a></ul>"
    assert keys(html, "ArrowDown Tab", "orca")[-1] == "Second, link"


def test_enter_clicks_in_browse_mode_and_reaches_the_page_in_focus_mode(keys):
    html = """<div role=button tabindex=0 onclick="note.textContent = 'click'"
        onkeydown="if (event.key == 'Enter') note.textContent = 'key'">Dig</div><p id=note role=status></p>"""
    said = keys(html, "Enter Insert+Space Enter")
    assert (said[0], said[2]) == ("click", "key")


def test_a_letter_that_is_no_command_is_kept_from_the_page(keys):
    html = "<body onkeydown=\"note.textContent = event.key\"><p>Beds</p><p id=note role=status></p>"
    assert keys(html, "z F2") == ["", "F2"]


def test_the_caret_and_the_selection_are_followed(keys):
    html = "<p>Top</p><input aria-label=Crop value='broad bean'>"
    assert keys(html, "Tab Home Control+ArrowRight ArrowRight Shift+End Shift+ArrowLeft x End Home Delete")[1:] == [
        "b / broad bean unselected", "bean", "e", "ean selected", "n unselected", "x / selection removed", "blank", "b",
        "r",
    ]  # fmt: skip


def test_a_text_area_is_read_by_the_lines_that_are_drawn(keys):
    html = "<p>Top</p><textarea aria-label=Notes cols=9 style='font: 16px monospace'>sow thin rows now</textarea>"
    assert keys(html, "Tab ArrowDown ArrowUp") == [
        "Notes, edit, multi line, sow thin / focusMode", "rows now", "sow thin",
    ]  # fmt: skip


def test_a_rich_editor_tells_of_its_lists_and_links(keys):
    html = "<p>Top</p><div contenteditable aria-label=Plan><p>Jobs</p><ol><li><a href=/a>Dig</a></ol><p>End</p></div>"
    assert keys(html, "Tab ArrowDown ArrowDown")[1:] == ["list, 1., link, Dig", "out of list, End"]


def test_text_that_a_field_completes_is_said(keys):
    html = """<p>Top</p><input aria-label=Crop oninput="value = 'leek'; setSelectionRange(1, 4)">"""
    assert keys(html, "Tab l")[1] == "l / eek selected"


def test_the_browsers_own_message_is_said(keys):
    said = keys("<p>Top</p><form><input aria-label=Bed required><button>Save</button></form>", "b Enter")[1]
    assert "Bed, edit, required" in said
    assert "Please fill" in said


def test_widgets_are_entered_worked_and_left(keys):
    assert keys("inbox.html", "h Tab Tab Tab ArrowRight Tab ArrowDown Tab")[3:] == [
        "Kinds, tab control, Primary, tab, selected, 1 of 2",
        "Offers, tab, selected, 2 of 2",
        "Messages, list, Library, your book is due, 1 of 3",
        "Bank, a new statement, 2 of 3",
        "Reply, edit, multi line, Thank you.",
    ]


def test_a_grid_takes_the_arrows(keys):
    assert keys("grid.html", "b Tab ArrowRight ArrowDown", "jaws")[2:] == ["Left, 40, column 2", "7, row 3"]


def test_a_dialog_is_entered_and_its_opener_is_read_on_the_way_back(keys):
    said = keys("settings.html", "b Enter Space Escape")
    assert said[1:] == [
        "Player settings, dialog, Captions, switch, off",
        "on",
        "main landmark, button, opens dialog, Settings, same page, link, Help",
    ]


def test_a_select_is_worked_in_focus_mode(keys):
    assert keys("checkout.html", "c Enter ArrowDown")[2] == "Scotland"


def test_orca_reads_the_lines_that_are_drawn(keys):
    html = "<h1>Top</h1><p style='width: 14ch; font: 16px monospace'>Sow the <a href=/a>broad beans</a> now</p>"
    assert keys(html, "ArrowDown ArrowDown", "orca") == ["Sow the, broad, link", "beans, now"]


def test_a_key_that_hangs_the_page_is_an_error_and_no_silence(site, utter):
    result = utter("read", site("<p>Top</p><button onclick='for (;;);'>Sow</button>"), "--keys", "b Enter")
    assert result.returncode == 2 and "(error: the page did not answer" in result.stdout


def test_each_style_gets_a_page_of_its_own(site, utter):
    page = site("<p>Top</p><label><input type=checkbox> Mulch</label>")
    assert utter("read", page, "--keys", "x Space", "--style", "nvda,jaws").stdout.splitlines() == [
        "x", "  nvda  Mulch, check box, not checked", "  jaws  Mulch, check box, not checked", "",
        "Space", "  nvda  checked", "  jaws  checked",
    ]  # fmt: skip


@pytest.mark.parametrize("style", ["aria", "nvda", "jaws", "voiceover-mac", "orca", "talkback"])
@pytest.mark.parametrize("field", ["type=password aria-label=Gate", "aria-label='Card number'"])
def test_no_key_gives_a_secret_away_and_the_recording_replays(site, utter, tmp_path, style, field):
    pressed = """Tab ψ ω ψ ArrowLeft Home Shift+End Control+ArrowRight Insert+ArrowUp Insert+Tab Backspace Home Delete
        Control+a ω Escape ArrowLeft ArrowRight Numpad2 Insert+ArrowDown"""
    events = [event for key in pressed.split() for event in ({"type": "key", "key": key}, {"type": "wait"})]
    flags = ["--style", style, "--json"]
    live = utter("attach", "--open", site(f"<p>Top</p><input {field}>"), "--record", "r.jsonl", *flags, events=events)
    replayed = utter("replay", "r.jsonl", *flags)

    assert not set("ψω") & set(live.stdout + live.stderr + (tmp_path / "r.jsonl").read_text())
    started = [[r["text"] for r in map(json.loads, out.stdout.splitlines()) if r["type"] == "started"]
               for out in (live, replayed)]  # fmt: skip
    assert min(map(len, started)) > 2
    # Private text is recorded as a mark of another length, and a password as dots of its own.
    assert started[0] == started[1] or "Card" in field


@pytest.mark.parametrize("flags", [[], ALOUD], ids=["silently", "aloud"])
def test_a_move_takes_the_focus_along_so_that_keys_reach_the_field(page, site, attach, flags):
    page.goto(site("<p>Top</p><input aria-label=Bed><input aria-label=Row>"))
    with attach(*flags) as listener:
        listener.move("last", by="formField")
        listener.send({"type": "set", "mode": "focus"})
        listener.send({"type": "key", "key": "7"})
        assert page.get_by_label("Row").input_value() == "7"


def test_tab_comes_back_into_a_page_that_it_has_left(keys):
    said = keys("<h1>Beds</h1><p><a href=/a>Kale</a><p><a href=/b>Leek</a>", "k k Tab Tab")
    assert "Kale, link" in said[2:]


def test_the_reader_has_its_keys_again_once_nothing_has_the_focus(keys):
    html = """<h1>Beds</h1><input aria-label=Row onkeydown="if (event.key == 'Enter') this.blur()">"""
    assert keys(html, "Tab Enter Shift+h")[1:] == ["browseMode", "Beds, heading, level 1"]


def test_escape_closes_the_list_of_a_select(keys):
    html = "<p>Top</p><select aria-label=Size><option>Small<option>Large</select>"
    assert "collapsed" in keys(html, "Tab Alt+ArrowDown Escape Insert+Tab")[-1]


def test_a_code_that_is_split_among_fields_is_private_in_each(keys):
    digits = "".join(f"<input aria-label='Digit {number}'>" for number in (1, 2))
    said = keys(f"<p>Top</p><fieldset><legend>One-time code</legend>{digits}</fieldset>", "Tab Tab 8 Insert+Tab")
    assert said[2] == "[private]"
    assert "8" not in said[3]
