import Documents
import Navigation
import SpokenText
import Support
import UITree

extension Tree {
  private static let mostNodesFreedAtOnce = 10_000

  /// Reads utter's own format: one node, or an array of them.
  package init(json: JSON, warnings: inout [Diagnostic]) throws {
    var reader = NodeReader()
    do {
      var root = try reader.root(json)
      reader.resolveBorrowedLabels(in: &root)
      self.init(root, title: reader.title, platform: reader.platform, secrets: SourceSecrets(reader.secureValues))
      if count > Self.mostNodesFreedAtOnce { discardElsewhere((json, root)) }
    } catch let fault as Diagnostic where json.mentionsSecrecy {
      throw fault.withoutQuotation
    }
    warnings.note(reader.warnings + reader.warnings(aboutBorrowedLabelsIn: self))
  }
}

extension Node {
  /// Reads one node of an update, which has a `uid` and no children.
  package static func read(_ json: JSON, warnings: inout [Diagnostic]) throws -> (
    identity: NodeID, node: Node, passwords: [RichText]
  ) {
    var reader = NodeReader()
    let branch = try reader.node(json, depth: 1)
    warnings.note(reader.warnings)
    guard let identity = branch.identity, branch.children.isEmpty, reader.borrowedIDs.isEmpty else {
      throw Diagnostic(
        "a node of an update needs a \"uid\", and can have neither \"children\" nor \"labelledBy\"",
        remedy: "put its children in \"places\", and its label's uid in the \"relations\" of \"markup\"",
        line: json.line)
    }
    return (identity, branch.node, reader.secureValues)
  }
}

private struct NodeReader {
  var title: RichText?
  var platform: Platform?
  var warnings: [Diagnostic] = []
  /// What the secure fields held, which their nodes do not keep.
  var secureValues: [RichText] = []
  /// A stand-in identity for each id that a `labelledBy` names.
  private(set) var borrowedIDs: [String: NodeID] = [:]
  private var nodeCount = 0

  mutating func root(_ json: JSON) throws -> Branch {
    guard let list = json.array else { return try node(json, depth: 0) }
    return Branch(children: try nodes(list, depth: 1))
  }

  mutating func nodes(_ list: [JSON], depth: Int) throws -> [Branch] {
    var nodes: [Branch] = []
    nodes.reserveCapacity(list.count)
    for json in list where !json.isNull { nodes.append(try node(json, depth: depth)) }
    return nodes
  }

  mutating func node(_ json: JSON, depth: Int) throws -> Branch {
    guard let members = json.members else {
      throw Diagnostic("a node must be an object", remedy: "write {\"label\": \"…\"}", line: json.line)
    }
    nodeCount += 1
    guard depth <= Limits.nodeDepth else { throw Diagnostic.tooDeep(line: json.line) }
    guard nodeCount <= Limits.nodes else {
      throw Diagnostic("more than \(Limits.nodes) nodes", remedy: "split the screen", line: json.line)
    }
    var node = try pageNode(json) ?? Node()
    var (children, standIn) = ([Branch](), Branch?.none)
    node.origin.line = json.line
    var seen = KeywordSet<NodeKey>()
    // Once the list is full, an omission takes the last place in it.
    let earlierWarnings = min(warnings.count, Limits.warnings - 1)
    for member in members {
      guard let key = NodeKey(loosely: member.key) else {
        warnings.note(Self.warning(aboutUnknown: member, in: json))
        node.keepSecret(Secrecy(meantBy: member))
        continue
      }
      guard !member.value.isNull else { continue }
      if seen[key] { warnings.note(.repeated(key.name, line: member.value.line)) }
      seen[key] = true
      switch key {
      case .children: children = try nodes(member.value.asList, depth: depth + 1)
      case .representation: standIn = try self.node(member.value, depth: depth + 1)
      case _ where key.isSharedWithOtherTools:
        do {
          try read(member.value, as: key, into: &node, isRoot: false)
        } catch {
          warnings.note(member.value.couldBeMeant(for: key) ? Diagnostic(error) : Diagnostic(error).harmless)
        }
      default: try read(member.value, as: key, into: &node, isRoot: depth == 0)
      }
    }
    if !node.secrecy.isEmpty {
      let written = members.last { node.isSecure && NodeKey(loosely: $0.key) == .value }?.value
      var ignored: [Diagnostic] = []
      if let value = try written.flatMap({ try RichText($0, key: "value", warnings: &ignored) }),
        !value.shown.mayBePrompt
      {
        secureValues.append(value)
      }
      warnings[earlierWarnings...] = ArraySlice(warnings[earlierWarnings...].map(\.withoutQuotation))
    }
    let identity = json["uid"].flatMap { try? NodeID(json: $0, key: "uid") }
    return standIn?.placed(for: node, as: identity) ?? Branch(node, children: children, identity: identity)
  }

  /// Turns each `labelledBy`, which names an author's id, into a relation to the first node that has that id.
  func resolveBorrowedLabels(in root: inout Branch) {
    guard !borrowedIDs.isEmpty else { return }
    var found: [NodeID: NodeID] = [:]
    root.changeEachNode { branch in
      guard let standIn = branch.id.flatMap({ borrowedIDs[$0] }), found[standIn] == nil else { return }
      branch.identity = branch.identity ?? standIn
      found[standIn] = branch.identity
    }
    root.changeEachNode { $0.node.relations[.labelledBy] = $0.node.relations[.labelledBy].map { found[$0] ?? $0 } }
  }

  func warnings(aboutBorrowedLabelsIn tree: Tree) -> [Diagnostic] {
    guard !borrowedIDs.isEmpty else { return [] }
    let ids = Dictionary(uniqueKeysWithValues: borrowedIDs.map { ($1, $0) })
    var warnings: [Diagnostic] = []
    tree.root.forEachNode { view in
      guard view.node.flow == nil, let named = view.node.relations[.labelledBy].first else { return }
      let source = tree[named]?.node
      guard source?.relations[.labelledBy].isEmpty != true else { return }
      let (cause, remedy) =
        source == nil
        ? ("names no node:", "correct the id")
        : ("names a node with a \"labelledBy\" of its own:", "name the text itself")
      let warning = Diagnostic("\"labelledBy\" " + cause, quoting: source?.id ?? ids[named] ?? "", remedy: remedy)
      // What was meant for an id may be the label itself.
      warnings.note((view.node.secrecy.isEmpty ? warning : warning.withoutQuotation).harmless)
    }
    return warnings
  }

  /// A node with a `flow` is a page's. It can have any role, and has all that its role implies.
  private func pageNode(_ json: JSON) throws -> Node? {
    guard let flow = json["flow"]?.string.flatMap({ Flow(loosely: $0) }) else { return nil }
    return Node(try json["role"]?.asKeyword("role") ?? .generic, flow: flow)
  }

  private mutating func read(_ json: JSON, as key: NodeKey, into node: inout Node, isRoot: Bool) throws {
    let name = key.name
    switch key {
    case .id: node.id = try json.asString(name)
    case .label where node.isText && json.string != nil: node.label = RichText(try json.asString(name))
    case .label: node.label = try text(json, name)
    case .value: node.value = try text(json, name)
    case .hint: node.hint = try text(json, name)
    case .placeholder: node.placeholder = try text(json, name)
    case .error: node.error = try text(json, name)
    case .traits:
      let traits = try Traits(json: json) { unknown in
        guard !unknown.isModal else {
          node.isModal = true
          return
        }
        warnings.note(unknown.warning)
        node.keepSecret(unknown.secrecy)
      }
      node.traits = node.flow == nil ? traits : traits.union(node.traits)
    case .role where node.flow != nil: break
    case .role:
      let role = try role(json)
      node.setRoles(Roles([role].compactMap(\.self)), among: .specific)
      if role == nil { node.keepSecret(Secrecy(meantBy: try json.asString(name))) }
    case .container: node.container = try json.asKeyword(name)
    case .grouping: node.grouping = try json.asKeyword(name)
    case .hidden: node.isHidden = try json.asBool(name)
    case .modal: node.isModal = try json.asBool(name)
    case .private: if try json.asBool(name) { node.keepSecret(.private) }
    case .order: node.order = json.string == "given" ? .given : .ids(try json.asStrings(name))
    case .sortPriority: node.sortPriority = try json.asNumber(name)
    case .frame: node.frame = try frame(json)
    case .direction: node.direction = try json.asKeyword(name)
    case .labelledBy:
      let id = try json.asString(name)
      let standIn = borrowedIDs[id] ?? NodeID(-1 - borrowedIDs.count)
      (borrowedIDs[id], node.relations[.labelledBy]) = (standIn, [standIn])
    case .actions: node.actions = try json.asStrings(name).map { RichText($0) }
    case .rotors: node.rotors = try json.asStrings(name)
    case .content: node.content = try json.asList.map { try content($0) }
    case .keyboard: node.keyboard = try json.asString(name)
    case .cell: node.cell = try cell(json)
    case .headingLevel: node.headingLevel = try json.asInteger(name, in: Node.headingLevels)
    case .position: node.position = try position(json)
    case .language: node.language = try json.asLanguageTag { warnings.note($0) }
    case .live: node.live = json.string == "off" ? nil : try json.asKeyword(name) as Liveness
    case .atomic: node.isAtomic = try json.asBool(name)
    case .relevant: node.relevant = try relevances(json)
    case .busy: node.isBusy = try json.asBool(name)
    case .unread: node.unread = try json.asKeyword(name)
    case .focused: node.isFocused = try json.asBool(name)
    case .roleDescription: node.roleDescription = try text(json, name)
    case .selector: node.origin.selector = try json.asString(name)
    case .shownText: node.drawn.unspoken = try text(json, name)
    case .markup: try node.readMarkup(json, warnings: &warnings)
    case .sayAs: node.sayAs = try json.asKeyword(name)
    case .title where isRoot: title = try text(json, name)
    case .platform where isRoot: platform = try json.asKeyword(name)
    case .version where isRoot: try json.requireFormatVersion()
    case .title, .platform, .version:
      warnings.note(Diagnostic("\"\(name)\" belongs on the root", remedy: "did you mean \"label\"?", line: json.line))
    case .uid: _ = try NodeID(json: json, key: name)
    case .flow: _ = try json.asKeyword(name) as Flow
    case .schema, .children, .representation: break
    }
  }

  /// An unknown key is an omission too if it names a trait, or may hold the only words that its node has.
  private static func warning(aboutUnknown member: JSON.Member, in node: JSON) -> Diagnostic {
    let isSpeechless = node["label"] == nil && node["children"] == nil
    let holdsItsWords = isSpeechless && NativeTreeDetector.wordKeys.contains(member.key.foldedKeyword)
    let isTrait = member.value.bool == true && Traits(named: member.key) != nil
    guard holdsItsWords || isTrait else { return member.warning(asUnknownAmong: NodeKey.names) }
    let remedy = isTrait ? "put it in \"traits\"" : "did you mean \"label\"?"
    return Diagnostic("unknown key", quoting: member.key, remedy: remedy, line: member.value.line)
  }

  private mutating func text(_ json: JSON, _ key: String) throws -> RichText? {
    try RichText(json, key: key, warnings: &warnings)
  }

  private mutating func role(_ json: JSON) throws -> Role? {
    let name = try json.asString("role")
    if let role = Role(loosely: name), Roles.specific[role] { return role }
    if Traits(named: name) == nil {
      warnings.note(.unknown("role", name, among: Roles.specific.members.map(\.name), line: json.line))
    } else {
      warnings.note(
        Diagnostic("this is a trait, not a role:", quoting: name, remedy: "put it in \"traits\"", line: json.line))
    }
    return nil
  }

  /// A list, or one string with spaces as ARIA has it.
  private func relevances(_ json: JSON) throws -> Relevances {
    try json.asStrings("relevant").flatMap { $0.split(whereSeparator: " ,".contains) }.reduce([]) { all, word in
      guard let named = Relevances(named: String(word)) else {
        throw Diagnostic.unknown("kind of change", String(word), among: Relevance.names + ["all"], line: json.line)
      }
      return all.union(named)
    }
  }

  private func frame(_ json: JSON) throws -> Frame {
    guard let frame = Frame(json: json) else { throw json.mismatch("frame", expected: "[x, y, width, height]") }
    return frame
  }

  private func position(_ json: JSON) throws -> Position {
    let numbers = try json.asList.map { try $0.asInteger("position", in: 1...Limits.magnitude) }
    guard numbers.count == 2 else { throw json.mismatch("position", expected: "[2, 5] for the second of five") }
    return Position(numbers[0], of: numbers[1])
  }

  private mutating func cell(_ json: JSON) throws -> Cell {
    enum Key: String, Keyword {
      case row, column, rowSpan, columnSpan, header
    }
    let fields = try Fields<Key>(json, of: "cell")
    warnings.note(fields.complaints)
    let range = 1...Limits.magnitude
    return Cell(
      row: try fields.integer(.row, in: range), column: try fields.integer(.column, in: range),
      rowSpan: try fields.integer(.rowSpan, in: range) ?? 1,
      columnSpan: try fields.integer(.columnSpan, in: range) ?? 1,
      header: try fields.keyword(.header))
  }

  private mutating func content(_ json: JSON) throws -> CustomContent {
    enum Key: String, Keyword {
      case label, value, important, `private`
    }
    let fields = try Fields<Key>(json, of: "content")
    let isPrivate = json.asksForPrivacy || json.members?.contains { !Secrecy(meantBy: $0).isEmpty } == true
    for complaint in fields.complaints { warnings.note(isPrivate ? complaint.withoutQuotation : complaint) }
    return CustomContent(
      label: try fields[.label].flatMap { try text($0, "label") }?.madePrivate(if: isPrivate),
      value: try fields[.value].flatMap { try text($0, "value") }?.madePrivate(if: isPrivate),
      isImportant: try fields.bool(.important) ?? false)
  }
}

extension Branch {
  /// This `representation`, in the place of the node that it stands for. The two are one element, with one secrecy.
  fileprivate func placed(for original: Node, as identity: NodeID?) -> Branch {
    var node = node
    (node.id, node.frame, node.sortPriority) = (
      original.id ?? node.id, original.frame ?? node.frame, original.sortPriority
    )
    (node.language, node.live, node.cell) = (
      node.language ?? original.language, node.live ?? original.live, node.cell ?? original.cell
    )
    node.isHidden = node.isHidden || original.isHidden
    node.isModal = node.isModal || original.isModal
    node.isFocused = node.isFocused || original.isFocused
    node.keepSecret(original.secrecy.isEmpty ? original.secrecyAsField(label: original.label) : original.secrecy)
    return Branch(node, children: children, identity: identity ?? self.identity)
  }
}

extension JSON {
  /// Whether a value that does not fit a key is a slip in one of ours, and not another tool's.
  fileprivate func couldBeMeant(for key: NodeKey) -> Bool {
    let words = key == .markup ? members?.map(\.key) ?? [] : asList.compactMap(\.string)
    let ours = key == .unread ? Unread.names : Node.MarkupKey.names + Relevance.names + ["true", "false"]
    return words.contains { word in ours.contains(where: word.isSlip) }
  }
}
