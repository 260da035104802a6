"""What the styles need of a real page."""

from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "Examples" / "Pages"
FORM = """<a href=#end>Skip</a><nav aria-label=Shed><a href=/pots><img alt=Pots src=x></a></nav>
    <form><label for=bed>Bed:</label><input id=bed list=beds><datalist id=beds><option>North</datalist>
    <label>Row <select><option>East</select></label><label>Shade <input type=range max=4 value=1></label>
    <label>Sown <input type=date value=2026-03-01></label>
    <button aria-haspopup=dialog aria-description=Slowly>Dig</button>
    </form><ol><li>Sow</ol><dl><dt>Pea<dd>Green</dl><details><summary>Tips</summary></details>
    <figure><img alt=Leek src=x><figcaption>In May</figcaption></figure>
    <p id=end role=note aria-label=Aside>Net them</p>"""


@pytest.mark.parametrize(
    ("style", "lines"),
    [
        ("nvda", ["same page, link, Skip", "Shed, navigation landmark, link, graphic, Pots"]),
        ("nvda", ["form, Bed:, combo box, has auto complete, editable", "button, opens dialog, Slowly, Dig"]),
        ("jaws", ["Shade, left right slider, 1, min 0, max 4", "definition list of 1 items", "In May, figure end"]),
        ("voiceover-mac", ["East, Row, pop up button", "Tips, collapsed, summary, group", "Aside, note"]),
        ("voiceover", ["Shade, 1, 25%, adjustable", "Pea, definition list start, term"]),
        ("talkback", ["2026-03-01, date picker, Sown", "1.", "Sow"]),
    ],
)
def test_the_markup_reaches_the_style(site, utter, style, lines):
    heard = utter("read", site(FORM), "--style", style).stdout.splitlines()
    # NVDA has several controls on a line.
    is_heard = (lambda part: any(part in line for line in heard)) if style == "nvda" else heard.__contains__
    assert [line for line in lines if not is_heard(line)] == []


def test_a_converted_page_reads_the_same_in_every_style(site, utter, tmp_path):
    page = site(FORM)
    (tmp_path / "page.json").write_text(utter("convert", page).stdout)
    for rotor in ["element", "tab"]:
        flags = ["--style", "all", "--by", rotor]
        assert utter("read", "page.json", *flags).stdout == utter("read", page, *flags).stdout != ""


def test_the_manuals_tree_is_that_of_its_page(utter):
    tree, page = (utter("read", EXAMPLES / name, "--style", "all").stdout for name in ["sign-up.json", "sign-up.html"])
    assert "talkback" in tree
    assert tree == page


def test_tab_comes_where_the_browsers_does(page, site, utter):
    address = site("""<button>A</button><button tabindex=-1>B</button><div role=button>C</div>
        <button disabled>D</button><button aria-disabled=true>E</button><div role=tabpanel tabindex=0>F</div>
        <input type=radio name=r aria-label=G><input type=radio name=r aria-label=H checked><a href=/>I</a>""")
    heard = [next(filter(str.isupper, line)) for line in utter("read", address, "--by", "tab").stdout.splitlines()]
    page.goto(address)
    focused = []
    for _ in heard:
        page.keyboard.press("Tab")
        focused.append(page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent"))
    assert heard == focused == list("AEFHI")


def test_a_live_page_is_heard_in_the_style(page, site, attach):
    page.goto(site("<label>Bed <input></label><p id=r role=status aria-label=Tank>Low</p>"))
    with attach("--style", "nvda") as listener:
        listener.heard()
        assert listener.during(lambda: page.keyboard.press("Tab")) == ["Bed, edit, blank"]
        assert listener.during(lambda: page.evaluate("r.textContent = 'Full'")) == ["Full, Tank"]


@pytest.mark.parametrize(("style", "said"), [("aria", ["Kale"]), ("jaws", ["removed, Kale"]), ("nvda", [])])
def test_a_removal_from_a_live_page_is_said_as_the_reader_says_it(page, site, attach, style, said):
    page.goto(site("<div aria-live=polite aria-relevant=all><p>Pea</p><p id=r>Kale</p></div>"))
    with attach("--style", style) as listener:
        listener.heard()
        assert listener.during(lambda: page.evaluate("r.remove()")) == said
