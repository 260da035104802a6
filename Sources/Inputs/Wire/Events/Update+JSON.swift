import Documents
import Navigation
import ScreenReader
import SpokenText
import Support
import TreeFormats
import UITree

extension Event.Update {
  private enum PlaceKey: String, Keyword {
    case uid, parent, index
  }

  init(_ fields: Fields<EventKey>, isPrivate: Bool, warnings: inout [Diagnostic]) throws {
    var update = TreeUpdate()
    for json in fields[.nodes]?.asList ?? [] {
      var (identity, node, passwords) = try Node.read(json, warnings: &warnings)
      update.passwords += passwords.map { HeldSecret($0, in: identity) }
      if isPrivate { node.keepSecret(.private) }
      if let unread = node.unread, !unread.isTransient { warnings.note(unread.warning(about: node)) }
      update.nodes.append((identity, node))
    }
    for json in fields[.places]?.asList ?? [] {
      let place = try Fields<PlaceKey>(strictly: json, of: "a place")
      let identity = { (key: PlaceKey) in try NodeID(json: try place.required(key), key: key.name) }
      let index = try place.required(.index).asInteger(PlaceKey.index.name, in: 0...Limits.nodes)
      update.placements.append(TreeUpdate.Placement(try identity(.uid), in: try identity(.parent), at: index))
    }
    update.removed = try fields[.removed]?.asList.map { try NodeID(json: $0, key: EventKey.removed.name) } ?? []
    if let title = fields[.title] {
      update.title = .some(
        try RichText(title, key: EventKey.title.name, warnings: &warnings)?.madePrivate(if: isPrivate))
    }
    let moved = try fields[.target].map { Focus.moved(to: try Target(json: $0)) }
    let wasTypedIn = try fields.bool(.typed) == true
    let stayed = try fields[.changed].map { Focus.stayed(on: try Target(json: $0), wasTypedIn: wasTypedIn) }
    let lost: Focus? = try fields.bool(.blurred) == true ? .lost : nil
    self.init(update, focus: moved ?? stayed ?? lost)
    selection = try fields[.selection].map(Selection.init(json:))
    caretKey = try fields.string(.key).map(Keystroke.init(parsing:))
  }

  /// Private text is redacted.
  var json: JSON {
    let ofFocus: JSON =
      switch focus {
      case nil: [:]
      case .lost: ["blurred": .flag(true)]
      case .moved(let target): ["target": target.json]
      case .stayed(let target, let wasTypedIn): ["changed": target.json, "typed": .flag(wasTypedIn)]
      }
    let places = tree.placements.map {
      ["uid": $0.node.json, "parent": $0.parent.json, "index": .integer($0.index)] as JSON
    }
    return ofFocus + [
      "title": tree.title.map { $0?.json ?? "" }, "nodes": .list(tree.nodes.map { $0.node.json(as: $0.identity) }),
      "places": .list(places), "removed": .list(tree.removed.map(\.json)), "selection": selection?.json,
      "key": .string(caretKey?.description),
    ]
  }
}

extension Selection {
  private enum PositionKey: String, Keyword {
    case uid, offset
  }

  /// Its anchor and its caret, or one position for both.
  fileprivate init(json: JSON) throws {
    let ends = try json.asList.map { end in
      let fields = try Fields<PositionKey>(strictly: end, of: "an end of the selection")
      return TextPosition(
        try NodeID(json: try fields.required(.uid), key: PositionKey.uid.name),
        offset: try fields.integer(.offset, in: 0...Limits.magnitude) ?? 0)
    }
    guard let anchor = ends.first, let caret = ends.last, ends.count <= 2 else {
      throw json.mismatch(EventKey.selection.name, expected: "[anchor, caret]")
    }
    self.init(from: anchor, to: caret)
  }

  fileprivate var json: JSON? {
    .list((anchor == caret ? [caret] : [anchor, caret]).map { ["uid": $0.node.json, "offset": .integer($0.offset)] })
  }
}
