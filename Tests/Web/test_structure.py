"""All that a page's markup tells reaches the listener."""

import json

import pytest

PICTURE = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='20' height='20'/>"
READINGS = {
    "text that starts with a field's name": (
        "<input type=checkbox aria-label=Prune><p>Prune only in winter</p>",
        ["Prune, checkbox, not checked", "Prune only in winter"],
    ),
    "an image map": (
        f'<img alt=Plot usemap=#plot src="{PICTURE}"><map name=plot><area href=#a alt=Pond coords=0,0,9,9></map>',
        ["Plot, image", "Pond, link"],
    ),
    "a publication": (
        "<section role=doc-chapter aria-label=Soil><p>Loam<a role=doc-glossref href=#g>tilth</a></section>",
        ["Soil, landmark, Loam", "tilth, link"],
    ),
    "an editor of plain text": (
        "<p contenteditable=plaintext-only aria-label=Diary>Frost</p>",
        ["Diary, text field, Frost"],
    ),
    "a set of unknown size": (
        "<div role=radiogroup aria-label=Seed><p role=radio aria-posinset=70 aria-setsize=-1>Dill</div>",
        ["Seed, radio group, Dill, radio button, not checked"],
    ),
    "a subscript between numbers": ("<p>Bed 12<sub>3</sub> by H<sub>2</sub>O", ["Bed 12 3 by H2O"]),
    "a formula": ("<math><msqrt><msup><mi>r</mi><mn>2</mn></msup><mo>+</mo><mn>1</mn></msqrt></math>", ["√(r² + 1)"]),
    "fractions in fractions and in powers": (
        """<p><math><mfrac><mn>6</mn><mfrac><mn>3</mn><mn>5</mn></mfrac></mfrac></math>
        <p><math><msup><mfrac><mn>3</mn><mn>5</mn></mfrac><mn>2</mn></msup></math>
        <p><math><mfrac linethickness=0px><mn>6</mn><mn>4</mn></mfrac></math>""",
        ["6 ÷ (3/5)", "(3/5)²", "6 4"],
    ),
    "a matrix and a sum": (
        """<p><math><mtable><mtr><mtd><mn>5</mn></mtd><mtd><mn>6</mn></mtd></mtr><mtr><mtd><mn>7</mn></mtd></mtr>
        </mtable></math><p><math><munderover><mo>∑</mo><mi>k</mi><mn>9</mn></munderover></math>""",
        ["5, 6; 7", "∑_k^9"],
    ),
    "a negative power in a label": (
        "<label><input type=checkbox>10<sup>-6</sup> g</label>",
        ["10^-6 g, checkbox, not checked"],
    ),
    "a power in a legend": (
        "<fieldset><legend>5<sup>2</sup></legend><button>Go</button></fieldset>",
        ["5 2, group, Go, button"],
    ),
    "a link around a section": (
        "<a href=#a><section aria-label=Tip><h3>Mulch</h3>Lay it thick</section></a>",
        ["Tip Mulch Lay it thick, link, heading level 3"],
    ),
    "a nested tree": (
        """<div role=tree aria-label=Tools><div role=treeitem aria-label=Shed aria-expanded=true><div role=group>
        <div role=treeitem>Hoe</div><div role=treeitem>Rake</div></div></div></div>""",
        [
            "Tools, tree, Shed, tree item, expanded, 1 of 1, level 1",
            "Hoe, tree item, 1 of 2, level 2",
            "Rake, tree item, 2 of 2, level 2",
        ],
    ),
}


@pytest.mark.parametrize(("html", "expected"), READINGS.values(), ids=READINGS)
def test_a_page_reads_the_same_live_and_converted(site, utter, tmp_path, html, expected):
    (tmp_path / "page.json").write_text(utter("convert", site(html)).stdout)
    assert utter("read", site(html)).stdout.splitlines() == expected
    assert utter("read", "page.json").stdout.splitlines() == expected


def test_a_document_in_an_object_or_an_embed_is_read(site, utter):
    inner = site("<button>Order bulbs</button>", "inner")
    outer = site(f"<object type=text/html data={inner}></object><embed type=text/html src={inner}>")
    assert utter("read", outer, "--by", "control").stdout.count("Order bulbs, button") == 2


def test_a_part_keeps_its_language(site, utter):
    address = site("<button>Pack of <span lang=fr>20</span></button><select><option lang=es>30</select>")
    spoken = [json.loads(line)["spoken"] for line in utter("read", address, "--json").stdout.splitlines()]
    assert "vingt" in spoken[0] and "treinta" in spoken[1]


def test_the_focus_on_a_row_or_an_empty_cell_is_heard(visit, press):
    run = visit(
        """<button autofocus>Top</button><table role=treegrid aria-label=Sowing><tr><th>Seed<th>Week
        <tr id=row tabindex=0 aria-expanded=true><td>Dill<td>Nine<tr><td>Sage<td tabindex=0></table>"""
    )
    press("Tab").says("Dill", "Nine", "expanded", "row 2")
    assert run("row.ariaExpanded = false") == ["collapsed"]
    press("Tab").says("Week")


def test_a_control_in_a_focused_cell_or_row_keeps_its_role_and_state(visit, press):
    visit(
        """<button autofocus>Top</button><table role=grid aria-label=Jobs>
        <tr><td tabindex=0><input type=checkbox tabindex=-1 checked aria-label=Done> today
        <tr tabindex=0><td>Weed<td><input type=checkbox tabindex=-1 aria-label=Done>
        <tr><td tabindex=0 aria-label=Choice><input type=radio tabindex=-1 aria-label=Mine>"""
    )
    press("Tab").says("Done, checkbox, checked", "today")
    press("Tab").says("Weed", "row 2", "Done, checkbox, not checked")
    press("Tab").says("Choice", "Mine, radio button")


@pytest.mark.parametrize(
    ("before", "script", "expected"),
    [
        ("", "note.innerHTML = '<section aria-label=Notice>Frost tonight</section>'", "Frost tonight"),
        ("", "note.innerHTML = '<div aria-label=Loading></div>'", "Loading"),
        ("<p>Peas<p>4<p>Kale<p>7", "note.innerHTML = '<p>Peas<p>7<p>Kale<p>4'", "7, Kale, 4"),
        ("<p>Dig<p>Sow", "note.firstChild.remove(); note.insertAdjacentHTML('beforeend', '<p>Dig')", "Dig"),
        ("<p>Dig<p>Sow<p>Reap", "note.prepend(note.lastChild)", "Reap"),
        ("<i id=a>4</i> to <i id=b>7</i>", "a.textContent = 7; b.textContent = 4", "7 to 4"),
        ("<b>Pump</b> <b>off</b>", "note.innerHTML = '<b>Fan</b> <b>off</b>'", "Fan off"),
    ],
)
def test_a_live_change_is_said_whatever_names_and_words_are_around_it(visit, before, script, expected):
    assert visit(f"<h1>Beds</h1><div id=note aria-live=polite>{before}</div>")(script) == [expected]


@pytest.mark.parametrize("field", ["type=password", "aria-label='API key'"])
def test_a_copy_of_a_secret_stays_private_once_its_field_has_gone(page, visit, ear, field):
    run = visit(f"<h1>Gate</h1><input id=key {field}><button id=echo>Copy</button>")
    ear.during(lambda: page.fill("#key", "marrow77x"))
    run("echo.textContent = 'Copy marrow77x'; key.remove(); echo.focus()").says("[private]")
    (answer,) = ear._ask({"type": "snapshot"})["lines"][-1:]
    assert "[private]" in answer and "marrow77x" not in ear.recording()


def test_a_password_that_a_script_fills_in_is_private_in_every_frame(visit):
    run = visit("<input id=key type=password><p id=note role=status></p><iframe srcdoc='<p role=status>'></iframe>")
    fill = "key.value = 'marrow77x'; key.dispatchEvent(new Event('input')); key.remove()"
    assert run(f"{fill}; note.textContent = 'Kept marrow77x'") == ["[private]"]
    assert run("frames[0].document.querySelector('p').textContent = 'Sent marrow77x'") == ["[private]"]


def test_the_start_of_a_password_is_no_secret_once_more_is_typed(page, visit, ear):
    visit("<input type=password aria-label=Key autofocus><p>The marrow show</p>")
    for keys in "marrow", "77x":
        ear.during(lambda keys=keys: page.type("input", keys))
    assert ear.move("last") == ["The marrow show"]


def test_a_group_and_a_splitter_say_their_states(visit, press):
    visit(
        """<button autofocus>Top</button><div role=radiogroup aria-label=Shade aria-invalid=true aria-errormessage=why>
        <input type=radio aria-label=Full></div><p id=why>Choose one</p>
        <hr role=separator tabindex=0 aria-valuenow=65>"""
    )
    press("Tab").says("Shade", "invalid", "Choose one", "Full")
    press("Tab").says("65")


def test_changes_that_are_no_mutations_are_seen(visit, ear):
    run = visit(
        """<h1>Shed</h1><tool-lock id=lock>Lock</tool-lock><rain-note id=note></rain-note><a href=#a>Gate</a><script>
        const define = (name, facts) => customElements.define(name, class extends HTMLElement {
          inner = Object.assign(this.attachInternals(), facts) });
        define("tool-lock", {role: "switch", ariaChecked: "false"}); define("rain-note", {role: "status"})</script>"""
    )
    run("lock.inner.ariaChecked = 'true'")
    run("document.adoptedStyleSheets.push(new CSSStyleSheet())")
    run("document.adoptedStyleSheets[0].replaceSync('a {display: none}')")
    assert ear.move("last") == ["Lock, switch, on"]
    assert run("note.append('Showers')") == ["Showers"]


def test_a_message_that_css_draws_is_heard(visit):
    run = visit("<style>.wet::after {content: 'Watered'}</style><h1>Beds</h1><p id=note aria-live=polite></p>")
    assert run("note.innerHTML = '<i class=wet></i>'") == ["Watered"]


def test_a_borrowed_label_follows_its_source(visit):
    run = visit("<span id=verb>Open vent</span><button autofocus aria-labelledby=verb></button>")
    assert run("verb.firstChild.data = 'Shut vent'") == ["Shut vent"]


def test_a_check_box_that_comes_after_its_label_is_read_as_any_other(site, utter):
    box, label = "<input type=checkbox id=net>", "<h1>Beds</h1><label for=net>Netted</label>"
    late = f"{label}<p id=row></p><script>setTimeout(() => row.innerHTML = '{box}', 100)</script>"
    pages = (site(f"{label}<p>{box}</p>", "early"), site(late, "late"))
    first, second = (utter("read", page, "--style", "all").stdout for page in pages)
    assert first == second and "check box, not checked, Netted" in first


def test_a_label_that_a_check_box_shares_with_a_field_is_still_read(site, utter):
    html = "<label id=l for=rows>Rows</label><p><input id=rows></p><input type=checkbox aria-labelledby=l>"
    assert utter("read", site(html), "--style", "nvda").stdout.startswith("Rows")
