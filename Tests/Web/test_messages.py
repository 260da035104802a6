"""Live regions, ariaNotify and the browser's own dialogs."""

import pytest


@pytest.mark.parametrize(("html", "script", "said"), [
    ("<ul id=r aria-live=polite aria-relevant=removals><li>Pea<li>Kale</ul>", "r.firstChild.remove()", ["Pea"]),
    ("<ul id=r aria-live=polite><li>Pea<li>Kale</ul>", "r.firstChild.remove()", []),
    ("<p id=r aria-live=polite aria-relevant=additions>Pea</p>", "r.firstChild.data = 'Kale'", []),
    ("<p id=r role=status>Ripe</p>", "r.textContent = ''; r.textContent = 'Ripe'", []),
    ("<output id=r>3</output>", "r.value = 4", ["4"]),
    ("<p id=r role=timer>3</p>", "r.textContent = 4", []),
    ("<div aria-live=polite><p aria-live=off id=r></p></div>", "r.textContent = 'Ripe'", []),
    ("<div aria-live=polite><p id=r hidden>Ripe</p></div>", "r.hidden = false", ["Ripe"]),
    ("<style>.no p {display: none}</style><div id=r class=no><p role=alert>Frost</div>", "r.className = ''", ["Frost"]),
    ("<p id=r>Frost</p>", "r.role = 'alert'", ["Frost"]),
    ("<p id=r role=status></p>", "r.innerHTML = '<img alt=Warning> <b>Fr</b>ost <i aria-hidden=true>x</i>'",
     ["Warning Frost"]),
    ("<p id=r role=status></p><dialog id=d><button>Go</button></dialog><script>d.showModal()</script>",
     "r.textContent = 'Ripe'", []),
    ("<main id=m inert><p role=alert>Frost</p></main>", "m.inert = false", []),
    ("<p id=a role=status></p><p id=b role=status></p>",
     "a.textContent = 'One'; b.textContent = 'Two'", ["One", "Two"]),
    (("<style>#r {display: none} :checked ~ #r {display: block}</style>"
     "<input type=checkbox id=c><p id=r role=alert>Frost"),
     "c.checked = true", ["Frost"]),
    ("<div id=r role=status></div>",
     "r.innerHTML = '<details><summary>Frost</summary>No</details><input type=reset value=Undo>'", ["Frost, Undo"]),
    ("<p>Beds</p><iframe id=f aria-hidden=true srcdoc='<p role=status>'></iframe>",
     "f.contentDocument.querySelector('p').textContent = 'Ripe'", []),
    (("<dialog id=a><p id=r role=status></dialog><dialog id=b>Sure?</dialog>"
     "<script>a.showModal(); b.showModal()</script>"),
     "r.textContent = 'Ripe'", []),
    ("<p>Beds</p>", "document.ariaNotify('Sown')", ["Sown"]),
    ("<p id=utter>Beds</p><p id=r role=status></p>", "r.textContent = '[[h@l]] <b>'", ["[[h@l]] <b>"]),
])  # fmt: skip
def test_a_change_is_said_only_if_its_live_region_asks_for_it(visit, html, script, said):
    assert visit(html)(script) == said


def test_a_region_that_is_cleared_can_say_the_same_again(visit):
    run = visit("<p id=r role=alert>Frost</p>")
    assert run("r.textContent = ''") + run("r.textContent = 'Frost'") == ["Frost"]


def test_a_status_is_heard_in_a_shadow_root_that_comes_later(visit):
    run = visit("<div id=h>Beds</div>")
    run("h.attachShadow({mode: 'open'}).innerHTML = '<p role=status></p>'")
    assert run("h.shadowRoot.firstChild.textContent = 'Ripe'") == ["Ripe"]


def test_an_alert_box_is_heard(visit):
    assert visit("<p>Beds</p>")("alert('Frost tonight')") == ["Frost tonight"]


def test_an_open_box_holds_up_nothing_and_can_be_accepted(page, visit, ear):
    boxes = []
    page.on("dialog", lambda box: boxes.append(box))
    run = visit("<p id=r role=status>Beds</p>")
    run("setTimeout(() => r.textContent = confirm('Dig up?') ? 'Dug' : 'Kept')", until="Dig up?")
    assert "Dug" in ear.activate().says("Dug", timeout=20)


def test_a_new_root_element_doubles_nothing(visit):
    run = visit("<p>Beds</p>")
    run("document.documentElement.replaceWith(document.documentElement.cloneNode(true))")
    heard = run("document.ariaNotify('Sown')")
    assert heard + heard.lost == ["Sown"]
