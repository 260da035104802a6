import Documents

/// A random screen and random events on it, with a marker planted in every part that is private or secure.
package struct SecretFlow {
  /// Private text may be heard, and must be written nowhere.
  package static let privateMarker: String = "quince"
  /// A password must not even be heard.
  package static let secureMarker: String = "medlar"

  private struct Planted {
    let id: String
    let label: String
    /// The marker for what is typed into the node, or is its value.
    let marker: String?
  }

  private var random: SeededRandom
  private var nodes: [Planted] = []

  package init(seed: Int) { random = SeededRandom(seed: seed) }

  package static func holdsMarker(_ text: String) -> Bool {
    text.contains(privateMarker) || text.contains(secureMarker)
  }

  package mutating func screen() -> JSON {
    nodes = []
    let isPrivate = chance(1, in: 8)
    let children = (0..<2 + random.below(4)).map { _ in node(depth: 1, isPrivate: isPrivate, isInSecure: false) }
    return [
      "title": .string(isPrivate ? Self.privateMarker : "Orchard"), "private": .flag(isPrivate),
      "children": .list(children + [["label": "End"]]),
    ]
  }

  /// One event a line.
  package mutating func script() -> String {
    let tree = screen()
    var events: [JSON] = [["type": "screenChanged", "tree": tree]]
    for _ in 0..<25 { events += step(on: tree) }
    events.append(["type": "announcement", "text": .string(Self.privateMarker), "private": .flag(true)])
    return events.map { $0.compactText + "\n" }.joined()
  }

  private mutating func chance(_ count: Int, in total: Int) -> Bool { random.below(total) < count }

  private mutating func sometimes(_ value: JSON?) -> JSON? { chance(1, in: 4) ? value : nil }

  private mutating func node(depth: Int, isPrivate inherited: Bool, isInSecure: Bool) -> JSON {
    let (declaresPrivate, isSecure) = (chance(1, in: 5), chance(1, in: 4))
    let isPrivate = inherited || declaresPrivate
    let id = "n\(nodes.count)"
    let word = isInSecure ? Self.secureMarker : isPrivate ? Self.privateMarker : "pear"
    let text = JSON.string("\(word) \(id)")
    let marker = isSecure || isInSecure ? Self.secureMarker : isPrivate ? Self.privateMarker : nil
    let caption = nodes.isEmpty ? nil : random.pick(nodes).id
    nodes.append(Planted(id: id, label: "\(word) \(id)", marker: marker))

    let kinds = ["", "textEntry", "textEntry, isEditing", "button", "toggle", "header", "image", "adjustable"]
    let children = (0..<(depth < 3 ? random.below(3) : 0)).map { _ in
      node(depth: depth + 1, isPrivate: isPrivate, isInSecure: isInSecure || isSecure)
    }
    let value = JSON.string(marker ?? "plum")
    let content: JSON = ["label": text, "value": text, "important": .flag(chance(1, in: 2))]
    let standIn: JSON = ["label": text, "value": value, "traits": "textEntry"]
    let cell: JSON = ["row": .integer(1 + random.below(2)), "column": .integer(1), "header": sometimes("column")]
    let texts: JSON = [
      "id": .string(id), "label": chance(2, in: 3) ? text : nil, "value": chance(1, in: 2) ? value : nil,
      "hint": sometimes(text), "placeholder": sometimes(text), "error": sometimes(text), "actions": sometimes(text),
      "content": sometimes(content), "labelledBy": sometimes(.string(caption)),
    ]
    return texts + [
      "traits": .string(random.pick(kinds) + (isSecure ? ", secureTextField" : "")), "private": .flag(declaresPrivate),
      "grouping": .string(random.pick([nil, nil, "combine", "combine", "ignore", "contain"])),
      "container": .string(random.pick([nil, nil, nil, "table", "alert", "list"])), "cell": sometimes(cell),
      "live": sometimes("polite"), "hidden": .flag(chance(1, in: 12)),
      "representation": chance(1, in: 10) ? standIn : nil, "children": .list(children),
    ]
  }

  private mutating func step(on tree: JSON) -> [JSON] {
    let node = random.pick(nodes)
    let (id, byLabel): (JSON?, JSON) = (.string(node.id), ["label": .string(node.label)])
    let secret: JSON = ["text": .string(Self.privateMarker), "private": .flag(true)]
    let traits = JSON.string(random.pick(["invalid, required", "textEntry", "button, selected", ""]))
    switch random.below(10) {
    case 0: return [["type": "valueChanged", "target": id, "traits": traits]]
    case 1:
      return [
        ["type": "valueChanged", "target": id, "value": .string(node.marker ?? "plum"), "traits": sometimes(traits)]
      ]
    case 2:
      // The field is inline, since a focus on the screen may be refused, and the keys would then be no secret.
      let field: JSON = ["traits": "textEntry", "private": .flag(true), "id": "inline"]
      let isSecure = chance(1, in: 2)
      let row: JSON = [
        "grouping": "combine", "children": .list([["label": "Key"], isSecure ? ["traits": "secure"] : field]),
      ]
      let between = sometimes(["type": "tree", "tree": tree])
      let typed: JSON = ["type": "typed", "text": .string(isSecure ? Self.secureMarker : Self.privateMarker)]
      return [["type": "focus", "node": row], between, typed].compactMap(\.self)
    case 3: return [["type": "focus", "target": random.pick([id, byLabel, .string(node.label)])]]
    case 4:
      let rotor = random.pick(["element", "action", "content", "word", "control", "nowhere"])
      return [["type": "move", "by": .string(rotor), "to": .string(random.pick(["next", "last"]))]]
    case 5: return [["type": .string(random.pick(["readAll", "repeat", "status"]))]]
    case 6:
      return [["type": .string(random.pick(["announcement", "typed", "pageScrolled", "screenChanged"]))] + secret]
    case 7: return [["type": .string(random.pick(["tree", "layoutChanged", "screenChanged"])), "tree": tree]]
    case 8: return [["type": "layoutChanged", "target": byLabel] + secret]
    default: return [["type": "focus", "target": id], ["type": "repeat"]]
    }
  }
}
