import pytest


def test_the_basket_reads_well(page, listener, shop):
    page.goto(shop)
    listener.assert_screen()


def test_a_bad_address_is_explained(page, listener, shop):
    page.goto(shop)
    heard = listener.during(page.get_by_role("button", name="Pay").click)
    heard.says("Email", "invalid", "Enter an address with an @")


def test_paying_is_confirmed(page, listener, shop):
    page.goto(shop)
    page.get_by_label("Email").fill("pea@example.com")
    with listener.hearing(until="Paid $4.50") as heard:
        page.keyboard.press("Enter")
    heard.never("invalid")


def test_removing_asks_first(page, listener, shop):
    page.goto(shop)
    assert listener.move(by="control") == ["Remove sweet peas, button"]
    listener.activate().says("dialog", "Your basket will be empty", "Keep, button")
    page.keyboard.press("Escape")
    listener.assert_flow()


@pytest.mark.parametrize("utter_flags", ["--style nvda", "--style jaws"])
def test_a_listener_can_pay_by_keys_alone(page, listener, shop):
    page.goto(shop)
    listener.press("e").says("Email", "edit")
    listener.press("Enter")
    listener.type("pea@example.com")
    listener.press("Enter").says("Paid $4.50").never("invalid")
