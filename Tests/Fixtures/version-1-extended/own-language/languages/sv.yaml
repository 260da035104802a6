version: 1
words: {button: knapp, hiddenText: dold text}
nvda: {button: tryckknapp}
decimalMark: ","
groupsWithSpaces: true
numberWords: true
numberForms: {plain: plain}
numberRules:
  plain: {0: noll, 1: ett, 2: två, 3: tre, 4: många}
plurals: {one: "n = 1", few: "n = 2..3"}
terms: {decimal: "{whole} komma {fraction}"}
units: {sp: {one: spade, few: spadar, other: spadtag}}
regions:
  FI: {units: {sp: skopa/skopor}}
