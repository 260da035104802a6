/// How to read a piece of text, where the author knows better than the rules.
package enum SayAs: String, Keyword {
  case characters, code, telephone, cardinal, ordinal, date, time, duration, identifier, verbatim
}

/// How many symbols are spoken by name.
package enum Punctuation: String, Keyword {
  case none, some, all
}

/// A label, value, hint or announcement: plain text, with attributes for speech on parts of it.
package struct RichText: Equatable, Sendable, ExpressibleByStringLiteral {
  package struct Span: Equatable, Sendable {
    package var text: String
    package var sayAs: SayAs?
    package var language: String?
    /// A factor from 0 to 2, as in UIKit.
    package var pitch: Double?
    package var punctuation: Punctuation?

    package init(
      _ text: String, sayAs: SayAs? = nil, language: String? = nil, pitch: Double? = nil,
      punctuation: Punctuation? = nil
    ) {
      self.text = text
      self.sayAs = sayAs
      self.language = language
      self.pitch = pitch
      self.punctuation = punctuation
    }

    package var isPlain: Bool { sayAs == nil && language == nil && pitch == nil && punctuation == nil }
  }

  /// What stands for private text everywhere but in the listener's ear.
  package static let redaction: String = "[private]"

  package let plain: String
  /// Empty for plain text, which is nearly all text.
  package let styledSpans: [Span]
  package var isPrivate: Bool = false

  package init(_ plain: String) {
    self.plain = plain
    styledSpans = []
  }

  package init(stringLiteral plain: String) { self.init(plain) }

  package init(spans: [Span], isPrivate: Bool = false) {
    plain = spans.map(\.text).joined()
    styledSpans = spans.allSatisfy(\.isPlain) ? [] : spans
    self.isPrivate = isPrivate
  }

  /// Text without the space around it, or `nil` if that leaves nothing.
  package init?(nonBlank text: String?) {
    guard let text = text?.trimmed, !text.isEmpty else { return nil }
    self.init(text)
  }

  /// The texts with a separator between them, or `nil` if there are none. One private part makes it all private.
  package init?(joining texts: [RichText], separator: String = ", ") {
    guard !texts.isEmpty else { return nil }
    let spans = texts.map(\.spans).joined(separator: [Span(separator)])
    self.init(spans: Array(spans), isPrivate: texts.contains(where: \.isPrivate))
  }

  package var spans: [Span] { styledSpans.isEmpty ? [Span(plain)] : styledSpans }

  /// What may be shown, logged or stored.
  package var shown: String { isPrivate ? Self.redaction : plain }

  /// The same text with its secret gone for good.
  package var redacted: RichText {
    isPrivate ? RichText(spans: [Span(Self.redaction)], isPrivate: true) : self
  }

  /// Gives the attributes to each span that has none of its own.
  package func defaulting(sayAs: SayAs? = nil, language: String? = nil) -> RichText {
    guard sayAs != nil || language != nil else { return self }
    return mapSpans { span in
      span.sayAs = span.sayAs ?? sayAs
      span.language = span.language ?? language
    }
  }

  package func mapSpans(_ change: (inout Span) -> Void) -> RichText {
    var spans = spans
    for index in spans.indices { change(&spans[index]) }
    return RichText(spans: spans, isPrivate: isPrivate)
  }
}
