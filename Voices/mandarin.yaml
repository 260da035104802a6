# Takes text that declares no language for Mandarin, bare numbers and Latin labels included.
version: 1
summary: Mandarin throughout, with a wide range that keeps the tones apart
sample: 合计，¥68.50。验证码，676252。
language: zh-CN
rate: 170
range: 70
hint: {volume: 80}
announcement: {pitch: 110}
echo: {pitch: 125}
