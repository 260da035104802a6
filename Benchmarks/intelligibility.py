"""Counts the amounts and codes that whisper-small gets right from each engine.

Run it under Scripts/with-piper, with a Python that has torch, transformers and scipy. One is right if the digits that
were heard are the digits that were written, all of them and in order.
"""

from __future__ import annotations

import importlib
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from voices import natural_voice

AMOUNTS = [
    "Total, $19.99", "Balance, $1,204.50", "Delivery, £3.75", "Refund of €86.20", "You saved $15.13",
    "Tip, $7.40", "Rent due, $2,350", "Cash back, $60", "Price, £449", "Transfer of $12,018.06",
]  # fmt: skip
CODES = [
    "Verification code, 676252", "Your code is 048193", "PIN 5907", "Card •••• 7305", "Order #20931",
    "Security code 314", "Your one-time code is 882046", "Call 555-0142", "Account ending in 6618", "Passcode 190275",
]  # fmt: skip
DIGIT_NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
MODEL_HERTZ = 16_000
FULL_SCALE = 32_768


def digits(text: str) -> str:
    return "".join(str(DIGIT_NAMES.index(word)) if word in DIGIT_NAMES else word if word.isdigit() else ""
                   for word in re.findall(r"[a-z]+|\d+", text.lower()))  # fmt: skip


def main(binary: str) -> None:
    transformers, wavfile, signal = map(importlib.import_module, ["transformers", "scipy.io.wavfile", "scipy.signal"])
    recognize = transformers.pipeline("automatic-speech-recognition", model="openai/whisper-small")
    with tempfile.TemporaryDirectory() as name:
        path = Path(name) / "said.wav"
        for engine, flags in {"eSpeak NG": [], "Piper": natural_voice(Path(name))}.items():
            right = 0
            for label in AMOUNTS + CODES:
                subprocess.run([binary, "say", label, "--no-print", "--wav", str(path), *flags], check=True)
                hertz, samples = wavfile.read(path)
                sound = signal.resample_poly(samples / FULL_SCALE, MODEL_HERTZ, hertz).astype("float32")
                heard = recognize(sound, generate_kwargs={"language": "en", "num_beams": 1})["text"]
                if digits(heard) == digits(label):
                    right += 1
                else:
                    print(f"  {label}: heard as{heard}")
            print(f"{engine}: {right} of {len(AMOUNTS + CODES)}")


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]))
