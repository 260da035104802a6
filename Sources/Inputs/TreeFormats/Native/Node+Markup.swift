import Documents
import SpokenText
import Support
import UITree

/// A node's `markup` key, which holds what only a page tells.
extension Node {
  package enum MarkupKey: String, Keyword {
    case caption, marker, pieces, popup, control, features, range, items, takesTab, level, set, nameSource, relations
    case shortcut, rows, columns, padding, wraps, brokenReferences
  }

  private enum Control: String, Keyword {
    case select, datalist, summary, color, date, time, dateTime

    var role: Role {
      switch self {
      case .select: .select
      case .datalist: .datalist
      case .summary: .summary
      case .color: .colorPicker
      case .date: .datePicker
      case .time: .timePicker
      case .dateTime: .dateTimePicker
      }
    }
  }

  private static let namedByContent = "namedByContent"

  mutating func readMarkup(_ json: JSON, warnings: inout [Diagnostic]) throws {
    let fields = try Fields<MarkupKey>(json, of: "markup")
    warnings.note(fields.complaints)
    drawn.caption = try fields[.caption].flatMap { try RichText($0, key: MarkupKey.caption.name, warnings: &warnings) }
    drawn.marker = try fields[.marker].flatMap { try RichText($0, key: MarkupKey.marker.name, warnings: &warnings) }
    drawn.pieces =
      try fields[.pieces]?.asList.compactMap { try RichText($0, key: MarkupKey.pieces.name, warnings: &warnings) } ?? []
    popup = try fields.keyword(.popup)
    if let control: Control = try fields.keyword(.control) { addRole(control.role) }
    nameSource = try fields.keyword(.nameSource)
    for feature in fields[.features]?.asList ?? [] { try read(feature: feature) }
    range = try fields[.range].map(Self.range)
    itemCount = try fields.integer(.items, in: 0...Limits.magnitude)
    takesTab = try fields.bool(.takesTab)
    level = try fields.integer(.level, in: 1...Limits.magnitude)
    setName = try fields.string(.set)
    shortcut = try fields.string(.shortcut)
    brokenReferences = try fields.strings(.brokenReferences)
    let counts = 1...Limits.magnitude
    declaredSize = DeclaredSize(
      rows: try fields.integer(.rows, in: counts), columns: try fields.integer(.columns, in: counts))
    if !isSecure {
      drawn.padding = try fields[.padding].map(Self.padding) ?? Padding()
      drawn.wraps = try fields[.wraps].map(Self.wraps) ?? []
    }
    guard let related = try fields[.relations].map({ try Fields<Relation>($0, of: "relations") }) else { return }
    warnings.note(related.complaints)
    for relation in related.keys {
      relations[relation] = try related[relation]?.asList.map { try NodeID(json: $0, key: relation.name) } ?? []
    }
  }

  func markup(writing write: (RichText) -> JSON) -> JSON? {
    let related = Relation.allCases.compactMap { relation in
      JSON.list(relations[relation].map(\.json)).map { JSON.Member(relation.name, $0) }
    }
    let control = Control.allCases.first { roles[$0.role] && (flow == nil || role != $0.role) }
    let json: JSON = [
      "caption": drawn.caption.map(write), "marker": drawn.marker.map(write), "pieces": .list(drawn.pieces.map(write)),
      "popup": .keyword(popup), "control": .keyword(control),
      "features": .list(states.intersection(.details).members.map(JSON.keyword)),
      "range": .list([.number(range?.lowerBound), .number(range?.upperBound)]), "items": .integer(itemCount),
      "takesTab": .bool(takesTab), "level": .integer(level), "set": .string(setName),
      "nameSource": .keyword(nameSource), "shortcut": .string(shortcut), "rows": .integer(declaredSize.rows),
      "columns": .integer(declaredSize.columns), "wraps": .list(drawn.wraps.map(JSON.integer)),
      "padding": drawn.padding == Padding()
        ? nil : .list([.string(drawn.padding.leading), .string(drawn.padding.trailing)]),
      "brokenReferences": .list(brokenReferences.map(JSON.string)),
      "relations": related.isEmpty ? nil : JSON(.object(related)),
    ]
    return json.members?.isEmpty == true ? nil : json
  }

  private mutating func read(feature json: JSON) throws {
    let name = try json.asString("feature")
    if let state = State(loosely: name), States.details[state] {
      states[state] = true
    } else if name.foldedKeyword == Self.namedByContent.foldedKeyword {
      nameSource = .contents
    } else {
      throw Diagnostic.unknown(
        "feature", name, among: States.details.members.map(\.name) + [Self.namedByContent], line: json.line)
    }
  }

  private static func wraps(_ json: JSON) throws -> [Int] {
    guard let offsets = json.array else { throw json.mismatch(MarkupKey.wraps.name, expected: "a list of offsets") }
    return try offsets.map { try $0.asInteger(MarkupKey.wraps.name, in: 1...Limits.magnitude) }
  }

  private static func padding(_ json: JSON) throws -> Padding {
    let ends = try json.asList.map { try $0.asString(MarkupKey.padding.name) }
    guard ends.count == 2 else { throw json.mismatch(MarkupKey.padding.name, expected: "[before, after]") }
    return Padding(leading: ends[0], trailing: ends[1])
  }

  private static func range(_ json: JSON) throws -> ClosedRange<Double> {
    let ends = try json.asList.map { try $0.asNumber(MarkupKey.range.name) }
    guard ends.count == 2, ends[0] < ends[1] else {
      throw json.mismatch(MarkupKey.range.name, expected: "[least, greatest]")
    }
    return ends[0]...ends[1]
  }
}

extension NodeID {
  package init(json: JSON, key: String) throws { self.init(try json.asInteger(key, in: Self.chosenNumbers)) }

  /// Only an identity that a source chose is written.
  package var json: JSON? { Self.chosenNumbers.contains(number) ? .integer(number) : nil }
}
