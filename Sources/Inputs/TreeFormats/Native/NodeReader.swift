import Documents
import SpokenText
import Support
import UITree

extension Tree {
  /// Reads utter's own format: one node, or an array of them.
  package init(json: JSON, warnings: inout [Diagnostic]) throws {
    var reader = NodeReader()
    do {
      var root = try reader.root(json)
      root.concealCopies(of: reader.secureValues)
      self.init(consume root, title: reader.title?.concealingCopies(of: reader.secureValues), platform: reader.platform)
    } catch let fault as Diagnostic where json.mentionsSecrecy {
      throw fault.withoutQuotation
    }
    warnings.note(reader.warnings)
  }
}

private struct NodeReader {
  var title: RichText?
  var platform: Platform?
  var warnings: [Diagnostic] = []
  /// What the secure fields held, which their nodes do not keep.
  var secureValues: [RichText] = []
  private var nodeCount = 0

  mutating func root(_ json: JSON) throws -> Node {
    guard let list = json.array else { return try node(json, depth: 0) }
    return Node(children: try nodes(list, depth: 1))
  }

  mutating func nodes(_ list: [JSON], depth: Int) throws -> [Node] {
    var nodes: [Node] = []
    nodes.reserveCapacity(list.count)
    for json in list where !json.isNull { nodes.append(try node(json, depth: depth)) }
    return nodes
  }

  mutating func node(_ json: JSON, depth: Int) throws -> Node {
    guard let members = json.members else {
      throw Diagnostic("a node must be an object", remedy: "write {\"label\": \"…\"}", line: json.line)
    }
    nodeCount += 1
    guard depth <= Limits.nodeDepth else { throw Diagnostic.tooDeep(line: json.line) }
    guard nodeCount <= Limits.nodes else {
      throw Diagnostic("more than \(Limits.nodes) nodes", remedy: "split the screen", line: json.line)
    }
    var node = Node()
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
      case .children: node.children = try nodes(member.value.asList, depth: depth + 1)
      case .representation: node.standIn = [try self.node(member.value, depth: depth + 1)]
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
      let value = node.secrecy.contains(.secure) ? json["value"]?.scalar : nil
      if let value, !value.asksForSecret { secureValues.append(RichText(value)) }
      warnings[earlierWarnings...] = ArraySlice(warnings[earlierWarnings...].map(\.withoutQuotation))
    }
    return node
  }

  private mutating func read(_ json: JSON, as key: NodeKey, into node: inout Node, isRoot: Bool) throws {
    let name = key.name
    switch key {
    case .id: node.id = try json.asString(name)
    case .label: node.label = try text(json, name)
    case .value: node.value = try text(json, name)
    case .hint: node.hint = try text(json, name)
    case .placeholder: node.placeholder = try text(json, name)
    case .error: node.error = try text(json, name)
    case .traits:
      let traits = try Traits(json: json) { unknown in
        warnings.note(unknown.warning)
        node.keepSecret(unknown.secrecy)
      }
      node.traits = traits
    case .role:
      node.role = try role(json)
      if node.role == nil { node.keepSecret(Secrecy(meantBy: try json.asString(name))) }
    case .container: node.container = try json.asKeyword(name)
    case .grouping: node.grouping = try json.asKeyword(name)
    case .hidden: node.isHidden = try json.asBool(name)
    case .modal: node.isModal = try json.asBool(name)
    case .private: if try json.asBool(name) { node.keepSecret(.private) }
    case .order: node.order = json.string == "given" ? .given : .ids(try json.asStrings(name))
    case .sortPriority: node.sortPriority = try json.asNumber(name)
    case .frame: node.frame = try frame(json)
    case .direction: node.direction = try json.asKeyword(name)
    case .labelledBy: node.labelledBy = try json.asString(name)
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
    case .selector: node.markup.selector = try json.asString(name)
    case .shownText: node.markup.shownText = try text(json, name)
    case .markup: try node.markup.read(json, warnings: &warnings)
    case .sayAs: node.sayAs = try json.asKeyword(name)
    case .title where isRoot: title = try text(json, name)
    case .platform where isRoot: platform = try json.asKeyword(name)
    case .version where isRoot: try json.requireFormatVersion()
    case .title, .platform, .version:
      warnings.note(Diagnostic("\"\(name)\" belongs on the root", remedy: "did you mean \"label\"?", line: json.line))
    case .schema, .children, .representation: break
    }
  }

  /// An unknown key is an omission too if it names a trait, or may hold the only words that its node has.
  private static func warning(aboutUnknown member: JSON.Member, in node: JSON) -> Diagnostic {
    let isSpeechless = node["label"] == nil && node["children"] == nil
    let holdsItsWords = isSpeechless && NodeCensus.wordKeys.contains(member.key.foldedKeyword)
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
    if let role = Role(loosely: name) { return role }
    if Traits(named: name) == nil {
      warnings.note(.unknown("role", name, among: Role.names, line: json.line))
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
    let isPrivate = json.asksForPrivacy
    for complaint in fields.complaints { warnings.note(isPrivate ? complaint.withoutQuotation : complaint) }
    return CustomContent(
      label: try fields[.label].flatMap { try text($0, "label") }?.madePrivate(if: isPrivate),
      value: try fields[.value].flatMap { try text($0, "value") }?.madePrivate(if: isPrivate),
      isImportant: try fields.bool(.important) ?? false)
  }
}

extension JSON {
  /// Whether a value that does not fit a key is a slip in one of ours, and not another tool's.
  fileprivate func couldBeMeant(for key: NodeKey) -> Bool {
    let words = key == .markup ? members?.map(\.key) ?? [] : asList.compactMap(\.string)
    let ours = key == .unread ? Unread.names : Markup.Key.names + Relevance.names + ["true", "false"]
    return words.contains { word in ours.contains(where: word.isSlip) }
  }
}
