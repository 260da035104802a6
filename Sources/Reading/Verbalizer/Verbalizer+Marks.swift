import SpokenText
import Support

/// Where a mark in a text comes in the words for it. A place in words is the count of letters and digits before it,
/// which no change of spacing moves.
extension Verbalizer {
  package func places(ofMarksIn marked: MarkedText, language: String) -> [Int] {
    let written = marked.spans.flatMap(\.text.utf8)
    let found = matches(in: marked.text, language: language)
    var values = ArraySlice(found.map { (range: $0.range, letters: $0.words.letterCount) })
    var (offset, place) = (0, 0)
    func passUnchangedText(upTo end: Int) {
      guard end > offset else { return }
      place += String(decoding: written[offset..<end], as: UTF8.self).letterCount
      offset = end
    }

    return marked.marks.map { mark in
      while let value = values.first, value.range.lowerBound < mark {
        passUnchangedText(upTo: value.range.lowerBound)
        // A mark inside a value, as between the halves of a code, is as far through its words.
        guard value.range.upperBound <= mark else {
          return place + value.letters * (mark - value.range.lowerBound) / value.range.count
        }
        (offset, place) = (value.range.upperBound, place + value.letters)
        values.removeFirst()
      }
      passUnchangedText(upTo: mark)
      return place
    }
  }
}

extension String {
  var letterCount: Int { unicodeScalars.count(where: \.isLetterOrDigit) }
}
