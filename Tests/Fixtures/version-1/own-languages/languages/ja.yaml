version: 1
words: {button: ボタン, comma: 、}
numberWords: true
separatesWords: false
codeDigits: {0: ゼロ}
terms: {
  pause: 、, range: から, ratio: 対, counter: "{count}中{index}", percent: "{amount}パーセント",
  clock: "{hours}{minute}分", clockWhole: "{hours}", clockHour: 時, clockSeconds: "{time}{seconds}",
  durationParts: "{first}{last}",
}
cues: {code: [コード]}
currencies: {¥ 円: [円]}
timeUnits: {s: 秒, min: 分, h: 時間}
