# Every option of utter, with its default. This file is built into the binary.
#
# To change an option, write it in an utter.yaml of your own: in your project, where the nearest one above the input
# counts, or in ~/.config/utter/. A flag beats a UTTER_* variable, which beats both files.
version: 1

# For text that declares no language. `auto` takes the voice's, or else en-US. The region settles dates such as
# 07/04/2025.
language: auto

# aria, nvda, jaws, voiceover-mac, voiceover or talkback. `auto` follows the platform that a dump came from. With a list,
# or `all`, say, read and check use each of them, and other commands the first.
style: auto

# Whether a hint follows a description.
hints: true

# What the listener works the screen with: touch, or keypad. With a keypad, no hint says to double tap or to swipe,
# and a key of an attached page that nothing answers gets a tone.
input: touch

# Whether the daemon and flows sound private text. If not, the listener is told that something is hidden.
speakPrivate: true

# How many symbols are spoken by name: none, some, most or all.
punctuation: some

# Whether the clock, signal and battery are read as part of a screen.
statusBar: false

# Which speech wins. `voiceover` loses what iOS loses, so that a test can catch it, and `talkback`, `nvda`, `jaws` and
# `voiceover-mac` do the same for those readers. `patient` is for real listeners. `auto` takes the style's own, and
# `patient` for `aria`.
policy: auto

# One of those that `utter voices` lists.
voice: default

# Words a minute, from 80 to 900, and volume, from 0 to 200. `auto` takes the voice's.
rate: auto
volume: auto

# An ALSA device, as `aplay -L` names them.
device: default

# Where the daemon listens. `auto` is $XDG_RUNTIME_DIR/utter.sock, or else a private folder in the temporary folder.
socket: auto

# Who may connect, as octal permissions.
socketMode: "0600"

# Where the daemon also serves Speech Dispatcher's clients, such as Orca: a path, `auto` for where they look by
# themselves, or `off`.
ssip: "off"

# Whether the daemon's log quotes what it says. Private text is redacted even so, and SSIP is never quoted.
logSpeech: false

# Your own pronunciations, by language. They overrule everything else.
#
#   lexicon:
#     en:
#       - {word: nginx, say: engine x}
#       - {pattern: 'SKU-(\d+)', say: 'item $1'}
#       - {word: Siobhan, phonemes: "SI2v'O:n"}
lexicon: {}

# What snapshots leave out because it changes from run to run: time, date, money, number, code, or a pattern.
#
#   mask: [time, money, {pattern: 'build \w+'}]
mask: []

# Read only what is inside this part of each screen: an id, a label, or a role such as main. With auto, all of it.
within: auto

# Elements that snapshots leave out, with all that is inside them. Nor does it fail a check or an audit if they cannot be
# read.
#
#   ignore: [{id: promo-banner}, {label: Advertisement}, {role: iframe}]
ignore: []

# The severity of an audit rule: error, warning, note or off. `utter audit --rules` lists them with their defaults.
#
#   audit: {small-target: off, vague-label: error}
audit: {}

# Other wordings of a label, which a report plays side by side. Each key is an element's label or its id.
#
#   wordings:
#     Learn more: [Learn more about delivery, Delivery options]
wordings: {}

# An event for each key of a kiosk's keypad. An attached page does not get these keys.
#
#   keys:
#     ArrowRight: {type: move, to: next}
#     "*": {type: repeat, what: message}
keys: {}
