"""Passwords, pages that misbehave, and what a page can notice."""

import contextlib
import re
from functools import partial

import pytest
from conftest import ALOUD
from pytest_utter import UtterError

SECRET = "quince"


def assert_kept_secret(ear, heard):
    ear.move(to="first").never(SECRET)
    heard.never(SECRET)
    assert not set(heard + heard.lost) & set(SECRET)
    assert SECRET not in "\n".join(ear.session.transcript)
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
        run(script)
    assert_kept_secret(ear, heard)


def test_a_password_that_is_there_from_the_start_is_not_read(site, utter):
    field = f"<input aria-label=Gate autocomplete=new-password value={SECRET}>"
    page = site(f"""<div><template shadowrootmode=closed>{field}</template></div><p id=e>Bad{field}</p>
        <input aria-label=Depth aria-invalid=true aria-errormessage=e>""")
    output = utter("convert", page).stdout
    assert "Gate" in output and SECRET not in output


@pytest.mark.parametrize("field", [
    "aria-label=Gate autocomplete='billing cc-number'", "aria-label=Gate autocomplete=one-time-code",
    "aria-label='Recovery phrase'", "placeholder=API-Schlüssel", "aria-label=Gate name=access_token",
])  # fmt: skip
def test_a_secret_on_show_is_never_stored(page, visit, press, ear, site, utter, field):
    visit(f"<input {field}><button>Go</button>")
    press("Tab")
    page.keyboard.type(SECRET)
    press("Tab")
    press("Shift+Tab")
    assert SECRET not in ear.recording() and '"q"' not in ear.recording()
    converted = utter("convert", site(f"<input {field} value={SECRET}>"))
    assert converted.returncode == 0 and SECRET not in converted.stdout


@pytest.mark.parametrize(("field", "is_shown"), [
    ("autocomplete=current-password", False), ("autocomplete=cc-csc", False), ("autocomplete=name", True),
    ("data-utter-private", False),
])  # fmt: skip
def test_a_reports_screenshot_shows_no_secret(site, utter, field, is_shown):
    def picture(value):
        page = site(f"<input aria-label=Gate {field} value={value}>")
        return re.search("data:image/jpeg[^\"]+", utter("report", page, "-o", "-").stdout)[0]

    assert (picture("quince") != picture("medlar")) == is_shown


@pytest.mark.parametrize("field", ["<input id=p type=password value=quince>", "PIN <input id=p value=quince>"])
def test_a_copy_of_a_secret_is_private(visit, ear, field):
    run = visit(f"{field}<p>You typed {SECRET}</p><p id=r role=alert></p>")
    assert run("r.textContent = `${p.value} is wrong`") == ["[private]"]
    assert SECRET not in ear.recording()


def test_a_token_in_an_address_is_written_nowhere(site, utter, tmp_path):
    page = site("<button></button>", "beds") + f"?row=2&access_token={SECRET}#id_token={SECRET}"
    runs = [
        utter("check", page, "--update", "--junit", "j.xml"),
        utter("audit", page, "--sarif", "a.sarif"),
        utter("audit", page, "--baseline", "b.json", "--update"),
        utter("report", page, "-o", "r.html"),
    ]
    written = [path.name + path.read_text() for path in tmp_path.iterdir()]
    assert [run.returncode for run in runs] == [0, 1, 0, 0] and len(written) == 5
    assert SECRET not in "".join(written + [run.stdout + run.stderr for run in runs])


def test_reading_a_page_says_yes_to_nothing(site, utter):
    page = site("<p id=p></p><script>p.textContent = `${confirm('Uproot it?')} ${prompt('Which?', 'all')}`</script>")
    assert utter("read", page).stdout == "false null\n"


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
        with pytest.raises(UtterError, match="no verdict.*said too much"):
            ear.heard().never("Frost")
        assert ear.during(lambda: page.evaluate("r.textContent = 'Ripe'")) == ["Ripe"]


def test_a_page_that_is_stuck_is_given_up_and_then_heard_again(page, site, attach):
    with attach() as ear:
        ear.during(lambda: page.goto(site("<p id=r role=status>Beds</p>")))
        page.evaluate(
            "void setTimeout(() => { for (const end = Date.now() + 16e3; Date.now() < end;); r.textContent = 'Ripe' })"
        )
        with pytest.raises(UtterError, match="did not answer within 5 s"):
            ear.heard(until="Ripe", timeout=40).never("Frost")
        assert ear.heard() == []


def test_a_frame_that_is_stuck_holds_up_no_other(page, site, attach):
    site("<script>onmessage = () => { console.log('stuck'); for (;;); }</script>Advert", "frame")
    with attach() as ear:
        ear.during(lambda: page.goto(site("<iframe src=OTHER_SITE/frame></iframe><button id=b>Sow</button>")))
        with page.expect_console_message(lambda message: message.text == "stuck"):
            page.evaluate("frames[0].postMessage(1, '*'); b.textContent = 'Reap'; b.focus()")
        heard = ear.heard().says("Reap, button")
        with pytest.raises(UtterError, match="a frame of the page did not answer"):
            heard.never("Frost")


def test_a_crashed_tab_is_reported_and_the_next_is_heard(page, site, attach):
    with attach() as ear:
        ear.during(lambda: page.goto(site("<p>Beds</p>")))
        with page.expect_event("crash"), contextlib.suppress(Exception):
            page.goto("chrome://crash")
        with pytest.raises(UtterError, match="has crashed"):
            ear.heard().never("Frost")
        ear.during(lambda: page.context.new_page().goto(site("<p>Kale</p>"))).says("Kale")


def test_text_that_is_marked_as_not_editable_is_heard_in_an_alert(visit):
    run = visit("<p id=r role=alert></p>")
    assert run("r.innerHTML = '<span contenteditable=false>No seed left</span>'") == ["No seed left"]


def test_a_reports_screenshot_shows_no_copy_of_a_secret_in_another_frame(site, utter):
    def picture(value):
        page = site(f"<input aria-label=Gate type=password value={value}><iframe srcdoc='It is {value}'></iframe>")
        return re.search("data:image/jpeg[^\"]+", utter("report", page, "-o", "-").stdout)[0]

    assert picture("quince") == picture("medlar")


@pytest.mark.parametrize(
    "copy",
    [
        "It is <b>{}</b><i>{}</i>",
        "<p><b>{}</b><i>{}</i><span style='visibility: hidden'>Copy</span></p>",
        "<select aria-label=Key style='width: 9em'><option>{}{}</select>",
        "<div>It is <b>{0}</b><i>{1}</i><p>Again {0}{1}</p></div>",
        "<div><template shadowrootmode=open><b>{}</b>{}</template></div>",
        "<svg><text y=20><tspan>{}</tspan><tspan>{}</tspan></text></svg>",
    ],
    ids=["body", "joined", "choice", "nested", "shadow", "svg"],
)
def test_a_reports_screenshot_lacks_a_split_secret_and_nothing_else(site, utter, copy):
    def picture(value, heading="Gate"):
        field = f"<input aria-label=Gate type=password value={value}>"
        page = site(f"<h1>{heading}</h1>{field}<hr>{copy.format(value[:3], value[3:])}")
        return re.search("data:image/jpeg[^\"]+", utter("report", page, "-o", "-").stdout)[0]

    assert picture("medlar") == picture("quince") != picture("quince", heading="Door")


def test_a_code_that_is_split_among_fields_is_one_secret(page, site, attach):
    boxes = "".join(f"<input id=d{n} aria-label='Digit {n}'>" for n in range(6))
    page.goto(site(f"<fieldset id=f><legend>One-time code</legend>{boxes}</fieldset><p id=r role=alert></p>"))
    with attach() as ear:
        for box, digit in enumerate("585931"):
            ear.during(partial(page.fill, f"#d{box}", digit))
        ear.during(lambda: page.evaluate("f.remove()"))
        assert ear.during(lambda: page.evaluate("r.textContent = 'Not 585 931'")) == ["[private]"]
        assert "585 931" not in ear.recording()


def test_a_cards_expiry_year_leaves_the_pages_dates_public(visit):
    run = visit("<input aria-label=Year autocomplete=cc-exp-year value=2031><p id=r role=alert></p>")
    assert run("r.textContent = 'Sow in May 2031'") == ["Sow in May 2031"]


def test_a_corrected_secret_leaves_the_pages_words_public(page, site, attach):
    page.goto(site("<h1>Sown beds</h1><input aria-label='API key'>"))
    with attach() as ear:
        for value in ["Sownx", "Sown", "Sow", "Sowla88"]:
            ear.during(partial(page.fill, "input", value))
        assert ear.send({"type": "move", "to": "first"}) == ["Sown beds, heading level 1"]


def test_a_clients_own_event_does_not_give_the_pages_password_away(page, site, attach):
    page.goto(site("<input aria-label=Gate type=password>"))
    with attach() as ear:
        ear.during(lambda: page.fill("input", "quince"))
        assert ear.send({"type": "announcement", "text": "Not quince"}) == ["[private]"]
