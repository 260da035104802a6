import Documents
import Phrasing
import Support

/// One thing that happened to a screen or a flow, however many lines of its snapshot that touches.
package struct Change: Sendable {
  /// The gravest first.
  package enum Kind: String, Keyword {
    case lostLabel, removed, outcome, role, actions, label, value, state, content, rotors, text, place, moved, added
    case hint, speech, styles
    /// The counts and places that other changes have shifted.
    case position

    package var gravity: Int { Self.allCases.count - (Self.allCases.firstIndex(of: self) ?? 0) }
  }

  /// One line as it was and as it is. One that came or went has only one side.
  package struct Edit: Sendable {
    package let before: StoredLine?
    package let after: StoredLine?
  }

  package let kind: Kind
  /// "column Email removed (6 cells)".
  package let summary: String
  package internal(set) var edits: [Edit]
  /// The styles that have the change, unless all of them do.
  package internal(set) var styles: [Style] = []
  /// Identifies the change across styles.
  let topic: [String]

  init(_ kind: Kind, _ summary: String, _ edits: [Edit], about subject: String? = nil) {
    topic = [kind.name, subject ?? summary]
    self.kind = kind
    self.summary = summary
    self.edits = edits
  }

  package var editsOfFirstStyle: [Edit] { edits.filter { $0.line?.style == edits.first?.line?.style } }

  /// Where the change starts: in the new snapshot, or for what has gone in the old.
  package var line: Int? { edits.first?.line?.number }

  package var headline: String {
    styles.isEmpty ? summary : "\(summary) [\(styles.map(\.name).joined(separator: ", "))]"
  }

  /// The first edit's words, where they add to the summary.
  package var detail: [WordRun] {
    guard let edit = edits.first, edit.isRewording || editsOfFirstStyle.count == 1, kind != .outcome else { return [] }
    let (before, after) = (edit.before.map(field) ?? "", edit.after.map(field) ?? "")
    let isAllInSummary = !edit.isRewording && summary.contains(before + after)
    return isAllInSummary || before == after ? [] : WordRun.runs(from: before, to: after)
  }

  /// The part of a line that the change is about. The words as spoken are given only where they alone changed.
  package func field(of line: StoredLine) -> String {
    switch kind {
    case .hint: line.hint ?? ""
    case .speech: isInSpokenHint ? line.spokenHint ?? "" : line.spoken
    case .actions, .content, .rotors: Snapshot.Line.Field(rawValue: kind.name).flatMap { line.rotorItems[$0] } ?? ""
    default: line.text
    }
  }

  package var json: JSON {
    [
      "kind": .keyword(kind), "summary": .string(summary), "styles": .list(styles.map { .keyword($0) }),
      "lines": .list(edits.map { ["before": $0.before?.json, "after": $0.after?.json] }),
    ]
  }

  /// Whether the change is heard in the hint.
  package var isInHint: Bool { kind == .hint || (kind == .speech && isInSpokenHint) }

  private var isInSpokenHint: Bool { edits.first.map { $0.before?.spoken == $0.after?.spoken } ?? false }
}

extension Change.Edit {
  init(from old: HeardElement?, to new: HeardElement?) { self.init(before: old?.line, after: new?.line) }

  var line: StoredLine? { after ?? before }
  var isRewording: Bool { before != nil && after != nil }
}

extension StoredLine {
  fileprivate var json: JSON {
    [
      "line": .integer(number), "style": .keyword(style), "kind": .keyword(kind), "text": .string(text),
      "spoken": .string(spoken), "hint": .string(hint), "spokenHint": .string(spokenHint), "outcome": .string(outcome),
      "key": .string(key), "actions": .string(rotorItems[.actions]), "content": .string(rotorItems[.content]),
      "rotors": .string(rotorItems[.rotors]),
    ]
  }
}
