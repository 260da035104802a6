version: 1
language: en-GB
voice: porch
policy: talkback
punctuation: some
lexicon:
  en:
    - {word: nginx, say: engine x}
    - {pattern: 'SKU-(\d+)', say: 'item $1'}
mask: [time, {pattern: 'build \w+'}]
ignore: [{id: advert}]
audit: {missing-label: error, untitled-screen: off}
