"""The pytest plugin's listener, and what a failure looks like to its user."""

import json
import re
import threading
from functools import partial
from pathlib import Path

import pytest
from pytest_utter import UtterError


def test_a_changed_screen_shows_the_difference(page, site, listener, attach, tmp_path):
    (tmp_path / "test.screen.spoken").write_text("utter snapshot 1\ntitle: Garden\nSow, button\n")
    with attach() as ear:
        page.goto(site("<button>Reap</button>"))
        with pytest.raises(AssertionError, match=r"(?s)has changed.*Sow.*Reap.*pytest --utter-update"):
            ear.assert_screen(timeout=0)
        with pytest.raises(AssertionError, match="no such snapshot"):
            ear.assert_flow()
    listener.heard().says("Reap")


@pytest.mark.parametrize("case", json.loads(Path(__file__).with_name("phrases.json").read_text()), ids=str)
def test_a_phrase_is_whole_words_and_states(page, listener, case):
    """The Node client is held to the same cases."""
    page.set_content(f"<p>First</p>{case['page']}")
    heard = listener.move()
    phrases = [re.compile(each[1:-1]) if each.startswith("/") else each for each in case.get("says") or case["never"]]
    judge = partial(heard.says, timeout=0) if "says" in case else partial(heard.never, quiet=0)
    if "fails" not in case:
        assert judge(*phrases) is heard
        return
    with pytest.raises(AssertionError) as failure:
        judge(*phrases)
    assert str(failure.value).splitlines() == case["fails"]


LATE = "<button onclick='{}'>Pay</button><p role=status id=note></p>"
DECLINE = "note.textContent = `Card declined`"


@pytest.mark.parametrize(
    "script",
    [f"setTimeout(() => {DECLINE}, 200)", f"fetch(`slow`).then(() => {DECLINE})"],
    ids=["after a timer", "after a slow request"],
)
@pytest.mark.parametrize(
    "holds",
    [lambda heard: heard.never("declined"), lambda heard: heard == [], lambda heard: "Card declined" not in heard]
    + [lambda heard: heard[:] == []],
    ids=["never", "equal", "in", "slice"],
)
def test_silence_is_not_asserted_before_the_page_has_had_its_say(page, site, listener, script, holds):
    site("", "slow", delay=1.5)
    page.goto(site(LATE.format(script)))
    heard = listener.during(lambda: page.evaluate("document.querySelector('button').click()"))
    with pytest.raises(AssertionError):
        assert holds(heard) is not False
    assert listener.heard() == ["Card declined"]


@pytest.mark.parametrize(
    "holds",
    [
        lambda heard: not any("declined" in text for text in heard),
        lambda heard: len(heard) == 1,
        lambda heard: heard[1:] == [],
        lambda heard: heard[:2] == ["Pay, button"],
        lambda heard: heard[-1:] == ["Pay, button"],
    ],
    ids=["loop", "length", "rest", "first two", "last"],
)
def test_what_rests_on_there_being_no_more_speech_waits_for_quiet(page, site, listener, holds):
    site("", "slow", delay=1.5)
    page.goto(site(LATE.format(f"fetch(`slow`).then(() => {DECLINE})")))
    listener.heard()
    heard = listener.during(lambda: page.evaluate("b = document.querySelector('button'); b.focus(); b.click()"))
    assert not holds(heard)
    assert heard == ["Pay, button", "Card declined"]


def test_speech_is_waited_for_but_not_past_the_next_action(page, site, listener):
    page.goto(site(LATE.format(f"setTimeout(() => {DECLINE}, 200)")))
    earlier = listener.press("Tab")
    listener.press("Enter").says("Card declined", timeout=30)
    earlier.never("declined")
    with pytest.raises(AssertionError):
        earlier.says("declined", timeout=30)


def test_a_page_that_never_rests_gets_no_verdict_on_its_silence(page, site, listener):
    site("", "slow", delay=60)
    page.goto(site(LATE.format("fetch(`slow`)")))
    heard = listener.press("Tab", "Enter")
    with pytest.raises(UtterError, match="no verdict: the page is still waiting for .*slow"):
        heard.never("declined", timeout=2)
    heard.never("declined", quiet=0)


def test_each_listener_hears_its_own_page_alone(page, site, listen, browser):
    page.goto(site("<button onclick='window.open(`help`)'>Help</button>"))
    own = listen(page)
    other = browser.new_page()
    other.goto(site("<button>Sell</button>", "seller", title="Seller"))
    others = listen(other)
    with page.expect_popup():
        heard = own.press("Tab", "Enter")
    assert others.press("Tab") == ["Sell, button"]
    heard.never("Sell", "Seller", "Not here")
    assert own.send({"type": "repeat"}) == ["Help, button"]
    other.close()


@pytest.mark.parametrize("utter_flags", ["--style nvda"])
def test_the_cursor_goes_to_a_locator_and_takes_the_focus_along(page, site, listener):
    inner = site("<label>Town <input></label>", "inner")
    page.goto(site(f"<h1>Beds</h1><button><b>Sow</b></button><iframe src={inner}></iframe><p aria-hidden=true>Weeds"))
    listener.move_to(page.locator("b")).says("Sow", "button")
    field = page.frame_locator("iframe").get_by_label("Town")
    listener.move_to(field).says("Town", "edit")
    listener.type("Ely")
    assert field.input_value() == "Ely"
    with pytest.raises(UtterError, match="cannot reach that element"):
        listener.move_to(page.get_by_text("Weeds"))


def test_a_snapshot_within_a_locator_waits_for_its_part(page, site, attach, tmp_path):
    (tmp_path / "test.screen.spoken").write_text("utter snapshot 1\ntitle: Garden\nLeek\nSown\n")
    page.goto(site("<h1>Seeds</h1><div class=card><p>Leek</p></div><button></button>"))
    with attach() as ear:
        page.evaluate("setTimeout(() => document.querySelector('.card').innerHTML += '<p>Sown', 300)")
        ear.assert_screen(within=page.locator(".card"), timeout=30)
        ear.assert_audit(within=page.locator(".card"))


def test_a_route_is_answered_while_utter_waits(page, site, listener):
    page.route("**/next", lambda route: route.fulfill(content_type="text/html", body="<title>Crops</title>Kale"))
    page.goto(site("Beds"))
    listener.during(lambda: page.evaluate("location = 'next'")).says("Crops")


def test_a_refused_event_is_an_error(listener):
    with pytest.raises(UtterError, match="no screen"):
        listener.activate("Sow")


def test_a_missing_browser_is_an_error(listen):
    with pytest.raises(UtterError, match="there is no browser"):
        listen(1)


def test_an_assertion_that_could_only_pass_is_refused(page, site, attach):
    with attach() as ear:
        with pytest.raises(RuntimeError, match="assert after it"), ear.hearing() as heard:
            heard.never("Sown")
        page.goto(site("Beds"))
        with pytest.raises(AssertionError):
            ear.assert_screen()
        with pytest.raises(UtterError, match="its own name"):
            ear.assert_screen()


def test_late_speech_is_not_passed_over_because_another_action_has_come(page, site, listener):
    site("", "slow", delay=(answer := threading.Event()))
    page.goto(site(LATE.format(f"fetch(`slow`).then(() => {DECLINE})")))
    heard = listener.press("Tab", "Enter")
    listener.press("Insert+Tab")
    answer.set()
    with pytest.raises(UtterError, match="assert before that action"):
        heard.never("declined ", timeout=30)


def test_what_the_driver_causes_later_is_not_an_earlier_actions_speech(page, site, listener):
    page.goto(site(LATE.format(DECLINE)))
    heard = listener.press("Tab")
    page.get_by_role("button").click()
    with pytest.raises(AssertionError):
        heard.says("Card declined")


def test_a_closed_page_and_a_hidden_announcement_are_no_silence(page, site, listener):
    page.goto(site("<input type=password aria-label=Word id=w>" + LATE.format("note.textContent = `Bad: ` + w.value")))
    listener.press("Tab", *"qzjxwv7")
    with pytest.raises(UtterError, match="repeats a secret"):
        listener.press("Tab", "Enter").never("Bad")
    assert listener.session.transcript.count("press •") == 7
    heard = listener.heard()
    page.close()
    with pytest.raises(UtterError, match="has been closed"):
        heard.never("Paid")


def test_an_audit_is_of_the_page_at_rest(page, site, listener):
    page.goto(site("<h1>Beds</h1>"))
    page.evaluate("setTimeout(() => document.body.append(document.createElement('button')), 200)")
    with pytest.raises(AssertionError, match="missing-label"):
        listener.assert_audit(timeout=2)


def test_late_speech_belongs_to_its_action_whoever_hears_it_first(page, site, listener):
    page.goto(site(LATE.format(f"setTimeout(() => {DECLINE}, 200)") + "<h1>Beds</h1>"))
    heard = listener.press("Tab", "Enter")
    page.get_by_text("Card declined").wait_for()
    page.get_by_role("heading").click()
    listener.heard()
    with pytest.raises(AssertionError):
        heard.never("declined")
    heard.says("Card declined")
