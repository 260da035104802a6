import Documents
import Support
import UITree

/// Reads the page source of Appium and WebDriverAgent, as XML or as JSON.
enum WDAReader {
  private static let formerTypes = [
    "Element": "Other", "TableView": "Table", "TableCell": "Cell", "CollectionCell": "Cell", "SearchBar": "SearchField",
    "ActionSheet": "Sheet",
  ]

  static func tree(from xml: XMLElement, options: DumpOptions) -> Tree {
    let application = xml.name == "AppiumAUT" && xml.children.count == 1 ? xml.children[0] : xml
    return ViewHierarchy.tree(from: element(application), options: options)
  }

  static func capture(_ json: JSON) -> Capture? {
    guard json["type"] != nil, json["rect"] != nil, json["isEnabled"] != nil else { return nil }
    return Capture(format: .wda) { options, _ in ViewHierarchy.tree(from: element(json), options: options) }
  }

  private static func element(_ xml: XMLElement) -> IOSElement {
    // `name` is the identifier if there is one, and otherwise a copy of the label.
    var element = IOSElement(
      type: type(xml["type"] ?? xml.name), line: xml.line, identifier: xml["name"] == xml["label"] ? nil : xml["name"],
      label: xml["label"], value: xml["value"], placeholder: xml["placeholderValue"],
      frame: Frame(["x", "y", "width", "height"].map { xml[$0].flatMap(Double.init) }), traits: traits(xml["traits"]),
      actions: list(xml["customActions"]), isVisible: xml.flag("visible") ?? true,
      marksSelectionByValue: xml["traits"] == nil, isAccessible: xml.flag("accessible"),
      children: xml.children.map(element))
    if xml.flag("enabled") == false { element.traits[.notEnabled] = true }
    return element
  }

  private static func element(_ json: JSON) -> IOSElement {
    var element = IOSElement(
      type: type(json["type"]?.string ?? ""), line: json.line, identifier: json["rawIdentifier"]?.string,
      label: json["label"]?.scalar,
      value: json["value"].flatMap { $0.scalar ?? $0.bool.map { $0 ? "1" : "0" } },
      placeholder: json["placeholderValue"]?.scalar, hint: json["attributes"]?["hint"]?.string,
      frame: Frame(json: json["rect"]), traits: traits(json["traits"]?.string),
      actions: list(json["customActions"]?.string), isVisible: json["isVisible"]?.bool ?? true,
      marksSelectionByValue: json["traits"] == nil, isAccessible: json["isAccessible"]?.bool,
      children: json["children"]?.array?.map(element) ?? [])
    if json["isEnabled"]?.bool == false { element.traits[.notEnabled] = true }
    return element
  }

  private static func type(_ name: String) -> String {
    let bare = String(name.trimmingPrefix("XCUIElementType").trimmingPrefix("UIA"))
    return formerTypes[bare] ?? bare
  }

  private static func traits(_ names: String?) -> Traits { Traits(ofiOS: list(names)) }

  private static func list(_ names: String?) -> [String] {
    names?.split(separator: ",").map { String($0).trimmed } ?? []
  }
}
