import Phrasing
import ScreenReader
import Support
import Voicing

/// A line of a snapshot, taken apart again. Its fields keep their escapes.
package struct StoredLine: Equatable, Sendable {
  static let separator = " | "

  /// As in the file, where the first line gives the version.
  package let number: Int
  package private(set) var style: Style?
  package private(set) var kind: SpeechKind?
  package private(set) var text: String
  package private(set) var spoken: String
  package private(set) var hint: String?
  package private(set) var spokenHint: String?
  package let outcome: String?
  /// In a catalogue: which string it is.
  package let key: String?
  private(set) var rotorItems: [Snapshot.Line.Field: String] = [:]

  /// `isStyled` is for a snapshot that holds several styles.
  package init(_ line: String, number: Int, isStyled: Bool) {
    var fields = line.split(separator: Self.separator).map(String.init)[...]
    func take(_ name: Snapshot.Line.Field) -> String? {
      fields.first?.hasPrefix(name.prefix) == true ? String(fields.removeFirst().dropFirst(name.prefix.count)) : nil
    }
    self.number = number
    if isStyled, fields.count > 1, let named = fields.first.flatMap(Style.init(name:)) {
      style = named
      fields.removeFirst()
    }
    let first = fields.popFirst() ?? ""
    let ownSpoken = take(.spoken)
    hint = take(.hint)
    spokenHint = take(.spokenHint) ?? hint
    key = take(.key)
    for field in Snapshot.Line.Field.ofRotors { rotorItems[field] = take(field) }
    outcome = fields.isEmpty ? nil : fields.joined(separator: Self.separator)
    // Only a flow's lines have an outcome. On a screen, any other kind than a title is the start of a label.
    kind = (key != nil ? [] : outcome == nil ? [.title] : SpeechKind.allCases).first { first.hasPrefix($0.prefix) }
    text = String(first.dropFirst(kind?.prefix.count ?? 0))
    spoken = ownSpoken ?? text
  }

  var texts: [String] { [text, spoken, hint, spokenHint].compactMap(\.self) + rotorItems.values }

  func changingTexts(_ change: (String) -> String) -> StoredLine {
    var line = self
    (line.text, line.spoken) = (change(text), change(spoken))
    (line.hint, line.spokenHint) = (hint.map(change), spokenHint.map(change))
    line.rotorItems = rotorItems.mapValues(change)
    return line
  }

  /// The language of a catalogue's string, which ends its key.
  package var language: String? { key?.firstMatch(of: /\s\(([\w-]+)\)$/).map { String($0.1) } }

  /// A field without its escapes, for playing a snapshot of which only the text is left.
  package static func words(in field: String) -> String {
    String(field.replacing(/\\u\{\w+\}|\\[nt]/, with: " ").replacing(/\\(.)/) { $0.1 })
  }
}

extension SpeechKind {
  var prefix: String { name + ": " }
}
