import Phrasing
import ScreenReader
import Support
import Voicing

/// A snapshot's line as the element that it speaks of: what it is called, what it is, and where.
struct HeardElement: Sendable {
  /// What stays the same when the elements around it come and go.
  struct Identity: Hashable {
    let kind: SpeechKind?
    let phrases: [String]
  }

  /// What is known of the fresh screen's words, by which both sides' lines are taken apart.
  struct Glossary {
    let reader: ReaderPhrases?
    /// The labels of groups, which an element is given only for being the first in one.
    let containers: Set<String>
    let columnHeaders: Set<String>
  }

  private static let longestName = 60

  let line: StoredLine
  let facts: TreeFacts?
  /// The author's phrases.
  private(set) var words: [String] = []
  /// The same, without the header of its column.
  private(set) var ownWords: [String] = []
  private(set) var container: String?
  private(set) var roles: [String] = []
  private(set) var states: [String] = []
  /// With `container`.
  private(set) var places: [String] = []
  private(set) var hasCoordinate = false

  init(_ line: StoredLine, facts: TreeFacts?, glossary: Glossary) {
    self.line = line
    self.facts = facts
    for (text, field) in glossary.reader?.phrases(in: line.text) ?? [(line.text, nil)] {
      switch field {
      case .role: roles.append(text)
      case .state: states.append(text)
      case .place, .coordinate: places.append(text)
      case .label, .value, .text, .hint, nil: words.append(text)
      }
      if field == .coordinate { hasCoordinate = true }
    }
    // Some readers say it before the element, and others after.
    if words.count > 1, let index = words.firstIndex(where: glossary.containers.contains) {
      container = words[index]
      places.append(words.remove(at: index))
    }
    let withoutHeaders = words.filter { !glossary.columnHeaders.contains($0) }
    ownWords = withoutHeaders.isEmpty ? words : withoutHeaders
  }

  var identity: Identity {
    let phrases = words + roles
    return Identity(kind: line.kind, phrases: phrases.isEmpty ? placesWithoutNumbers + states : phrases)
  }

  var isNamelessControl: Bool { words.isEmpty && !roles.isEmpty }
  var placesWithoutNumbers: [String] { places.map { $0.filter { !$0.isNumber } } }

  /// What a summary calls it.
  var name: String {
    let own = facts?.label ?? (words.isEmpty ? line.text : ownWords.joined(separator: ", "))
    let kind = line.kind.flatMap { $0 == .focus ? nil : $0.name + " " } ?? ""
    return kind + Self.quoted(own)
  }

  /// One word needs no marks.
  static func quoted(_ text: String) -> String {
    let clipped = text.count > longestName ? String(text.prefix(longestName)).trimmed + "…" : text
    return clipped.contains(" ") ? "\"\(clipped)\"" : clipped
  }
}
