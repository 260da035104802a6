"""A page gets a verdict only if all of it was read."""

import pytest
from conftest import address_of
from pytest_utter import UtterError

FAR_DOWN = "<div style='height: 9000px'>Beds</div>"
OK = "HTTP/1.1 200 OK"
FETCH = "<script>fetch('data').then((reply) => reply.text()).then(() => p.textContent = 'Ripe')</script>"


def assert_no_verdict(utter, page, cause):
    done = utter("check", page, "--update")
    assert done.returncode == 2 and cause in done.stdout + done.stderr


@pytest.mark.parametrize("html", [
    FAR_DOWN + "<section style='content-visibility: auto'><p>Ripe</p></section>",
    FAR_DOWN + "<iframe loading=lazy src=frame></iframe>",
    FAR_DOWN + "<iframe loading=lazy src=OTHER_SITE/frame></iframe>",
    "<object data=frame></object>",
    FAR_DOWN + "<div><template shadowrootmode=closed><div style='content-visibility: auto'><p>Ripe</div></template>",
    "<p id=p>Wait</p><script>new Worker('worker.js').onmessage = () => p.textContent = 'Ripe'</script>",
    "<p id=p>Wait</p>" + FETCH,
    "<p id=p aria-busy=true>Wait</p><script>setTimeout(() => { p.ariaBusy = false; p.append(' Ripe') }, 3500)</script>",
], ids=["content-visibility", "lazy", "lazy-elsewhere", "object", "closed", "worker", "request", "busy"])  # fmt: skip
def test_what_comes_late_is_read(site, utter, html):
    site("<p>Ripe</p>", "frame")
    site("", "data", delay=5.5)
    site.answers("worker.js", OK, "Content-Type: text/javascript", "", "fetch('data').then(() => postMessage(1))")
    done = utter("read", site(html))
    assert "Ripe" in done.stdout and done.stderr == ""


@pytest.mark.parametrize("html", [
    "<script>new EventSource('stream')</script>",
    "<script>fetch('stream').then((reply) => reply.body.getReader().read())</script>",
    "<footer id=c></footer><script>setInterval(() => c.textContent = new Date().toISOString(), 20)</script>",
    "<p id=c></p><script>setInterval(() => c.textContent = `20% off for ${9e12 - Date.now()} ms`, 20)</script>",
    "<i id=s aria-hidden=true></i><script>setInterval(() => s.style.rotate = `${Date.now() % 360}deg`, 20)</script>",
    "<script src=http://127.0.0.2:1/analytics.js></script><img alt='' src=none.png>",
], ids=["event-source", "stream", "clock", "countdown", "spinner", "analytics"])  # fmt: skip
def test_an_ordinary_restless_page_needs_no_flag(site, utter, html):
    site.answers("stream", OK, "Content-Type: text/event-stream", "", "data: 1\n\n", then_hangs=True)
    done = utter("audit", site("<h1>Beds</h1>" + html))
    assert done.returncode == 0 and "warning:" not in done.stderr


@pytest.mark.parametrize("html", ["<p id=p>Beds</p>" + FETCH, "<p>Beds</p><p aria-busy=true>Wait</p>"])
def test_a_page_that_is_never_ready_names_the_flag_that_accepts_it(site, utter, html):
    site.answers("data", then_hangs=True)
    assert_no_verdict(utter, site(html), "--wait-for")
    assert utter("check", site(html), "--update", "--wait-for", "Beds").returncode == 0


@pytest.mark.parametrize(("html", "cause"), [
    ("<p id=p>Wait</p>" + FETCH, "/data failed"),
    ("<p>Wait</p><script src=broken></script>", "status 503"),
    ("<p>Wait</p><script src=none.js></script>", "status 404"),
    ("<p id=p></p><script>n = 0; setInterval(() => p.textContent = `${n++}%`, 200)</script>", "still changing"),
    ("<p>Beds</p><iframe src=http://127.0.0.1:1/></iframe>", "frame"),
    ("<p>Beds</p><iframe src=OTHER_SITE/stuck></iframe>", "frame"),
    ("<p id=p></p><script>setInterval(() => p.append('a'), 50)</script>", "still changing"),
], ids=["cut", "server-error", "no-script", "progress", "refused-frame", "stuck-frame", "growing"])  # fmt: skip
def test_a_page_with_a_part_missing_has_no_verdict(site, utter, tmp_path, html, cause):
    site.answers("data", OK, "Content-Length: 99", "", "half")
    site.answers("broken", "HTTP/1.1 503 Busy", "Content-Length: 0", "", "")
    site("<p>Advert</p><script>onload = () => setTimeout(() => { for (;;); })</script>", "stuck")
    assert_no_verdict(utter, site(html), cause)
    assert list(tmp_path.iterdir()) == []


def test_a_page_that_was_cut_off_has_no_verdict(site, utter):
    page = site.answers("half", OK, "Content-Type: text/html", "Content-Length: 9999", "", "<p>Beds</p>" * 200)
    assert_no_verdict(utter, page, "did not arrive whole")


def test_a_running_browsers_page_is_read_to_its_end(page, site, utter):
    page.goto(site(FAR_DOWN + "<section style='content-visibility: auto'><button></button></section>"))
    before = page.content()
    assert "missing-label" in utter("audit", "--browser", address_of(page)).stdout
    assert page.content() == before


def test_an_alert_is_heard_behind_a_flood(page, site, attach):
    with attach() as ear:
        ear.during(lambda: page.goto(site("<div id=l role=log></div><p id=a role=alert></p>")))
        page.evaluate("""for (let n = 0; n < 5000; n++) l.appendChild(document.createElement('p')).append(`Row ${n}`);
            a.textContent = 'Frost'""")
        ear.heard(until="Frost", timeout=40)


@pytest.mark.parametrize("script", [
    "document.body.ariaBusy = true", "setTimeout(() => { for (;;); })",
], ids=["busy", "stuck"])  # fmt: skip
def test_the_screen_of_a_page_that_is_not_ready_is_not_compared(page, site, attach, tmp_path, script):
    (tmp_path / "test.screen.spoken").write_text("utter snapshot 1\ntitle: Garden\nBeds\n")
    with attach() as ear:
        ear.during(lambda: page.goto(site("<p>Beds</p>")))
        page.evaluate(f"void ({script})")
        with pytest.raises(UtterError, match="no verdict"):
            ear.assert_screen()


def test_a_screen_is_compared_once_its_requests_have_ended(page, site, attach, tmp_path):
    (tmp_path / "test.screen.spoken").write_text("utter snapshot 1\ntitle: Garden\nRipe\n")
    site("", "data", delay=2)
    with attach() as ear:
        page.goto(site("<p id=p>Wait</p>" + FETCH))
        ear.assert_screen()


def test_a_screen_with_a_long_poll_is_compared_only_with_its_text(page, site, attach, tmp_path):
    (tmp_path / "test.screen.spoken").write_text("utter snapshot 1\ntitle: Garden\nBeds\n")
    site.answers("data", then_hangs=True)
    with attach() as ear:
        page.goto(site("<p id=p>Beds</p>" + FETCH))
        with pytest.raises(UtterError, match="waiting for .*/data.*wait_for"):
            ear.assert_screen()
        ear.assert_screen(wait_for="Beds")


def test_a_poll_and_a_failure_that_was_left_behind_hold_up_no_screen(page, site, attach, tmp_path):
    (tmp_path / "test.screen.spoken").write_text("utter snapshot 1\ntitle: Garden\nBeds\n")
    site.answers("broken", "HTTP/1.1 503 Busy", "Content-Length: 0", "", "")
    with attach() as ear:
        page.goto(site("<p>Beds</p><script>setInterval(() => fetch('.'), 150)</script>"))
        page.evaluate("fetch('broken').then(() => history.pushState(0, '', 'next'))")
        ear.assert_screen()


def test_a_folder_is_searched_for_the_pages_that_have_snapshots(utter, tmp_path):
    for name in ["a.html", "other.html"]:
        (tmp_path / name).write_text("<p>Peas</p>")
    assert utter("check", "a.html", "--update").returncode == 0
    (tmp_path / "a.html").write_text("<p>Kale</p>")
    done = utter("check", ".")
    assert done.returncode == 1 and "1 file: 1 changed" in done.stdout


def test_addresses_with_the_same_words_keep_their_own_snapshots(site, utter):
    pages = [site("Peas", "beds/north"), site("Kale", "beds-north")]
    assert [utter("check", page, "--update").returncode for page in pages] == [0, 0]
    assert "2 unchanged" in utter("check", *reversed(pages)).stdout


def test_a_snapshot_that_was_named_with_a_token_is_still_found_and_then_renamed(site, utter, tmp_path):
    page = site("Peas", "beds") + "?token=quince"
    (tmp_path / "127.0.0.1-beds-token-quince.url.spoken").write_text("utter snapshot 1\ntitle: Garden\nPeas\n")
    assert utter("check", page).returncode == 0
    assert utter("check", page, "--update").returncode == 0
    assert ["quince" in path.name for path in tmp_path.iterdir()] == [False]
    assert utter("check", page).returncode == 0


def test_a_baseline_holds_on_another_port_and_excuses_no_new_element(site, other_site, utter):
    html = "<h1>Beds</h1><p>Peas</p>{}<p>Kale</p>{}<p>End</p>"
    assert utter("audit", site(html.format("<button></button>", "")), "--baseline=b", "--update").returncode == 0
    assert utter("audit", other_site(html.format("<button></button>", "")), "--baseline=b").returncode == 0
    assert utter("audit", other_site(html.format("", "<button></button>")), "--baseline=b").returncode == 1


def test_the_browsers_own_page_in_a_failed_frame_is_not_audited(site, utter):
    policy = "<meta http-equiv=Content-Security-Policy content=\"frame-src 'none'\">"
    result = utter("audit", site(f"{policy}<h1>Beds</h1><iframe title=Map src=map></iframe>"))
    assert "failed to load" in result.stderr and result.stdout == ""
