"""What a failure looks like to a user of the pytest plugin."""

import pytest
from pytest_utter import Heard, UtterError


def test_a_changed_screen_shows_the_difference(page, site, listener, attach, tmp_path):
    (tmp_path / "test.screen.spoken").write_text("utter snapshot 1\ntitle: Garden\nSow, button\n")
    with attach() as ear:
        page.goto(site("<button>Reap</button>"))
        with pytest.raises(AssertionError, match=r"(?s)has changed.*Sow.*Reap.*pytest --utter-update"):
            ear.assert_screen()
        with pytest.raises(AssertionError, match="no such snapshot"):
            ear.assert_flow()
    listener.heard().says("Reap")


def test_a_failed_assertion_lists_what_was_heard():
    heard = Heard(["Peas", "Kale"], lost=["Chard"])
    with pytest.raises(AssertionError, match="'Peas' was not heard after 'Kale'\n  heard: Peas"):
        heard.says("Kale", "Peas")
    with pytest.raises(AssertionError, match="lost:  Chard"):
        heard.never("Chard")


def test_a_route_is_answered_while_utter_waits(page, site, listener):
    page.route("**/next", lambda route: route.fulfill(content_type="text/html", body="<title>Crops</title>Kale"))
    page.goto(site("Beds"))
    listener.during(lambda: page.evaluate("location = 'next'")).says("Crops")


def test_a_refused_event_and_a_missing_browser_are_errors(listener, listen):
    with pytest.raises(UtterError, match="no screen"):
        listener.activate("Sow")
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
