import Documents
import LibC
import SpokenText
import Support
import UITree

extension RichText {
  private enum SpanKey: String, Keyword {
    case text, sayAs, language, pitch, punctuation
  }

  /// Reads a string, a number, a Boolean, or a list of strings and spans. Blank text is `nil`.
  package init?(_ value: JSON, key: String, warnings: inout [Diagnostic]) throws {
    switch value.content {
    case .null:
      return nil
    case .bool(let flag):
      self.init(flag ? "1" : "0")
    case .string, .number:
      self.init(nonBlank: try value.asString(key))
    case .array, .object:
      self.init(spans: try value.asList.map { try Self.span($0, key: key, warnings: &warnings) })
      guard try !JSON(.string(shown), line: value.line).asString(key).trimmed.isEmpty else { return nil }
    }
  }

  /// The text as it may be stored: redacted if it is private.
  package var json: JSON { isPrivate ? JSON(.string(shown)) : unwrappedJSON }

  /// The text itself, private or not.
  package var unwrappedJSON: JSON {
    guard isStyled else { return JSON(.string(unwrapped)) }
    let spans = unwrappedSpans.map { span -> JSON in
      guard !span.isPlain else { return JSON(.string(span.text)) }
      return [
        "text": .string(span.text), "sayAs": .keyword(span.sayAs), "language": .string(span.language),
        "pitch": .number(span.prosody.pitch), "punctuation": .keyword(span.punctuation),
      ]
    }
    return JSON(.array(spans))
  }

  private static func span(_ value: JSON, key: String, warnings: inout [Diagnostic]) throws -> Span {
    guard value.members != nil else { return Span(try value.asString(key)) }
    // A warning would let the text through.
    guard value.members?.allSatisfy({ Secrecy(meantBy: $0).isEmpty }) == true else {
      throw Diagnostic(
        "a span cannot be private or secure", remedy: "put \"private\" on its node or its event", line: value.line)
    }
    let fields = try Fields<SpanKey>(value, of: "a span")
    warnings.note(fields.complaints)
    // UIKit's attribute is a Boolean: all or none.
    let punctuation =
      try fields[.punctuation]?.bool.map { $0 ? Punctuation.all : .none } ?? fields.keyword(.punctuation)
    let language = try fields[.language]?.asLanguageTag { warnings.note($0) }
    return Span(
      try fields.required(.text).asString("text"), sayAs: try fields.keyword(.sayAs),
      language: language, pitch: try fields.number(.pitch, in: Prosody.pitches),
      punctuation: punctuation)
  }
}

extension JSON {
  /// A BCP 47 tag. The underscore of `en_US` is accepted. One of no known language can still name a user's file.
  package func asLanguageTag(warn: (Diagnostic) -> Void) throws -> String {
    guard let tag = LanguageTag.wellFormed(try asString("language")) else {
      throw Diagnostic("\"language\" is not a language tag", remedy: "write one such as en-US, zh or de", line: line)
    }
    if !LanguageTag(tag).isKnown {
      warn(
        Diagnostic(
          "unknown language", quoting: LanguageTag(tag).base, remedy: "write its code, as in de, ja or pt-BR",
          line: line
        ).harmless)
    }
    return tag
  }
}

extension LanguageTag {
  /// The known language codes, each with a space on both sides.
  private static let codes = String(builtInFiles["Config/cldr/language-codes.txt", default: ""].drop { $0 != "|" })

  /// Whether its language's code is one that tags use, or is kept for private use. German's is "de", and never "deu".
  package var isKnown: Bool { isForPrivateUse || strstr(Self.codes, " \(base) ") != nil }
}
