version: 1
style: [aria, nvda, jaws, orca]
policy: auto
punctuation: most
ignore: [{role: iframe}]
audit: {keyboard-trap: warning, silenced-alert: note}
keys:
  F6: {type: move, to: next, by: heading}
