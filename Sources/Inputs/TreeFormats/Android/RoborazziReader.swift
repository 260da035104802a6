import Documents
import SpokenText
import Support
import UITree

/// Reads the `.uitree.json` that Roborazzi writes beside a screenshot: Android's views, with Compose's merged
/// semantics inside them.
enum RoborazziReader {
  private static let schemaVersion = 1

  static func capture(_ json: JSON) -> Capture? {
    guard let version = json["schemaVersion"], let root = json["root"], root["bounds"] != nil else { return nil }
    return Capture(format: .roborazzi) { _, _ in
      guard version.double == Double(schemaVersion) else {
        throw Diagnostic(
          "utter reads only version \(schemaVersion) of Roborazzi's tree", remedy: "upgrade utter", line: version.line)
      }
      return AndroidReader.tree(of: views(in: root), in: frame(of: root), from: .compose)
    }
  }

  private static func views(in json: JSON) -> [AndroidView] {
    switch json["type"]?.string {
    case _ where json["visibility"] != nil: []
    case "compose": composeNode(json).views(areMerged: false)
    // A screen's children are its windows, and only the topmost can be reached.
    case "screen": children(of: json).map(views).last { !$0.isEmpty } ?? []
    default: [view(json)]
    }
  }

  private static func view(_ json: JSON) -> AndroidView {
    let (className, flags, properties) = (json["className"]?.string ?? "", names(in: json), properties(of: json))
    var view = AndroidView(className: className, isChecked: nil)
    (view.line, view.id, view.frame) = (json.line, json["id"]?.string, frame(of: json))
    view.text = RichText(dumped: properties["Text"])
    view.contentDescription = RichText(androidDescription: properties["ContentDescription"])
    view.stateDescription = RichText(dumped: properties["StateDescription"])
    view.states[.clickable] = flags.contains("Clickable")
    view.states[.notEnabled] = flags.contains("Disabled")
    view.hasInputFocus = flags.contains("Focused")
    view.isToolbar = className.hasSuffix("Toolbar")
    view.children = children(of: json).flatMap(views)
    view.detectSecret(isMasked: nil, holding: [properties["Text"]])
    // The tree has a field's own text, and nothing tells whether the screen masks it.
    if view.role[.textEntry] { view.secrecy.formUnion(.private) }
    return view
  }

  private static func composeNode(_ json: JSON) -> ComposeNode {
    ComposeNode(
      line: json.line, tag: json["testTag"]?.string, frame: frame(of: json), properties: properties(of: json),
      names: names(in: json), children: children(of: json).filter { $0["visibility"] == nil }.map(composeNode))
  }

  private static func children(of json: JSON) -> [JSON] { json["children"]?.array ?? [] }
  private static func frame(of json: JSON) -> Frame? { Frame(edges: json["bounds"]?.asList.compactMap(\.double) ?? []) }

  private static func names(in json: JSON) -> Set<String> {
    Set(["actions", "flags"].flatMap { json[$0]?.asList.compactMap(\.string) ?? [] })
  }

  private static func properties(of json: JSON) -> [String: String] {
    Dictionary((json["properties"]?.members ?? []).map { ($0.key, $0.value.scalar ?? "") }) { _, last in last }
  }
}
