"""The tree that updates have made is the one that a fresh reading gives, and a recording holds only the changes."""

import json
import random

import pytest
from conftest import address_of

SETUP = """<style id=sheet></style><h1 id=title>Beds</h1><main id=plot></main>
<dialog id=ask><button>Keep</button></dialog>
<script>customElements.define("seed-box", class extends HTMLElement {
  inner = Object.assign(this.attachInternals(), {role: "checkbox", ariaChecked: "false"}) })</script>"""
PARTS = [
    "<p>Sow <b>peas</b> in <a href=#r>rows</a></p>", "<ul><li>Kale<li><button>Leek</button></ul>", "<div></div>",
    "<label>Depth <input value=4></label>", "<label><input type=checkbox>Mulch</label>", "<span>thin</span>",
    "<table><tr><th>Crop<th>Week<tr><td tabindex=0>Bean<td></table>", "<button aria-labelledby=title></button>",
    "<select><option>North<option lang=de>Süd</select>", "<seed-box>Netted</seed-box>", "<h2>Shed <i>two</i></h2>",
    "<details><summary>Tips</summary>Water <em>early</em></details>", "<input type=date aria-label=Sown>",
    "<section aria-label=Herbs lang=fr><p>Thym</p></section>", "<div role=status>Dry</div>", "<img alt=Pot src=data:,>",
    "<div contenteditable><p>Notes</p></div>", "<input type=radio name=sun aria-label=Sun>", "<ol><li>Dig<li>Rake</ol>",
]  # fmt: skip
#: `one` and `two` are elements of the page, and `part` and `word` are text.
EDITS = [
    "one.insertAdjacentHTML('beforeend', part)", "plot.insertAdjacentHTML('afterbegin', part)", "one.remove()",
    "one.insertAdjacentHTML('afterend', part)", "one.contains(two) || two.after(one)", "one.textContent = word",
    "one.append(word)", "one.firstChild?.nodeType == 3 && (one.firstChild.data = word)", "one.hidden = !one.hidden",
    "one.ariaHidden = one.ariaHidden != 'true'", "one.inert = !one.inert", "one.ariaLabel = word", "one.id = word",
    "one.className = one.className ? '' : 'marked'", "one.style.display = 'inline'", "one.style.display = 'flex'",
    "one.style.visibility = one.style.visibility ? '' : 'hidden'", "one.tabIndex = 0", "one.role = 'button'",
    "one.lang = 'de'", "one.ariaCurrent = 'page'", "one.style.display = one.style.display ? '' : 'none'",
    "title.textContent = word", "document.title = word", "one.focus()",
    "for (const box of plot.querySelectorAll('input')) box.checked = !box.checked",
    "for (const field of plot.querySelectorAll('input:not([type])')) field.value = word",
    "for (const list of plot.querySelectorAll('select')) list.selectedIndex = 1",
    "for (const box of plot.querySelectorAll('seed-box')) box.inner.ariaChecked = 'true'",
    "for (const tips of plot.querySelectorAll('details')) tips.open = !tips.open",
    "sheet.sheet.insertRule('.marked {display: none}')",
    "sheet.sheet.insertRule(`.marked::before {content: '${word}'}`)",
    "sheet.sheet.cssRules.length && sheet.sheet.deleteRule(0)", "ask.open ? ask.close() : ask.showModal()",
    "{ const next = one.nextSibling, up = one.parentNode; one.remove(); one.append(word); up.insertBefore(one, next) }",
]  # fmt: skip


def replayed(recording):
    """The tree at the end of a recording."""
    nodes, children, root = {}, {}, None

    def take(node):
        children[node["uid"]] = [take(child) for child in node.pop("children", [])]
        nodes[node["uid"]] = node
        return node["uid"]

    for event in map(json.loads, recording.splitlines()):
        root = take(event["tree"]) if "tree" in event else root
        leaving = {*event.get("removed", []), *(place["uid"] for place in event.get("places", []))}
        children = {uid: [child for child in own if child not in leaving] for uid, own in children.items()}
        nodes |= {node["uid"]: node for node in event.get("nodes", [])}
        for place in sorted(event.get("places", []), key=lambda place: place["index"]):
            children.setdefault(place["parent"], []).insert(place["index"], place["uid"])
        gone = list(event.get("removed", []))
        while gone:
            gone += children.pop(gone.pop(), [])

    def nested(uid):
        return nodes[uid] | {"children": [nested(child) for child in children.get(uid, [])]}

    return nested(root)


def outline(node, depth=0, language=None):
    """Without what only a fresh reading has, and without the nodes that Chromium ignores and keeps for a while."""
    if node.get("hidden"):
        return []
    language = node.get("language", language)
    unlike = {"children", "frame", "selector", "focused", "title", "platform", "uid"}
    own = {key: value for key, value in node.items() if key not in unlike} | {"language": language}
    is_empty = node["role"] == "generic" and not node.get("children") and "label" not in node
    is_ignored = is_empty or node["role"] == "presentation"
    lines = [] if is_ignored else [" " * depth + json.dumps(own, sort_keys=True)]
    return lines + [line for child in node.get("children", []) for line in outline(child, depth + len(lines), language)]


@pytest.mark.parametrize("seed", range(4))
def test_random_edits_leave_the_tree_that_a_fresh_reading_gives(page, site, attach, utter, seed):
    dice = random.Random(seed)
    page.goto(site(SETUP))
    page.evaluate("html => plot.innerHTML = html", "".join(dice.sample(PARTS, 8)))
    with attach() as ear:
        for step in range(8):
            edits = [dice.choice(EDITS) for _ in range(5)]
            for number, edit in enumerate(edits):
                page.evaluate(
                    f"""([first, second, part, word]) => {{ const all = plot.querySelectorAll("*");
                    const [one, two] = [all[first % all.length], all[second % all.length]]; if (one) {{ {edit} }} }}""",
                    [dice.randrange(999), dice.randrange(999), dice.choice(PARTS), f"w{step}{number}"],
                )
                if dice.random() < 0.6:
                    ear.heard()
            updated = replayed(ear.recording())
            fresh = json.loads(utter("convert", "--browser", address_of(page)).stdout)
            assert outline(updated) == outline(fresh), edits


def test_a_recording_grows_with_the_changes_and_not_with_the_page(page, site, attach):
    page.goto(site("<h1>Notes</h1><div id=notes role=log></div>"))
    sizes = []
    with attach() as ear:
        for number in range(100, 160):
            page.evaluate("text => notes.insertAdjacentHTML('beforeend', `<p>${text}`)", f"Row {number}")
            assert ear.heard()[-1] == f"Row {number}"
            sizes.append(len(ear.recording()))
    assert sizes[-1] - sizes[-11] < 1.2 * (sizes[10] - sizes[0])
