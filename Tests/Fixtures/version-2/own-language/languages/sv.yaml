version: 1
numberWords: true
terms: {decimal: "{whole} komma {fraction}"}
decimalPairs: true
namesAsNumbers: false
phonePairs: true
compoundParts: [hundra, tusen]
eras: {f.kr.: före Kristus}
keyNames: {enter: retur}
