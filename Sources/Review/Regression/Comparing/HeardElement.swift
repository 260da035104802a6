import Phrasing
import ScreenReader
import SpokenText
import Support
import UITree

/// A snapshot's line as the element that it speaks of: what it is called, what it is, and where.
struct HeardElement: Sendable {
  /// What stays the same when the elements around it come and go.
  struct Identity: Hashable {
    let kind: SpeechKind?
    let phrases: [String]
  }

  /// What only the tree can tell, and so is known only of a fresh screen.
  struct Facts {
    /// Its label, which some readers say at a step of its own.
    var name: String?
    /// These two are given as the line has them, if it does.
    var label: String?
    var value: String?
    var cell: TableCell?
  }

  struct TableCell {
    /// Its first stop.
    let table: Int
    let row: Int
    let column: Int
    let size: (rows: Int, columns: Int)
  }

  private static let longestName = 60

  let line: StoredLine
  let facts: Facts?
  /// The author's phrases.
  private(set) var words: [String] = []
  private(set) var roles: [String] = []
  private(set) var states: [String] = []
  private(set) var places: [String] = []

  /// `containers` are the labels of groups, which an element is given only for being the first in one.
  init(_ line: StoredLine, facts: Facts?, reader: ReaderPhrases?, containers: Set<String>) {
    self.line = line
    self.facts = facts
    for (text, sense) in reader?.phrases(in: line.text) ?? [(line.text, nil)] {
      switch sense {
      case .role: roles.append(text)
      case .state: states.append(text)
      case .place: places.append(text)
      case nil: words.append(text)
      }
    }
    if words.count > 1, let first = words.first, containers.contains(first) { places.append(words.removeFirst()) }
  }

  var identity: Identity {
    let phrases = words + roles
    return Identity(kind: line.kind, phrases: phrases.isEmpty ? placesWithoutNumbers + states : phrases)
  }

  var placesWithoutNumbers: [String] { places.map { $0.filter { !$0.isNumber } } }

  /// What a summary calls it.
  var name: String {
    let own = facts?.label ?? (words.isEmpty ? line.text : words.joined(separator: ", "))
    let kind = line.kind.flatMap { $0 == .focus ? nil : $0.name + " " } ?? ""
    return kind + Self.quoted(own)
  }

  /// One word needs no marks.
  static func quoted(_ text: String) -> String {
    let clipped = text.count > longestName ? String(text.prefix(longestName)).trimmed + "…" : text
    return clipped.contains(" ") ? "\"\(clipped)\"" : clipped
  }
}

extension HeardElement.Facts {
  /// `nil` for a step at the edge of a group.
  init?(at step: Step, on screen: Screen, heardAs text: String) {
    guard !step.kind.isAtGroup else { return nil }
    let node = screen.stops[step.stop].node
    let asHeard = { (own: RichText?) in (own?.shown.revealingInvisibles).flatMap { text.contains($0) ? $0 : nil } }
    (name, label, value) = (node.label?.shown, asHeard(node.label), asHeard(node.value))
    guard let row = node.cell?.row, let column = node.cell?.column,
      let table = screen.groups(around: step.stop).last(where: \.isTable)
    else { return }
    cell = HeardElement.TableCell(
      table: table.stops.lowerBound, row: row, column: column, size: (table.rowCount, table.columnCount))
  }
}
