version: 1
words: {button: knop, heading: kop, position: "{number} van {total}"}
talkback: {switchButton: schakelaar}
aria: {adjustable: schuifregelaar}
audit: {vague: [lees meer]}

numberWords: true
decimalMark: ","
decimalPointRegions: [SR]
groupsWithSpaces: true
beforeNoun: {een: één}
beforeFeminineNoun: {een: één}
contractions: {uur nul: uur}
ordinalSuffixes: [e, de, ste]
terms: {
  minus: "min {amount}", decimal: "{whole} komma {fraction}", range: tot, percent: "{amount} procent",
  counter: "{index} van {count}", amountAndMinor: "{amount} en {minor}", dayMonth: "{day} {month}",
  withYear: "{date} {year}", clock: "{hour} uur {minute}", clockWhole: "{hour} uur", durationParts: "{first} en {last}",
  repeated: "{count} {name}",
}
cues: {code: [-code], duration: [duur], article: [op]}
monthFirstRegions: []
months: [januari jan, februari feb, maart mrt, april apr, mei, juni, juli, augustus aug, september, oktober, november, december]
weekdays: [maandag ma, dinsdag di, woensdag wo, donderdag do, vrijdag vr, zaterdag za, zondag zo]
days: {1: de eerste}
afterArticle: {"de eerste ": "de eerste van "}
ordinalDays: false
threePartsAsClock: true
hourMark: u
currencies: {€ EUR: [euro, cent]}
magnitudes: {mln: miljoen}
units: {kg: kilo, km: kilometer}
timeUnits: {s: seconde/seconden/f, min: minuut/minuten/f, h: uur}
abbreviations: {bijv.: bijvoorbeeld}
keys: {⌘ cmd: commando}
operators: {"<= ≤": ten hoogste}
symbols: {"&": en, "• ●": stip/stippen}
punctuation: {"?": vraagteken}
unicodeNames: false
emoji: {👍: duim omhoog}
letters: {a: aa}
lexicon: [{word: tram, say: trem}]
