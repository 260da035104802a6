import Documents
import Navigation
import SpokenText
import Support
import UITree

/// Reads `idb ui describe-all` and `axe describe-ui`, flat or nested.
///
/// These list accessibility elements, not views, and in the order that the system gives them.
enum IDBReader {
  /// The status bar of every iPhone ends above this line, and no navigation bar's controls do.
  private static let statusBarBottom: Double = 54
  private static let navigationBarBottom: Double = 160

  /// From macOS's roles and subroles, which these tools use.
  private static let types = [
    "AXSwitch": "Switch", "AXToggle": "Switch", "AXTabButton": "Tab", "AXSearchField": "SearchField",
    "AXSecureTextField": "SecureTextField", "TextArea": "TextView", "GenericElement": "Other",
  ]

  static func capture(_ json: JSON) -> Capture? {
    let isEnvelope = ["label", "children"].allSatisfy { json[$0] == nil }
    let list = (isEnvelope ? json["elements"] : nil) ?? json
    let keys = list.asList.first?.members?.map(\.key) ?? []
    let isComplete =
      ["type", "frame"].allSatisfy(keys.contains) && (keys.contains("identifier") || json["backend"] != nil)
    guard keys.contains("AXLabel") || keys.contains("AXFrame") || isComplete else { return nil }
    return Capture(format: .idb) { options, warnings in
      if let flag = json["truncated"], flag.bool == true {
        warnings.append(
          Diagnostic("idb cut this tree short", remedy: "raise its limits, and capture it again", line: flag.line))
      }
      return tree(from: elements(in: list.asList), options: options)
    }
  }

  private static func tree(from elements: [IOSElement], options: DumpOptions) -> Tree {
    if elements.count == 1, elements[0].children.contains(where: { $0.type == "Window" }) {
      return ViewHierarchy.tree(from: elements[0], options: options)
    }
    var nodes = elements.flatMap(nodes)
    // Some tools add the status bar last, with nothing to mark it but its place.
    let statusBar = nodes.reversed().prefix { $0.frame.map { $0.y >= 0 && $0.maxY <= statusBarBottom } ?? false }
    if statusBar.count < nodes.count {
      let items = Array(statusBar.reversed())
      nodes = (options.includesStatusBar ? items : []) + nodes.dropLast(items.count)
    }
    var root = Branch.wrapping(nodes)
    root.frame = elements.first { $0.type == "Application" }?.frame
    var title: RichText?
    root.forEachNode { node in
      if title == nil, node.isHeading, (node.frame?.maxY ?? .infinity) <= navigationBarBottom { title = node.label }
    }
    return Tree(translated: root, title: title, platform: .ios)
  }

  private static func nodes(for element: IOSElement) -> [Branch] {
    let inner = element.children.flatMap(nodes).filter { !element.isSecure || $0.isSafeInsideSecureField }
    let node = element.node
    if element.type == "Application" { return inner }
    if inner.isEmpty {
      let isSilent = node.label == nil && node.value == nil && !node.isControl && !node.traits[.image]
      return isSilent || element.isDecoration ? [] : [node]
    }
    let said = SaidTexts(by: [node])
    if node.isControl { return [node] + inner.filter { $0.isControl && !said.include($0.label) } }

    let holdsOnlyTabs = inner.allSatisfy { $0.traits[.tabBarItem] }
    let kind: Container = if holdsOnlyTabs { .tabBar } else if element.type == "TabGroup" { .series } else { .group }
    let repeatsInside = inner.contains { said.include($0.label) }
    var group = Branch.wrapping(inner, as: kind, label: repeatsInside ? nil : node.label)
    (group.id, group.frame) = (node.id, node.frame)
    return [group]
  }

  private static func elements(in list: [JSON]) -> [IOSElement] {
    list.filter { $0["hidden"]?.bool != true }.map(element)
  }

  private static func element(_ json: JSON) -> IOSElement {
    let named = json["type"]?.string ?? json["role"]?.string.map { String($0.trimmingPrefix("AX")) } ?? "Other"
    let value = json["AXValue"] ?? json["value"]
    var element = IOSElement(
      type: json["subrole"]?.string.flatMap { types[$0] } ?? types[named] ?? named, line: json.line,
      identifier: (json["AXUniqueId"] ?? json["identifier"])?.scalar.flatMap { $0.isEmpty ? nil : $0 },
      label: (json["AXLabel"] ?? json["label"] ?? json["title"])?.scalar, value: value?.scalar,
      placeholder: json["placeholder"]?.string, hint: json["help"]?.string,
      frame: Frame(json: json["frame"]) ?? Frame(json["AXFrame"]?.string?.numbers ?? []),
      traits: Traits(ofiOS: json["traits"]?.asList.compactMap(\.string) ?? []),
      actions: json["custom_actions"]?.asList.compactMap(\.string) ?? [], isAccessible: true,
      children: elements(in: json["children"]?.array ?? []))
    if json["enabled"]?.bool == false { element.traits[.notEnabled] = true }
    if json["selected"]?.bool == true { element.traits[.selected] = true }
    // `expanded` is false for whatever cannot be expanded, too.
    if json["expanded"]?.bool == true { element.traits[.expanded] = true }
    if element.type == "Slider", let share = value?.double {
      element.value = String(percentage: share) ?? element.value
    }
    return element
  }
}
