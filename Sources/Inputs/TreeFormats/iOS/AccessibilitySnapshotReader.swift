import Documents
import Navigation
import SpokenText
import Support
import UITree

/// Reads the elements that the AccessibilitySnapshot library parses, as `JSONEncoder` writes them: a flat list, or a
/// hierarchy with containers. Every element is a stop already.
enum AccessibilitySnapshotReader {
  private static let containers: [String: Container] = [
    "semanticGroup": .group, "list": .list, "landmark": .landmark, "dataTable": .table, "tabBar": .tabBar,
  ]

  static func capture(_ json: JSON) -> Capture? {
    guard let first = json.asList.first, payload(of: first) != nil || first["usesDefaultActivationPoint"] != nil else {
      return nil
    }
    return Capture(format: .accessibilitySnapshot) { _, _ in
      let items = try json.asList.map(item)
      var root = Branch.wrapping(inReadingOrder(items))
      root.frame = Frame(around: root.children.compactMap(\.frame))
      return Tree(translated: root, title: nil, platform: .ios)
    }
  }

  /// Swift encodes an enumeration's case as an object, with its first value under `_0`.
  private static func payload(of json: JSON) -> JSON? { (json["element"] ?? json["container"])?["_0"] }

  /// `rank` is the `traversalIndex` of its first element.
  private static func item(_ json: JSON) throws -> (branch: Branch, rank: Double) {
    guard let container = json["container"], let facts = container["_0"] else {
      return (try element(payload(of: json) ?? json), json["element"]?["traversalIndex"]?.double ?? .infinity)
    }
    let (items, type) = (try (container["children"]?.asList ?? []).map(item), facts["type"]?.members?.first)
    var group = Branch.wrapping(
      inReadingOrder(items), as: type.flatMap { containers[$0.key] },
      label: RichText(dumped: type?.value["label"]?.string))
    (group.id, group.frame, group.origin.line) = (type?.value["identifier"]?.string, frame(facts["frame"]), json.line)
    // An empty container would pass for an element.
    group.isHidden = items.isEmpty
    return (group, items.map(\.rank).min() ?? .infinity)
  }

  private static func inReadingOrder(_ items: [(branch: Branch, rank: Double)]) -> [Branch] {
    items.sorted { $0.rank < $1.rank }.map(\.branch)
  }

  private static func element(_ json: JSON) throws -> Branch {
    guard json["description"] != nil || json["traits"] != nil else {
      throw Diagnostic(
        "this is no element or container of AccessibilitySnapshot's", remedy: "encode the parser's result as it is",
        line: json.line)
    }
    let names = { (key: String) in (json[key]?.asList ?? []).compactMap { ($0["name"] ?? $0).string } }
    var node = IOSElement(
      type: "Other", line: json.line, identifier: json["identifier"]?.string, label: json["label"]?.string,
      value: json["value"]?.string, hint: json["hint"]?.string, frame: frame(json["shape"]?["frame"]),
      traits: Traits(ofiOS: names("traits")), actions: names("customActions")
    ).node
    node.language = json["accessibilityLanguage"]?.string.flatMap(LanguageTag.wellFormed)
    node.rotors = names("customRotors")
    node.content = (json["customContent"]?.asList ?? []).map { content in
      let text = { (key: String) in
        RichText(dumped: content[key]?.string)?.madePrivate(if: node.secrecy.contains(.private))
      }
      return CustomContent(
        label: text("label"), value: text("value"), isImportant: content["isImportant"]?.bool == true)
    }
    return node
  }

  /// `[[x, y], [width, height]]`, as a `CGRect` is encoded.
  private static func frame(_ json: JSON?) -> Frame? {
    json?.array.flatMap { Frame($0.flatMap(\.asList).map(\.double)) } ?? Frame(json: json)
  }
}
