"""The makers' piper and a real model, which Scripts/with-piper provides."""

import json
import os
import subprocess
import wave
from array import array

import pytest


@pytest.fixture
def utter(tmp_path):
    (tmp_path / "voices").mkdir()
    (tmp_path / "voices/natural.yaml").write_text(f"piper: {os.environ['PIPER_MODEL']}")
    (tmp_path / "utter.yaml").write_text("voice: natural")

    def run(*words):
        done = subprocess.run([os.environ["UTTER"], *words], cwd=tmp_path, capture_output=True, text=True, check=True)
        assert done.stderr == ""  # eSpeak NG never takes over without a word
        return done.stdout

    return run


def samples(path):
    with wave.open(str(path)) as sound:
        return array("h", sound.readframes(sound.getnframes()))


def test_it_speaks_at_a_natural_pace_and_as_long_every_time(utter, tmp_path):
    label = "Your total is $19.99"
    for name, voice in ("one", "natural"), ("two", "natural"), ("formant", "default"):
        utter("say", label, "--voice", voice, "--wav", f"{name}.wav")
    one, two, formant = (samples(tmp_path / f"{name}.wav") for name in ("one", "two", "formant"))
    assert one != formant and 0.6 < len(one) / len(formant) < 1.5
    assert len(one) == pytest.approx(len(two), rel=0.05)
    assert max(one) > 10_000


def test_each_line_gets_its_own_sound_even_after_one_with_nothing_to_say(utter):
    printed = utter("say", "Pay", "...", "Pay the whole amount with the card that is saved", "Pay", "--wav", "out.wav")
    lengths = [float(line.split("(")[-1].split()[0]) for line in printed.splitlines() if line[0].isdigit()]
    assert lengths[0] == pytest.approx(lengths[3], abs=0.1) and lengths[2] > 3 * lengths[0]


def test_a_flow_is_cut_as_with_any_voice(utter, tmp_path):
    events = [
        {"at": 0, "type": "announcement", "text": "Contacting your bank, which can take a moment"},
        {"at": 700, "type": "screenChanged", "text": "Receipt"},
    ]
    (tmp_path / "flow.jsonl").write_text("\n".join(map(json.dumps, events)))
    assert "cut" in utter("replay", "flow.jsonl", "--wav", "out.wav")


def test_doctor_has_it_speak(utter):
    assert "ok: voice natural: speaks en-US through Piper" in utter("doctor", "--device", "null")
