"""Passwords, pages that misbehave, and what a page can notice."""

import contextlib

import pytest
from conftest import ALOUD

SECRET = "quince"


def assert_kept_secret(ear, heard):
    ear.move(to="first").never(SECRET)
    heard.never(SECRET)
    assert not set(heard + heard.lost) & set(SECRET)
    assert SECRET not in ear.recording() and '"q"' not in ear.recording()


@pytest.mark.parametrize("html", [
    "<input id=p type=password aria-label=Gate>",
    "<input id=p aria-label=Gate style='-webkit-text-security: disc'>",
    "<input id=p aria-label=Gate autocomplete=current-password>",
    "<div role=status><input id=p type=password aria-label=Gate></div>",
    "<div><template shadowrootmode=closed><input type=password aria-label=Gate></template></div>",
    "<div contenteditable aria-label=Gate style='-webkit-text-security: disc'></div>",
    "<iframe srcdoc='<input type=password aria-label=Gate>'></iframe>",
    "<input id=p type=password aria-label=Gate oninput=\"this.setAttribute('value', this.value)\">",
])  # fmt: skip
def test_a_password_is_never_heard(page, visit, press, ear, html):
    visit(html + "<button>Go</button>")
    press("Tab")
    with ear.hearing() as heard:
        page.keyboard.type(SECRET + "q")
        for key in ["Backspace", "Tab", "Shift+Tab"]:
            page.keyboard.press(key)
    assert_kept_secret(ear, heard)


@pytest.mark.parametrize("padding", ["", "<p>Row</p>" * 400], ids=["small", "large"])
@pytest.mark.parametrize(("field", "reveal"), [
    ("type=password", "p.type = 'text'"),
    ("style='-webkit-text-security: disc'", "p.style = ''"),
    ("type=password", "p.outerHTML = `<input id=p aria-label=Gate value='${p.value}'>`"),
    ("type=password", "twin.value = p.value; p.hidden = true; twin.hidden = false; twin.focus()"),
], ids=["type", "style", "replaced", "twin"])  # fmt: skip
def test_a_password_that_is_put_on_show_is_still_one(page, visit, ear, field, reveal, padding):
    run = visit(f"""<input id=p {field} aria-label=Gate><input id=twin hidden aria-label=Gate>
        <button id=b aria-labelledby='b p' aria-describedby=p>Show</button>{padding}""")
    page.fill("#p", f"{SECRET}  jam")
    heard = ear.heard()
    for script in ["b.focus()", reveal, "p.focus()", "b.focus()"]:
        heard += run(script)
    assert_kept_secret(ear, heard)


def test_a_password_that_is_there_from_the_start_is_not_read(site, utter):
    field = f"<input aria-label=Gate autocomplete=new-password value={SECRET}>"
    page = site(f"""<div><template shadowrootmode=closed>{field}</template></div><p id=e>Bad{field}</p>
        <input aria-label=Depth aria-invalid=true aria-errormessage=e>""")
    output = utter("convert", page).stdout
    assert "Gate" in output and SECRET not in output


def test_keys_are_echoed_in_a_number_field_beside_a_password(visit, press):
    visit("<input type=number aria-label=Rows><input type=password aria-label=Gate>")
    press("Tab")
    assert press("4") == ["4"]


def test_a_forms_fields_may_have_any_names(visit, press):
    names = ["matches", "assignedSlot", "attributes", "getAttribute", "parentNode", "childNodes", "isConnected"]
    fields = "".join(f"<input type=hidden name={name}>" for name in names)
    run = visit(f"<form tabindex=0 aria-label=Order aria-live=polite lang=en>{fields}<p id=r>Beds</p></form>")
    press("Tab").says("Beds")
    assert run("r.textContent = 'Ripe'").count("Ripe") == 1


def test_a_page_cannot_pretend_that_keys_were_typed(visit, press):
    run = visit("<input id=i aria-label=Crop>")
    press("Tab")
    assert run("i.dispatchEvent(new InputEvent('input', {data: 'x', inputType: 'insertText', bubbles: true}))") == []
    assert run("i.value = 'pea'; document.execCommand('insertText', false, 's')") == ["peas"]


def test_a_page_finds_nothing_new_and_is_left_as_it_was(page, site, attach):
    traces = """() => [Object.getOwnPropertyNames(window).join(), document.documentElement.outerHTML, changes,
        Element.prototype.ariaNotify === original]"""
    page.goto(
        site("""<button>Sow</button><script>const original = Element.prototype.ariaNotify; let changes = 0;
        new MutationObserver(() => changes++).observe(document, {subtree: true, attributes: true})</script>""")
    )
    page.keyboard.press("Tab")
    before = page.evaluate(traces)
    with attach() as ear:
        ear.move()
        assert page.evaluate(traces) == [*before[:-1], False]
    assert page.evaluate(traces) == before


def test_no_key_is_lost(page, site, attach):
    text = "the quick brown fox " * 10
    with attach(*ALOUD):
        page.goto(site("<input aria-label=Note autofocus>"))
        page.locator("input").press_sequentially(text)
        assert page.input_value("input") == text


def test_a_flood_is_cut_short_and_the_page_is_heard_again(page, site, attach):
    with attach() as ear:
        page.goto(site("<p id=r role=status>Beds</p>"))
        page.evaluate("for (let n = 0; n < 20000; n++) { document.ariaNotify(`${n}`); console.log(n) }")
        with pytest.warns(match="said too much"):
            ear.heard()
        assert ear.during(lambda: page.evaluate("r.textContent = 'Ripe'")) == ["Ripe"]


def test_a_page_that_is_stuck_is_given_up_and_then_heard_again(page, site, attach):
    with attach() as ear:
        ear.during(lambda: page.goto(site("<p id=r role=status>Beds</p>")))
        page.evaluate(
            "void setTimeout(() => { for (const end = Date.now() + 9000; Date.now() < end;); r.textContent = 'Ripe' })"
        )
        with pytest.warns(match="did not answer within 5 s"):
            ear.heard(until="Ripe", timeout=40)


def test_a_frame_that_is_stuck_holds_up_no_other(page, site, attach):
    site("<script>onmessage = () => { for (;;); }</script>Advert", "frame")
    with attach() as ear:
        ear.during(lambda: page.goto(site("<iframe src=OTHER_SITE/frame></iframe><button id=b>Sow</button>")))
        page.evaluate("frames[0].postMessage(1, '*'); b.textContent = 'Reap'; b.focus()")
        assert ear.heard() == ["Reap, button"]


def test_a_crashed_tab_is_reported_and_the_next_is_heard(page, site, attach):
    with attach() as ear:
        ear.during(lambda: page.goto(site("<p>Beds</p>")))
        with page.expect_event("crash"), contextlib.suppress(Exception):
            page.goto("chrome://crash")
        with pytest.warns(match="has crashed"):
            ear.heard()
        ear.during(lambda: page.context.new_page().goto(site("<p>Kale</p>"))).says("Kale")
