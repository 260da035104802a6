from desktop import PYTHON

CALLBACKS = """
import speechd, threading
client, ended = speechd.SSIPClient("test"), threading.Semaphore(0)
for _ in range(50):
    client.speak("", callback=lambda kind: ended.release(), event_types=[speechd.CallbackType.END])
    assert ended.acquire(timeout=30)
print(client.list_synthesis_voices()[0])
client.close()
"""
WEB_SPEECH = """<!doctype html><title>Almanac</title><script>
const say = (text) => new Promise((onend) => {
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: "de", onend }));
});
speechSynthesis.onvoiceschanged = async () => {
  speechSynthesis.onvoiceschanged = null;
  await say("21 Beete");
  await say("Fertig");
};
speechSynthesis.getVoices();
</script>"""


def test_spd_say_waits_for_its_speech(desktop, listener):
    desktop.run("spd-say", "--wait", "--rate", "40", "Gate code 481920")
    assert listener.card_played("Gate code 481920", "{rate: 285}")


def test_pythons_library_misses_no_callback(desktop, listener):
    assert desktop.run(PYTHON, "-c", CALLBACKS) == "('default (en-US)', 'en-US', 'none')\n"


def test_a_page_speaks_through_chromium(desktop, listener):
    page = desktop.folder / "almanac.html"
    page.write_text(WEB_SPEECH)
    desktop.open_page(page, "Almanac")
    listener.waits_for("einundzwanzig Beete")
    listener.waits_for("Fertig")
