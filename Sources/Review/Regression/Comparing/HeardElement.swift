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
  /// Every phrase of the line, in order.
  private var phrases: [String] = []
  /// The author's phrases.
  private(set) var words: [String] = []
  /// The same, without the header of its column.
  private(set) var ownWords: [String] = []
  private(set) var container: String?
  private(set) var roles: [String] = []
  private(set) var states: [String] = []
  /// The phrases about position, and `container`.
  private(set) var places: [String] = []
  private(set) var hasCoordinate = false

  init(_ line: StoredLine, facts: TreeFacts?, glossary: Glossary) {
    self.line = line
    self.facts = facts
    for (text, field) in (line.key == nil ? glossary.reader : nil)?.phrases(in: line.text) ?? [(line.text, nil)] {
      phrases.append(text)
      switch field {
      case .role: roles.append(text)
      case .state: states.append(text)
      case .place, .coordinate: places.append(text)
      case .label, .value, .text, .hint, nil: words.append(text)
      }
      if field == .coordinate { hasCoordinate = true }
    }
    // Some readers say a container's label before the element, and others after.
    if words.count > 1, let index = words.firstIndex(where: glossary.containers.contains) {
      container = words[index]
      places.append(words.remove(at: index))
    }
    let withoutHeaders = words.filter { !glossary.columnHeaders.contains($0) }
    ownWords = withoutHeaders.isEmpty ? words : withoutHeaders
  }

  var identity: Identity {
    let phrases = line.key.map { [$0] } ?? words + roles
    return Identity(kind: line.kind, phrases: phrases.isEmpty ? placesWithoutNumbers + states : phrases)
  }

  var isNamelessControl: Bool { words.isEmpty && !roles.isEmpty }
  var placesWithoutNumbers: [String] { places.map { $0.filter { !$0.isNumber } } }

  /// What a summary calls the element.
  var name: String {
    let own = line.key ?? facts?.label ?? (words.isEmpty ? line.text : ownWords.joined(separator: ", "))
    let kind = line.kind.flatMap { $0 == .focus ? nil : $0.name + " " } ?? ""
    return kind + Self.quoted(own)
  }

  /// A label can be one of the reader's own terms, as "search" is. It is told by its place: the element has no label
  /// now, and the one phrase that it has lost stood where its reader puts a label.
  func termThatWasLabel(of fresh: HeardElement) -> String? {
    guard let facts = fresh.facts, !facts.isAtGroup, facts.name == nil, words == fresh.words else { return nil }
    var (lost, gained) = (Array(phrases.indices), [String]())
    for phrase in fresh.phrases {
      // Of a label "button" and the role of that name, the one in the role's place is kept.
      let alike = lost.indices.filter { phrases[lost[$0]] == phrase }
      if let kept = facts.putsRoleFirst ? alike.first : alike.last {
        lost.remove(at: kept)
      } else {
        gained.append(phrase)
      }
    }
    guard lost.count == 1, let index = lost.first, !fresh.roles.isEmpty else { return nil }
    // TalkBack says "unlabelled" as if it were a state.
    let gainsOnlyThat = gained.allSatisfy(fresh.states.contains) && (gained.isEmpty || !states.contains(phrases[index]))
    let precedesRole = index == 0 || phrases.dropFirst(index + 1).first.map(fresh.roles.contains) == true
    let isInPlace = facts.putsRoleFirst ? index == phrases.count - 1 : precedesRole
    return gainsOnlyThat && isInPlace ? phrases[index] : nil
  }

  /// Clips a name, and quotes it if it has several words.
  static func quoted(_ text: String) -> String {
    let clipped = text.count > longestName ? String(text.prefix(longestName)).trimmed + "…" : text
    return clipped.contains(" ") ? "\"\(clipped)\"" : clipped
  }
}
