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

# The engine's voice for a language, as `espeak-ng --voices` lists them. A language that is not here gets the engine's
# own choice. Add `variant: f2`, or another from `espeak-ng --voices=variant`, to change them all.
engine:
  en: en-us
  en-GB: en-gb
  en-AU: en-gb
  en-IE: en-gb
  en-IN: en-gb
  en-NZ: en-gb
  en-ZA: en-gb
  # The voice that is called cmn reads most characters as English in eSpeak NG 1.51.
  zh: cmn-latn-pinyin
  zh-HK: yue
  es-MX: es-419
  es-US: es-419
  pt-BR: pt-br
  "no": nb

# How other speech differs from a description, in percent of it, so that the ear can tell them apart.
hint: {pitch: 85, volume: 85}
announcement: {pitch: 112}
echo: {pitch: 135, rate: 115}
