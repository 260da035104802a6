"""Loads, routes, history and tabs."""


def test_a_page_that_is_there_already_is_announced(page, site, attach):
    page.goto(site("<h1>Beds</h1><p id=utter role=status></p>"))
    with attach() as ear:
        assert ear.heard() == ["Garden", "Beds, heading level 1"]
        assert ear.during(lambda: page.evaluate("utter.textContent = 'Ripe'")) == ["Ripe"]


def test_a_slow_page_is_waited_for(site, visit):
    site("<h1>Kale</h1>", "next", title="Crops", delay=0.7)
    # A copy does not wait for more speech, as a comparison would.
    assert visit("<a id=a href=next>On</a>")("a.click()").copy() == ["Crops", "Kale, heading level 1"]


def test_a_link_that_leads_to_no_page_changes_nothing(visit):
    run = visit("<a id=a href=mailto:pea@example.com>Write</a><p id=r role=status></p>")
    assert run("a.click()") == []
    assert run("r.textContent = 'Ripe'") == ["Ripe"]


def test_a_page_that_comes_back_from_the_cache_is_followed(site, visit):
    site("<script>onload = () => setTimeout(() => history.back(), 500)</script>Wait", "next", title="Crops")
    run = visit(
        "<p id=r role=status>Beds</p>"
        "<script>onpageshow = (e) => e.persisted && setTimeout(() => r.textContent = 'Back', 1500)</script>"
    )
    run("location = 'next'", until="Back", timeout=20).says("Garden", "Beds", "Back")


def test_a_route_is_announced_only_with_a_title_of_its_own(visit):
    run = visit("<h1 id=h>Beds</h1>")
    assert run("history.pushState(0, '', '/a'); h.textContent = 'Peas'") == []
    assert run("history.pushState(0, '', '/b'); h.textContent = document.title = 'Kale'") == [
        "Kale",
        "Kale, heading level 1",
    ]
    assert run("document.title = '(1) Kale'") == []
    assert run("history.replaceState(0, '', '?q=red'); document.title = 'Red kale'") == []


def test_content_that_a_test_sets_is_a_new_page(page, ear):
    for title in ["Peas", "Kale"]:
        html = f"<title>{title}</title><button>Sow</button><p role=alert id=r>Old</p>"
        assert ear.during(lambda html=html: page.set_content(html)) == [title, "Sow, button"]
        assert ear.during(lambda: page.evaluate("r.textContent = 'New'")) == ["New"]
        assert ear.during(lambda: page.keyboard.press("Tab")) == ["Sow, button"]


def test_a_new_tab_comes_to_the_front_and_gives_way_again(page, site, visit, ear):
    site("<h1>Kale</h1>", "next", title="Crops", delay=0.3)
    run = visit("<a href=next target=_blank rel=noopener>On</a><p id=r role=status></p>")
    with page.context.expect_page() as opened:
        page.click("a")
    ear.heard().says("Crops", "Kale")
    assert run("document.links[0].blur(); document.links[0].focus(); r.textContent = 'Ripe'") == []
    ear.during(opened.value.close).says("Garden", "On, link")


def test_a_new_tab_is_waited_for(site, visit):
    site("<h1>Kale</h1>", "next", title="Crops", delay=1.5)
    assert visit("<p>Beds</p>")("open('next')").copy()[:1] == ["Crops"]


def test_a_page_that_fails_is_heard_as_the_browser_shows_it(visit):
    visit("<p>Beds</p>")("location = 'http://127.0.0.1:1/'").says("127.0.0.1")


def test_a_worker_is_not_held_up(visit):
    script = "new Worker(URL.createObjectURL(new Blob(['postMessage(1)']))).onmessage = () => r.textContent = 'Ripe'"
    assert visit("<p id=r role=status>Beds</p>")(script, until="Ripe") == ["Ripe"]
