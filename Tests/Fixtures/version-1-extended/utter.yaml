version: 1
style: [aria, nvda, jaws, voiceover-mac, voiceover, talkback]
policy: nvda
voice: natural
input: keypad
speakPrivate: false
ssip: auto
within: main
wordings:
  Sow: [Sow now, Start sowing]
audit: {skipped-heading-level: error, silent-change: note}
