import Navigation
import SpokenText
import Support
import UITree

/// One node of Compose's semantics tree.
struct ComposeNode: PrintedNode {
  private static let roles: [String: Traits] = [
    "Button": [.button], "Checkbox": [.checkbox], "Switch": [.button, .switchButton], "RadioButton": [.radio],
    "Tab": [.tabBarItem], "Image": [.image], "DropdownList": [.comboBox], "ValuePicker": [.adjustable],
  ]
  private static let listKeys = ["Text", "ContentDescription"]
  private static let statesByName: [String: Trait] = [
    "OnClick": .clickable, "OnLongClick": .longClickable, "Expand": .collapsed, "Collapse": .expanded,
    "Disabled": .notEnabled, "Heading": .header,
  ]

  let frame: Frame?
  private(set) var hasUnclosedText = false
  private let line: Int?
  private let tag: String?
  private let children: [ComposeNode]
  /// Written `Name = 'value'`.
  private var properties: [String: String] = [:]
  /// Its actions, and the properties that have no value.
  private var names: Set<String> = []

  init(_ entry: Outline.Entry, children: [ComposeNode]) {
    frame = Frame(edgesInParentheses: entry.head)
    line = entry.line
    tag = entry.head.firstRange(of: ", Tag: '").map { String(entry.head[$0.upperBound...].prefix { $0 != "'" }) }
    self.children = children
    var rest = entry.body[...]
    while let text = rest.popFirst()?.withoutMarks {
      if let (key, start) = text.property {
        let value = Self.value(of: key, startingWith: start, continuingIn: &rest)
        let isClosed = value.hasSuffix("'")
        properties[key] = isClosed ? String(value.dropLast()) : value
        hasUnclosedText = hasUnclosedText || !isClosed
      } else if text.listsNames {
        names.formUnion(text.split { !$0.isLetter }.map(String.init))
      }
    }
  }

  /// For Roborazzi, which lists the two merging flags among the names. `printToLog` has them among the properties.
  init(
    line: Int?, tag: String?, frame: Frame?, properties: [String: String], names: Set<String>, children: [ComposeNode]
  ) {
    (self.line, self.tag, self.frame, self.children) = (line, tag, frame, children)
    (self.properties, self.names) = (properties, names.union(["Actions"]))
    for flag in names.intersection(["MergeDescendants", "ClearAndSetSemantics"]) { self.properties[flag] = "true" }
  }

  /// Nothing in a value is escaped, so it runs on to a line that ends in a quote, but never into the next property.
  private static func value(of key: String, startingWith start: String, continuingIn rest: inout ArraySlice<Substring>)
    -> String
  {
    let closing = listKeys.contains(key) && start.hasPrefix("[") ? "]'" : "'"
    var lines = [start]
    while lines.last?.hasSuffix(closing) == false, let next = rest.first, !next.withoutMarks.startsEntry {
      lines.append(String(rest.removeFirst()).trimmed)
    }
    return lines.joined(separator: "\n")
  }

  /// The views that Compose gives Android. `areMerged` is for those beneath a node that speaks for its descendants.
  func views(areMerged: Bool) -> [AndroidView] {
    let merges = properties["MergeDescendants"] == "true"
    let shown = properties["ClearAndSetSemantics"] == "true" ? [] : children
    let inner = shown.sorted { $0.traversalIndex < $1.traversalIndex }.flatMap {
      $0.views(areMerged: areMerged || merges)
    }
    guard names.isDisjoint(with: ["InvisibleToUser", "HideFromAccessibility"]) else { return inner }

    var view = ownView
    view.children = inner
    let hasWords = (view.text ?? view.contentDescription ?? view.stateDescription) != nil
    let speaks = hasWords || view.role[.progress]
    view.saysItIsFocusable = merges || (speaks && !areMerged)
    // A description does not silence the texts that are merged with it.
    if merges, !view.role.containsAny(of: [.textEntry, .adjustable, .progress]) {
      view.text = RichText.joiningDistinct([view.contentDescription.take(), view.text].compactMap(\.self))
    }
    return [view]
  }

  private var traversalIndex: Double { properties["TraversalIndex"].flatMap(Double.init) ?? 0 }

  private var ownView: AndroidView {
    var view = AndroidView(line: line, id: tag, frame: frame, role: properties["Role"].flatMap { Self.roles[$0] } ?? [])
    for (name, state) in Self.statesByName { view.states[state] = names.contains(name) }
    view.text = list("Text")
    view.contentDescription = list("ContentDescription")
    view.stateDescription = RichText(dumped: properties["StateDescription"])
    view.error = RichText(dumped: properties["Error"])
    view.paneTitle = RichText(dumped: properties["PaneTitle"])
    view.live = properties["LiveRegion"].flatMap { Liveness(loosely: $0) }
    view.actions = customActions
    view.hasInputFocus = properties["Focused"] == "true"
    if properties.keys.contains(where: { $0.hasSuffix("ScrollAxisRange") }) {
      view.scrolling = properties["CollectionInfo"] == nil ? .other : .list
    }
    addChoice(to: &view)
    addRange(to: &view)
    if let typed = properties["EditableText"] { makeField(&view, holding: typed) }
    view.detectSecret(
      isMasked: mayBeMasked ? true : nil, holding: [properties["EditableText"], properties["InputText"]])
    return view
  }

  private var mayBeMasked: Bool {
    let isMarked = names.contains("Password") || properties["Password"] != nil
    // A field's actions are printed after its mark.
    let isCutOffBeforeMark = properties["EditableText"] != nil && !names.contains("Actions")
    return isMarked || isCutOffBeforeMark
  }

  /// A radio button or a check box that is selected is said to be checked.
  private func addChoice(to view: inout AndroidView) {
    let isSelected = properties["Selected"].map { $0 == "true" }
    if view.role.containsAny(of: [.radio, .checkbox]) {
      view.isChecked = isSelected
    } else {
      view.states[.selected] = isSelected == true && properties["StateDescription"]?.lowercased() != "selected"
    }
    guard let toggle = properties["ToggleableState"] else { return }
    view.isChecked = toggle == "On"
    view.states[.mixed] = toggle == "Indeterminate"
  }

  /// `ProgressBarRangeInfo(current=0.5, range=0.0..1.0, steps=0)`
  private func addRange(to view: inout AndroidView) {
    guard let range = properties["ProgressBarRangeInfo"] else { return }
    view.role = names.contains("SetProgress") ? [.adjustable] : [.progress]
    view.contentDescription = view.contentDescription ?? view.text
    let numbers = range.replacing("..", with: " ").split(whereSeparator: "=, )".contains).compactMap { Double($0) }
    var rest = numbers[...]
    guard let current = rest.popFirst(), let least = rest.popFirst(), let greatest = rest.popFirst() else { return }
    view.text = RichText(dumped: String(percentage: (current - least) / (greatest - least)))
  }

  /// Compose merges a field's label into it as text. The label is said whether or not the field is empty.
  private func makeField(_ view: inout AndroidView, holding typed: String) {
    view.role = [.textEntry]
    view.scrolling = nil
    view.states[.clickable] = false
    let label = view.text ?? children.lazy.compactMap { $0.list("Text") }.first
    view.text = RichText(dumped: typed)
    view.prompt = label ?? view.contentDescription
    view.contentDescription = view.contentDescription ?? label
  }

  /// `[CustomAccessibilityAction(label=Delete, action=…)]`
  private var customActions: [RichText] {
    properties["CustomActions"]?.split(separator: "(label=").dropFirst().compactMap {
      RichText(dumped: $0.split(separator: ", action=").first.map(String.init))
    } ?? []
  }

  /// Written `[a, b]`, or in early releases as one text.
  private func list(_ key: String) -> RichText? {
    guard let written = properties[key] else { return nil }
    return RichText(dumped: written.insideBrackets ?? written)
  }
}

extension Substring {
  fileprivate var withoutMarks: String { String(drop(while: Outline.marks.contains)).trimmed }
}

/// A line beneath a node.
extension String {
  /// `Role = 'Button'`
  fileprivate var property: (key: String, start: String)? {
    let key = prefix(while: \.isLetter)
    let rest = self[key.endIndex...]
    return !key.isEmpty && rest.hasPrefix(" = '") ? (String(key), String(rest.trimmingPrefix(" = '"))) : nil
  }

  /// `[Heading, Disabled]`, or `Actions = [OnClick]`.
  fileprivate var listsNames: Bool { hasSuffix("]") && (hasPrefix("[") || hasPrefix("Actions = [")) }

  fileprivate var startsEntry: Bool { property != nil || listsNames }
}
