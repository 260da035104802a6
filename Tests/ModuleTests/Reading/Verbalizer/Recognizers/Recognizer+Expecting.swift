import SpokenText
import Testing

@testable import Verbalizer

/// Each case is a text and its words. The whole verbalizer reads it, so the recognizers' order is tested too.
extension Recognizer {
  func expectToRead(
    _ cases: KeyValuePairs<String, String>, under label: String? = nil, in language: String = "en-US",
    at place: SourceLocation = #_sourceLocation
  ) throws {
    for (text, words) in cases {
      let said = try spoken(text, label: label, language: language)
      #expect(said == words, sourceLocation: place)
      #expect(try takers(of: text, under: label, in: language).contains(name), "\(text)", sourceLocation: place)
    }
  }

  func expectToLeave(
    _ cases: KeyValuePairs<String, String>, under label: String? = nil, in language: String = "en-US",
    at place: SourceLocation = #_sourceLocation
  ) throws {
    for (text, words) in cases {
      let said = try spoken(text, label: label, language: language)
      #expect(said == words, sourceLocation: place)
      #expect(try !takers(of: text, under: label, in: language).contains(name), "\(text)", sourceLocation: place)
    }
  }

  private func takers(of text: String, under label: String?, in language: String) throws -> [String] {
    try options().composer.verbalizer.matches(in: RichText(text), label: label.map { RichText($0) }, language: language)
      .map(\.rule)
  }
}
