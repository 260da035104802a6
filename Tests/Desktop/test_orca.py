import pytest

# What Orca's own rate of 2 and pitch of 10 come to.
ORCAS_VOICE = "{rate: 180, pitch: 54}"
PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Seed order</title>
<h1>Thank you</h1>
<p>You paid $12.50 for 3 packets. Your pickup code is 481920.</p>
<ul><li>Peas &amp; beans</li><li>Kale</li></ul>
<p>That is the end of the order.</p>
"""


@pytest.fixture
def orca(desktop, listener):
    desktop.start_orca()
    listener.waits_for("Screen reader on")


def test_orca_reads_a_gtk_window(desktop, listener, orca):
    desktop.open_window("Open the vents", "Pay $19.99")
    listener.waits_for("Open the vents push button")
    desktop.keyboard.press("Tab")
    listener.waits_for("Pay nineteen dollars and ninety-nine cents push button")
    assert listener.card_played("Pay $19.99 push button.", ORCAS_VOICE)

    desktop.keyboard.press("Tab")
    listener.waits_for("Note", stage="started")
    desktop.keyboard.press("comma")
    listener.waits_for("comma")
    desktop.keyboard.press("Tab")
    listener.waits_for("Water daily check box not checked")


def test_a_key_cuts_orcas_speech(desktop, listener, orca):
    desktop.open_window("Open the vents on every side of the house and leave them open all day long", "Close")
    listener.waits_for("Open the vents", stage="started")
    desktop.keyboard.press("Tab")
    listener.waits_for("Open the vents", stage="interrupted")
    listener.waits_for("Close push button")


def test_orca_reads_a_whole_page(desktop, listener, orca):
    page = desktop.folder / "order.html"
    page.write_text(PAGE)
    desktop.open_page(page, "Seed order")
    listener.waits_for("That is the end of the order")

    said = " ".join(report["spoken"] for report in listener.reports("finished"))
    parts = ["Thank you", "twelve dollars and fifty cents", "four eight one, nine two zero", "Peas and beans", "Kale"]
    assert sorted(parts, key=said.rindex) == parts
    for sentence in ["You paid $12.50 for 3 packets.", "Your pickup code is 481920.", "That is the end of the order."]:
        assert listener.card_played(sentence, ORCAS_VOICE), sentence
