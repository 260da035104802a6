import Documents
import SpokenText
import Support
import UITree

/// A node's `markup` key. The audit's facts are keys of the node itself.
extension Markup {
  package enum Key: String, Keyword {
    case caption, marker, pieces, popup, control, features, range, items, takesTab
  }

  mutating func read(_ json: JSON, warnings: inout [Diagnostic]) throws {
    let fields = try Fields<Key>(json, of: "markup")
    warnings.note(fields.complaints)
    caption = try fields[.caption].flatMap { try RichText($0, key: Key.caption.name, warnings: &warnings) }
    marker = try fields[.marker].flatMap { try RichText($0, key: Key.marker.name, warnings: &warnings) }
    pieces =
      try fields[.pieces]?.asList.compactMap { try RichText($0, key: Key.pieces.name, warnings: &warnings) } ?? []
    popup = try fields.keyword(.popup)
    control = try fields.keyword(.control)
    for feature in fields[.features]?.asList ?? [] { features[try feature.asKeyword("feature")] = true }
    range = try fields[.range].map(Self.range)
    itemCount = try fields.integer(.items, in: 0...Limits.magnitude)
    takesTab = try fields.bool(.takesTab)
  }

  func json(writing write: (RichText) -> JSON) -> JSON? {
    guard self != Markup() else { return nil }
    let json: JSON = [
      "caption": caption.map(write), "marker": marker.map(write), "pieces": .list(pieces.map(write)),
      "popup": .keyword(popup), "control": .keyword(control), "features": .list(features.members.map(JSON.keyword)),
      "range": .list([.number(range?.lowerBound), .number(range?.upperBound)]), "items": .integer(itemCount),
      "takesTab": .bool(takesTab),
    ]
    return json.members?.isEmpty == true ? nil : json
  }

  private static func range(_ json: JSON) throws -> ClosedRange<Double> {
    let ends = try json.asList.map { try $0.asNumber(Key.range.name) }
    guard ends.count == 2, ends[0] < ends[1] else { throw json.mismatch(Key.range.name, expected: "[least, greatest]") }
    return ends[0]...ends[1]
  }
}
