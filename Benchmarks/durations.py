"""Compares replay's modelled durations with the engine's. Usage: durations.py BINARY [--fit]

--fit prints the weights for DurationModel.swift. They are fitted on one seed's utterances, and judged on another's.
"""

import json
import random
import re
import statistics
import subprocess
import sys

WORDS = {
    "en": "Settings|Add to cart|Your order has shipped|Total|Verification code|Delete message|Inbox|Search|Volume|"
    "Notifications|Sign in with a passkey|Privacy and security|Back|Photo of a harbour at dusk|Payment declined|"
    "Something went wrong. Try again later|Shipping address|Battery|Play|Download complete|Unread|Choose a plan",
    "zh": "设置|加入购物车|您的订单已发货|合计|验证码|删除消息|收件箱|搜索|音量|通知|隐私与安全|返回|付款失败|"
    "出错了。请稍后再试|收货地址|电量|播放|下载完成|未读|选择套餐",
}
FEATURES = ["utterance", "word", "syllable", "consonant", "ideograph", "comma", "fullStop"]


def script(language: str, seed: int) -> str:
    rng = random.Random(seed)
    lines = []
    for _ in range(150):
        values = ["", "", f"{rng.randrange(100)}%", f"${rng.randrange(500)}.99", str(rng.randrange(10**5)), "7:45"]
        traits = rng.choice(["", "button", "header", "link", "button,selected", "checkbox,checked"])
        node = {"label": rng.choice(WORDS[language].split("|")), "value": rng.choice(values), "traits": traits}
        lines.append(json.dumps({"type": "focus", "node": node}))
    return "\n".join(lines)


def durations(utter: str, events: str, *flags: str) -> list[tuple[str, int]]:
    command = [utter, "replay", "-", "--json", "--paced", *flags]
    replies = map(json.loads, subprocess.check_output(command, input=events, text=True).splitlines())
    reports = [reply for reply in replies if "spoken" in reply]
    return [(end["spoken"], end["at"] - start["at"]) for start, end in zip(reports[::2], reports[1::2], strict=True)]


def features(spoken: str) -> list[int]:
    patterns = ["^", "[a-z']+", "[aeiouy]+", "[b-df-hj-np-tv-xz]", "[一-鿿]", "[,;:，]", "[.。]."]
    return [len(re.findall(pattern, spoken.lower())) for pattern in patterns]


def fit(samples: list[tuple[str, int]]) -> None:
    """Least squares on the relative error, one weight at a time."""
    rows = [[count / length for count in features(spoken)] for spoken, length in samples]
    weights = [0.0] * len(FEATURES)
    for _ in range(500):
        for index in range(len(weights)):
            errors = [1 - sum(x * weight for x, weight in zip(row, weights, strict=True)) for row in rows]
            slope = sum(row[index] * error for row, error in zip(rows, errors, strict=True))
            weights[index] = max(0, weights[index] + slope / sum(row[index] ** 2 for row in rows))
    print({name: round(weight) for name, weight in zip(FEATURES, weights, strict=True)})


def main(utter: str) -> None:
    if "--fit" in sys.argv:
        fit([sample for language in WORDS for sample in durations(utter, script(language, 1), "--wav", "/dev/null")])
        return
    for language in WORDS:
        medians = []
        for rate in ("120", "175", "380"):
            events = script(language, 2)
            modelled = durations(utter, events, "--rate", rate)
            real = durations(utter, events, "--rate", rate, "--wav", "/dev/null")
            errors = [abs(guess / truth - 1) for (_, guess), (_, truth) in zip(modelled, real, strict=True)]
            medians.append(f"{statistics.median(errors):.1%} at {rate}")
        print(f"duration model, {language}: median error {', '.join(medians)} words a minute")


if __name__ == "__main__":
    main(sys.argv[1])
