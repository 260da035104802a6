import Documents
import SpokenText
import UITree

/// One frame's document, out of a `DOMSnapshot.captureSnapshot`.
package struct DOMDocument {
  /// Where a frame's document is in the whole page.
  struct Placement {
    var x: Double = 0
    var y: Double = 0
    var selector = ""
    var isMainFrame = true
  }

  struct Entry {
    var source: DOMSource
    let domNode: Int
    /// The parent in the flat tree, where a slot is the parent of what fills it.
    let parent: Int?
    var text: String?
    /// `open` or `closed`, for a node in a shadow tree.
    var shadow: String?
    var isVisible = false
    var hasPointer = false

    var isElement: Bool { source.tag.first?.isLetter == true }
  }

  private enum Style: String, CaseIterable {
    case display, visibility, cursor, position
    case mask = "-webkit-text-security"
    case contentVisibility = "content-visibility"
    case flexDirection = "flex-direction"
    case flexWrap = "flex-wrap"
    case overflow
  }

  /// What the snapshot must be asked for.
  package static let styles: [String] = Style.allCases.map(\.rawValue)

  package let frameID: String
  private let address: String
  /// Parents come before their children.
  private var entries: [Entry] = []
  private var indices: [Int: Int] = [:]
  private var selectors = Selectors([])
  private let scroll: (x: Double, y: Double)
  let bounds: Frame?
  /// What its password fields hold, by which their copies are known.
  package private(set) var passwords: Set<String> = []

  /// Each document that a snapshot holds. Without `withBounds`, nothing has a place or a size.
  package static func all(in snapshot: JSON, withBounds: Bool) -> [DOMDocument] {
    let strings = snapshot["strings"]?.array?.map { $0.string ?? "" } ?? []
    let string = { (index: JSON?) in index?.integer.flatMap { strings[ifThere: $0] } }
    return snapshot["documents"]?.array?.map { DOMDocument($0, withBounds: withBounds, string) } ?? []
  }

  /// A snapshot is a table with a list for each column, and each text in it is an index for `string`.
  private init(_ document: JSON, withBounds: Bool, _ string: (JSON?) -> String?) {
    frameID = string(document["frameId"]) ?? ""
    address = string(document["documentURL"]) ?? ""
    scroll = (document["scrollOffsetX"]?.double ?? 0, document["scrollOffsetY"]?.double ?? 0)
    bounds = withBounds ? Frame([0, 0, document["contentWidth"]?.double, document["contentHeight"]?.double]) : nil
    readNodes(document["nodes"], string)
    readLayout(document["layout"], withBounds: withBounds, string)
    findDanglingAttributes()
    findBorrowersOfPrivateText()
    selectors = Selectors(entries)
  }

  /// The language of the root element.
  var language: String? { entries.first { $0.isElement && $0.isVisible }?.source.language }

  /// Whether this is the empty document that a frame has until its own arrives.
  var isInitial: Bool { address.isEmpty || address == "about:blank" }
  /// Whether this is the browser's report that a load failed.
  var isErrorPage: Bool { address.hasPrefix("chrome-error:") }

  package var hasSkippableContent: Bool { entries.contains(where: \.source.isSkippable) }

  /// A node from each closed shadow tree, which a script cannot find by itself.
  package var nodesInClosedTrees: [Int] {
    var hosts: Set<Int> = []
    return entries.filter { entry in
      guard entry.shadow == "closed", entry.isElement, let parent = entry.parent else { return false }
      let mayBeHost = entries[parent].shadow != "closed" || entries[parent].source.tag.contains("-")
      return mayBeHost && hosts.insert(parent).inserted
    }.map(\.domNode)
  }

  package func isText(_ domNode: Int, directlyIn element: Int) -> Bool {
    guard let index = indices[domNode], let parent = entries[index].parent else { return false }
    return entries[index].source.tag == "#text" && entries[parent].domNode == element
  }

  func source(of domNode: Int, at placement: Placement) -> DOMSource? {
    guard let index = indices[domNode] else { return nil }
    var source = entries[index].source
    source.selector = selectors[index].map { placement.selector + $0 }
    // The main frame is drawn whole, and any other only as far as it is scrolled.
    source.frame?.x += placement.x - (placement.isMainFrame ? 0 : scroll.x)
    source.frame?.y += placement.y - (placement.isMainFrame ? 0 : scroll.y)
    return source
  }

  func placement(inside owner: Int, from own: Placement) -> Placement {
    let source = source(of: owner, at: own)
    return Placement(
      x: source?.frame?.x ?? 0, y: source?.frame?.y ?? 0, selector: (source?.selector ?? "") + Selectors.boundary,
      isMainFrame: false)
  }

  private mutating func readNodes(_ nodes: JSON?, _ string: (JSON?) -> String?) {
    let column = { (name: String) in nodes?[name]?.array ?? [] }
    let (parents, names, values) = (column("parentIndex"), column("nodeName"), column("nodeValue"))
    let attributeLists = column("attributes")
    for (index, domNode) in column("backendNodeId").enumerated() {
      let words = attributeLists[ifThere: index]?.array?.map { string($0) ?? "" } ?? []
      let attributes = stride(from: 1, to: words.count, by: 2).map { (name: words[$0 - 1], value: words[$0]) }
      let parent = parents[ifThere: index]?.integer.flatMap { entries.indices.contains($0) ? $0 : nil }
      var source = DOMSource(tag: string(names[ifThere: index]) ?? "", attributes: attributes)
      source.language =
        source.attributes["lang"].map(LanguageTag.wellFormed) ?? parent.flatMap { entries[$0].source.language }
      source.isPrivate =
        source.attributes["data-utter-private"] != nil || parent.map { entries[$0].source.isPrivate } == true
      entries.append(
        Entry(source: source, domNode: domNode.integer ?? 0, parent: parent, text: string(values[ifThere: index])))
      indices[domNode.integer ?? 0] = index
    }
    let inputs = nodes?["inputValue"]
    for (index, value) in zip(inputs?["index"]?.array ?? [], inputs?["value"]?.array ?? []) {
      let isPassword = index.integer.flatMap { entries[ifThere: $0] }?.source.word("type") == "password"
      if isPassword, let value = string(value) { passwords.insert(value) }
    }
    let shadows = nodes?["shadowRootType"]
    for (index, kind) in zip(shadows?["index"]?.array ?? [], shadows?["value"]?.array ?? []) {
      if let index = index.integer, entries.indices.contains(index) { entries[index].shadow = string(kind) }
    }
  }

  private mutating func findBorrowersOfPrivateText() {
    var pending = entries.indices.filter { entries[$0].source.isPrivate }
    guard !pending.isEmpty else { return }
    var owners: [Substring: [Int]] = [:]
    for index in entries.indices {
      let owned = entries[index].source.attributes["aria-owns"]?.split(whereSeparator: \.isWhitespace) ?? []
      for id in owned { owners[id, default: []].append(index) }
    }
    var (holders, ids) = (Set<Int>(), Set<Substring>())
    while let index = pending.popLast() {
      guard holders.insert(index).inserted else { continue }
      if let parent = entries[index].parent { pending.append(parent) }
      if let id = entries[index].source.attributes["id"]?[...], ids.insert(id).inserted { pending += owners[id] ?? [] }
    }
    let labels = holders.filter { entries[$0].source.tag == "label" }
    let labelled = Set(labels.compactMap { entries[$0].source.attributes["for"] })
    for index in entries.indices where entries[index].isElement {
      let attributes = entries[index].source.attributes
      let named = DOMSource.referringAttributes.flatMap { attributes[$0]?.split(whereSeparator: \.isWhitespace) ?? [] }
      let isInLabel =
        !labels.isEmpty && sequence(first: index) { [entries] in entries[$0].parent }.contains(where: labels.contains)
      entries[index].source.borrowsPrivate =
        holders.contains(index) || isInLabel || !ids.isDisjoint(with: named)
        || attributes["id"].map(labelled.contains) == true
    }
  }

  private mutating func findDanglingAttributes() {
    let ids = Set(entries.compactMap { $0.source.attributes["id"]?[...] })
    for index in entries.indices where !entries[index].source.attributes.isEmpty {
      entries[index].source.danglingAttributes = DOMSource.referringAttributes.filter { name in
        let named = entries[index].source.attributes[name]?.split(whereSeparator: \.isWhitespace) ?? []
        return !named.isEmpty && ids.isDisjoint(with: named)
      }
    }
  }

  private mutating func readLayout(_ layout: JSON?, withBounds: Bool, _ string: (JSON?) -> String?) {
    let column = { (name: String) in layout?[name]?.array ?? [] }
    for (index, (styles, box)) in zip(column("nodeIndex"), zip(column("styles"), column("bounds"))) {
      guard let index = index.integer, entries.indices.contains(index) else { continue }
      let values = styles.array?.map(string) ?? []
      var style: [Style: String] = [:]
      for (name, value) in zip(Style.allCases, values) { style[name] = value }
      entries[index].source.display = style[.display]
      if style[.display]?.hasSuffix("flex") == true {
        entries[index].source.flexFlow = "\(style[.flexDirection] ?? "") \(style[.flexWrap] ?? "")"
      }
      entries[index].source.isMasked = (style[.mask] ?? "none") != "none"
      entries[index].source.isSkippable = style[.contentVisibility] == "auto"
      entries[index].source.isPositioned = style[.position] == "absolute"
      entries[index].source.scrolls = style[.overflow]?.allowsScrolling == true
      entries[index].hasPointer = style[.cursor] == "pointer"
      entries[index].isVisible = style[.visibility] == "visible"
      if withBounds { entries[index].source.frame = Frame(box.asList.map { $0.double?.rounded() }) }
    }
    for index in entries.indices where entries[index].hasPointer {
      let drawnParent = sequence(first: index) { [entries] in entries[$0].parent }.dropFirst().first {
        entries[$0].source.display != nil
      }
      entries[index].source.hasOwnPointer = drawnParent.map { entries[$0].hasPointer } != true
    }
  }
}

extension DOMDocument {
  private static let controlTags: [String: Role] = [
    "a": .link, "button": .button, "input": .textbox, "select": .combobox, "textarea": .textbox,
  ]
  private static let mostHiddenControls = 100
  private static let mostNodesInName = 50

  /// The controls that the Tab key reaches, and that `aria-hidden` keeps from screen readers. The audit asks for them.
  /// Of those that one attribute hides there is only the first, with their number as its `itemCount`.
  var hiddenControls: [(domNode: Int, node: Node)] {
    var (hiders, isInert) = ([Int?](), [Bool]())
    var controls: [(domNode: Int, node: Node)] = []
    var places: [Int: Int] = [:]
    for (index, entry) in entries.enumerated() {
      hiders.append(entry.parent.flatMap { hiders[$0] } ?? (entry.source.word("aria-hidden") == "true" ? index : nil))
      isInert.append(entry.source.attributes["inert"] != nil || entry.parent.map { isInert[$0] } == true)
      guard let hider = hiders[index], !isInert[index], entry.isVisible, controls.count < Self.mostHiddenControls,
        let role = Self.controlTags[entry.source.tag], entry.source.isInTabOrder
      else { continue }
      if let first = places[hider] {
        controls[first].node.itemCount = (controls[first].node.itemCount ?? 1) + 1
        continue
      }
      places[hider] = controls.count
      var control = Node(role, name: name(ofControlAt: index), line: nil)
      control.origin.selector = selectors[index]
      controls.append((entry.domNode, control))
    }
    return controls
  }

  /// What is inside a field may be a secret, so only a button or a link is known by its text.
  private func name(ofControlAt index: Int) -> String? {
    let source = entries[index].source
    guard source.attributes["aria-label"] == nil, ["a", "button"].contains(source.tag) else {
      return source.attributes["aria-label"]
    }
    let inside = entries[(index + 1)...].prefix(Self.mostNodesInName).prefix { ($0.parent ?? -1) >= index }
    return inside.filter(\.isVisible).compactMap(\.text).joined().withSpacesCollapsed
  }
}

extension DOMSource {
  fileprivate var isInTabOrder: Bool {
    let leadsNowhere = tag == "a" && attributes["href"] == nil
    return (tabIndex ?? 0) >= 0 && attributes["disabled"] == nil && !leadsNowhere
  }
}

extension Array {
  fileprivate subscript(ifThere index: Int) -> Element? { indices.contains(index) ? self[index] : nil }
}
