# The voice that all others start from. To make your own, write only what differs from this file in
# ~/.config/utter/voices/NAME.yaml, and choose it with --voice NAME.
version: 1
summary: Clear and even, at the pace of conversation
sample: Total, $19.99. Verification code, 676252.

# Words a minute, from 80 to 900.
rate: 175
# From 0 to 99. `range` is how far the pitch moves within a phrase.
pitch: 50
range: 50
# From 0 to 200. Above about 125, loud syllables distort.
volume: 100

# The engine's voice for a language, as `espeak-ng --voices` lists them. A key may list several. A language that is
# not here gets the engine's own choice.
# Add `variant: f2`, or another from `espeak-ng --voices=variant`, to change them all.
engine:
  en: en-us
  en-GB en-AU en-IE en-IN en-NZ en-ZA en-SG en-HK en-MY en-MT en-NG en-KE en-GH en-PK en-001 en-150: en-gb
  # The voice that is called cmn reads most characters as English in eSpeak NG 1.51.
  zh: cmn-latn-pinyin
  zh-HK zh-MO: yue
  es-MX es-US es-AR es-BO es-CL es-CO es-CR es-CU es-DO es-EC: es-419
  es-GT es-HN es-NI es-PA es-PE es-PR es-PY es-SV es-UY es-VE: es-419
  pt-BR: pt-br
  # The engine lacks these, or knows them by another code, so each has the voice that its speakers would follow best.
  no nn: nb
  gl ast: es
  gsw nds: de
  fy: nl
  fo: da
  oc br co: fr
  jv su in: id
  mn tg: ru
  iw: he
  mo: ro
  wuu nan: cmn-latn-pinyin
  fil tl ceb: en-us

# For a natural voice, add one of Piper's models, or a list with one for each language. The voices above then speak
# whatever is left: see docs/voices.md.
#
#   piper: en_US-ljspeech-medium

# How other speech differs from a description, in percent of it, so that the ear can tell them apart.
hint: {pitch: 85, volume: 85}
announcement: {pitch: 112}
echo: {pitch: 135, rate: 115}
