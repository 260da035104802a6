#!/usr/bin/python3
"""Stands in for piper. A line becomes a 440 Hz tone, 50 ms for each letter, at the model's rate.

It notes each start and each line in ~/piper.log. "crash" ends it, and a model that reads "broken" does not load.
"""

import json
import math
import os
import sys
from array import array
from pathlib import Path

model = Path(sys.argv[sys.argv.index("--model") + 1])
rate = json.loads(Path(f"{model}.json").read_text())["audio"]["sample_rate"]
(Path.home() / "piper.pid").write_text(str(os.getpid()))
with open(Path.home() / "piper.log", "a", buffering=1) as log:
    print("start", model.stem, file=log)
    if model.read_text() == "broken":
        sys.exit("the model is damaged")
    for line in filter(None, map(str.strip, sys.stdin)):
        print(line, file=log)
        if "crash" in line:
            sys.exit(f"cannot say {line}")
        count = sum(map(str.isalpha, line)) * rate // 20
        tone = (int(30000 * math.sin(2 * math.pi * 440 * index / rate)) for index in range(count))
        sys.stdout.buffer.write(array("h", tone).tobytes())
        sys.stdout.buffer.flush()
