import Documents
import Regression
import Support

/// What a test asks of `attach` about the page, or about all that has been said. docs/attach.md describes each key.
package struct Question: Sendable {
  package enum Kind: String, Keyword {
    case snapshot, check, audit, quiet, moveTo
  }

  package enum Subject: String, Keyword {
    case screen, flow
  }

  package enum Key: String, Keyword {
    case type, tag, of, file, folder, titles, formerly, update, within, pointed, waitFor, timeout, retry, quiet
  }

  private static let defaultTimeoutMilliseconds: Double = 20_000
  private static let defaultQuietMilliseconds: Double = 500
  private static let mostMilliseconds: Double = 3_600_000

  let kind: Kind
  let subject: Subject
  let check: Check?
  /// The snapshot's own name, if a test has given one.
  let name: String?
  let updates: Bool
  let within: String?
  /// Whether the question is about the element that a test has pointed at.
  let isOfPointed: Bool
  let awaitedText: String?
  /// How long the page has to become ready, or quiet.
  let timeout: Duration
  /// For how long a screen that fails is read again.
  let retry: Duration
  let quiet: Duration

  /// `nil` for any other line, which is an event. A key that is not known is an error, since it could change a verdict.
  init?(_ json: JSON) throws {
    guard let kind = json["type"]?.string.flatMap({ Kind(loosely: $0) }) else { return nil }
    let fields = try Fields<Key>(strictly: json, of: kind.name)
    let time = { (key: Key, usual: Double) in
      Duration.milliseconds(try fields.number(key, in: 0...Self.mostMilliseconds) ?? usual)
    }
    self.kind = kind
    subject = try fields.keyword(.of) ?? .screen
    check = kind == .check ? try Check(of: subject, fields) : nil
    name = try fields.strings(.titles).last
    updates = try kind == .check && fields.bool(.update) == true
    (within, awaitedText) = (try fields.string(.within), try fields.string(.waitFor))
    isOfPointed = try kind == .moveTo || fields.bool(.pointed) == true
    (retry, quiet) = (try time(.retry, 0), try time(.quiet, Self.defaultQuietMilliseconds))
    timeout = try time(.timeout, max(Self.defaultTimeoutMilliseconds, retry / .milliseconds(1)))
    if subject == .flow, within != nil || awaitedText != nil || isOfPointed {
      throw Diagnostic("\"within\" and \"waitFor\" are for a screen, and not for a flow", remedy: "remove them")
    }
  }
}

extension Check {
  fileprivate init(of subject: Question.Subject, _ fields: Fields<Question.Key>) throws {
    let titles = try fields.strings(.titles)
    let file =
      titles.isEmpty
      ? try fields.required(.file).asString("file")
      : try fields.required(.folder).asString("folder").appendingPath(Snapshot.fileName(ofTest: titles))
    self.init(input: subject.name, snapshot: file)
    formerSnapshot = try fields.string(.formerly)
  }
}
