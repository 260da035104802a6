# The snapshots of this folder hold what each of these readers says.
style: [nvda, voiceover]
