"""A page that is worked from a keypad, and the text that it marks private."""

import json
import time
from contextlib import closing
from pathlib import Path

import pytest
from conftest import UTTER, address_of, eventually
from rig import Utter

CASH_MACHINE = Path(__file__).parents[2] / "Examples/CashMachine"
KEYS = """keys:
  ArrowRight: {type: move, to: next}
  ArrowUp: {type: adjust, by: 1}
  Numpad5: {type: repeat}
"""


@pytest.fixture(autouse=True)
def keypad(tmp_path):
    (tmp_path / "utter.yaml").write_text(KEYS)


def tones(ear):
    return ear.recording().count('"boundary"')


@pytest.mark.parametrize(("html", "stepped"), [
    ("<input type=range aria-label=Depth min=1 max=4 value=3>", "4"),
    ("<input type=number aria-label=Depth max=4 value=3>", "4"),
    ("<select aria-label=Depth><option>Shallow<option>Deep</select>", "Deep"),
])  # fmt: skip
def test_a_keypad_names_a_control_and_steps_it_to_its_end(visit, press, ear, html, stepped):
    visit(f"<h1>Beds</h1>{html}")
    press("ArrowRight").says("Depth")
    press("ArrowUp").says(stepped)
    press("Numpad5").says("Depth")
    before = tones(ear)
    press("ArrowUp")
    eventually(lambda: tones(ear) > before)


def test_a_screen_that_takes_no_focus_is_heard_from_its_start(visit, press):
    visit("<h1>Beds</h1><main id=m><button onclick=\"m.innerHTML = '<h2>Rows</h2><button>Two</button>'\">Go</button>")
    press("ArrowRight").says("Go")
    press("Enter").says("Rows")
    press("ArrowRight").says("Two")


def test_a_screen_that_comes_late_is_heard_when_it_does(page, visit, press, ear):
    visit("<h1>Beds</h1><button onclick='this.remove()'>Go</button><h2 id=next hidden>Rows</h2>")
    press("ArrowRight").says("Go")
    press("Enter")
    eventually(lambda: ear.recording().count('"removed"') > 0)
    ear.during(lambda: page.evaluate("next.hidden = false")).says("Rows")


def test_the_page_gets_only_the_keys_that_have_no_event(page, visit, press, ear):
    visit("<h1>Beds</h1><input aria-label=Rows><script>keys = []; document.onkeydown = e => keys.push(e.key)</script>")
    press("F2")
    eventually(lambda: tones(ear) > 0)
    ear.press("ArrowRight").says("Rows")
    press("Numpad5").says("Rows")
    press("5").says("5")
    assert page.evaluate("keys") == ["F2", "5"]


@pytest.mark.parametrize("html", [
    "<p data-utter-private>Plot <b>quince</b></p>",
    "<button>Plot <span data-utter-private>quince</span></button>",
    "<h2><span data-utter-private>quince</span></h2>",
    "<p id=a hidden data-utter-private>quince</p><button aria-describedby=a>Dig</button>",
    "<label for=a>Plot <i data-utter-private>quince</i></label><input id=a>",
    "<label>Plot <i data-utter-private>quince</i><input></label>",
    "<input aria-label=Plot value=quince data-utter-private>",
    "<select aria-label=Plot><option data-utter-private>quince</select>",
    "<table><tr><th data-utter-private>quince<tr><td>Leek</table>",
    "<div role=button tabindex=0 aria-owns=a>Plot</div><i id=a aria-owns=b>of</i>"
    + "<i id=b data-utter-private>quince</i>",
    "<div role=alert>Plot <span data-utter-private>quince</span></div>",
])  # fmt: skip
def test_marked_text_is_private_whether_it_loads_or_comes_later(visit, ear, site, utter, html):
    run = visit(f"<h1>Beds</h1><div id=box></div><template id=later>{html}</template>")
    run("box.append(later.content.cloneNode(true))")
    ear.move(to="last")
    for text in (ear.recording(), utter("convert", site(html, "whole")).stdout):
        assert "quince" not in text and "[private]" in text


def test_a_customer_gets_cash_by_keypad_alone(page, tmp_path):
    page.goto((CASH_MACHINE / "index.html").as_uri())
    recording = tmp_path / "customer.jsonl"
    options = ["--attach", address_of(page), "--config", str(CASH_MACHINE / "utter.yaml"), "--record", str(recording)]
    with closing(Utter(tmp_path / "u", UTTER, *options, devices=["headphones"])) as kiosk:
        kiosk.send(type="subscribe")
        eventually(lambda: recording.exists() and "Welcome" in recording.read_text())

        replies = kiosk.replies

        def sounds(since):
            return [bool(kiosk.card.heard(since, time.monotonic(), name)) for name in ("headphones", "default")]

        def has_begun(words):
            """Only in a reply's strings, since any digits can turn up in its time or its line's number."""
            begun = (reply for reply in replies if reply["type"] in ("started", "tone"))
            return any(words in reply.get(key, "") for reply in begun for key in ("text", "spoken", "tone"))

        def press(*keys, hearing):
            """Gives whether the headphones and the loudspeaker have sounded the answer."""
            kiosk.send(type="stop")
            kiosk.finish()
            replies.clear()
            since = time.monotonic()
            for key in keys:
                page.keyboard.press(key)
            eventually(lambda: has_begun(hearing))
            eventually(lambda: any(sounds(since)))
            return sounds(since)

        press("ArrowRight", hearing="Star repeats")
        kiosk.send(type="set", device="headphones", speakPrivate=True)
        press("ArrowRight", hearing="Insert the card")
        press("Enter", hearing="Enter your PIN")
        press("ArrowRight", hearing="2468 here")
        press(*"1357", "Enter", hearing="That PIN is wrong")
        press("*", hearing="That PIN is wrong")
        press(*"2468", "Enter", hearing="Withdraw cash")
        press("*", hearing="boundary")
        assert press("ArrowRight", hearing="[private]") == [True, False]
        kiosk.send(type="set", device="default", speakPrivate=False)
        press("ArrowLeft", hearing="Withdraw cash")
        assert press("ArrowRight", hearing="hidden for privacy") == [False, True]
        press("ArrowRight", hearing="60")
        press("ArrowUp", hearing="80")
        press("Enter", hearing="your receipt")
    assert page.inner_text("#left") == "£2.40"
    # An event's time is left out, since any digits can turn up in it.
    events = [json.loads(line) | {"at": None} for line in recording.read_text().splitlines()]
    assert {event["text"] for event in events if event["type"] == "typed"} == {"•"}
    assert [secret for secret in ("82.40", "2.40", "1357") if secret in str(events)] == []


@pytest.mark.parametrize(("line", "cause"), [
    ("Rihgt: {type: repeat}", "unknown key"), ("a: {type: mvoe}", '"move"'), ("a: {type: repeat, wat: 1}", '"wat"'),
])  # fmt: skip
def test_a_slip_in_the_keys_is_an_error_at_its_line(utter, tmp_path, line, cause):
    (tmp_path / "utter.yaml").write_text(f"keys:\n  {line}\n")
    result = utter("verbalize", "Sow")
    assert result.returncode == 2 and "utter.yaml:2" in result.stderr and cause in result.stderr
