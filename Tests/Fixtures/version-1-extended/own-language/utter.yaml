language: sv
style: [nvda, voiceover]
