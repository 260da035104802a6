import Documents
import Support

/// What a test asks of `attach` about the page, or about all that has been said. docs/attach.md describes each key.
package struct Question: Sendable {
  package enum Kind: String, Keyword {
    case snapshot, check, audit
  }

  package enum Subject: String, Keyword {
    case screen, flow
  }

  package enum Key: String, Keyword {
    case type, tag, of, file, update, within, waitFor, timeout
  }

  private static let usualTimeout: Double = 20_000
  private static let longestTimeout: Double = 3_600_000

  let kind: Kind
  let subject: Subject
  /// For a check: the snapshot.
  let file: String?
  let updates: Bool
  let within: String?
  let awaitedText: String?
  /// How long the page has to become ready.
  let timeout: Duration

  /// `nil` for any other line, which is an event. A key that is not known is an error, since it could change a verdict.
  init?(_ json: JSON) throws {
    guard let kind = json["type"]?.string.flatMap({ Kind(loosely: $0) }) else { return nil }
    let fields = try Fields<Key>(strictly: json, of: kind.name)
    self.kind = kind
    subject = try fields.keyword(.of) ?? .screen
    file = kind == .check ? try fields.required(.file).asString(Key.file.name) : nil
    updates = try fields.bool(.update) ?? false
    (within, awaitedText) = (try fields.string(.within), try fields.string(.waitFor))
    timeout = .milliseconds(try fields.number(.timeout, in: 0...Self.longestTimeout) ?? Self.usualTimeout)
    guard subject == .screen || (within ?? awaitedText) == nil else {
      throw Diagnostic("\"within\" and \"waitFor\" are for a screen, and not for a flow", remedy: "remove them")
    }
  }
}
