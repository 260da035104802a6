import SpokenText

/// Finds a tree's secrets, and carries each to all the nodes that it bears on.
extension Tree {
  /// Keeps the value of each field private that asks for a secret, although nothing has marked it.
  mutating func judgeFields(only chosen: Set<NodeID>? = nil) {
    guard entries.values.contains(where: { $0.node.isField && $0.node.secrecy.isEmpty }) else { return }
    var verdicts: [(NodeID, Secrecy)] = []
    var textBefore: RichText?
    root.forEachElement { view in
      let node = view.node
      if node.isField, node.secrecy.isEmpty, chosen?.contains(view.identity) != false {
        let borrowed = node.flow == nil ? view.related(by: .labelledBy).first?.node.label : nil
        let prompts = node.flow == nil ? view.children.map(\.node.label) : []
        let group = view.ancestors.first(where: \.node.roles[.group])?.node.label
        let secrecy = node.secrecyAsField(
          label: borrowed ?? node.label, neighbour: textBefore, prompts: prompts, group: group)
        verdicts.append((view.identity, secrecy))
      }
      let isPlace = node.flow != nil && node.roles.containsAny(of: Roles.cells.union([.row]))
      if node.isControl || (node.label != nil && !isPlace) {
        textBefore = node.isControl || node.isHeading ? nil : node.label
      }
    } orRun: { texts in
      textBefore = RichText(flowing: texts.compactMap(\.node.label)) ?? textBefore
    }
    for (id, secrecy) in verdicts where !secrecy.isEmpty { edit(id) { $0.keepSecret(secrecy) } }
  }

  mutating func spreadSecrecy(knowing secrets: SourceSecrets = SourceSecrets()) {
    guard !secrets.others.isEmpty || entries.values.contains(where: { !$0.node.secrecy.isEmpty }) else { return }
    spread([], from: root.identity)
    removeFromNames(secrets.inClear)
    let privateValues = nodes { $0.secretValue != nil }.compactMap(\.node.value) + splitCodes.map(\.value)
    conceal(SecretCopies(of: secrets.values + privateValues))
    let borrowers = nodes { $0.secrecy.contains(.private) && !$0.relations.isEmpty }
    for caption in borrowers.flatMap({ $0.node.relations[.labelledBy] }) { spread(.private, from: caption) }
    if root.node.secrecy.contains(.private) { makeTitlePrivate() }
  }

  /// The codes that are typed one character to a field. Each belongs to a node that brings such fields together.
  package var splitCodes: [HeldSecret] {
    let isPart = { (node: Node) in node.secretValue?.characterCount == 1 }
    guard nodes(where: isPart).count >= SecretCopies.shortestSecret else { return [] }
    var codes: [HeldSecret] = []
    func parts(in view: NodeView) -> [RichText] {
      if isPart(view.node), let part = view.node.value { return [part] }
      let groups = view.children.map(parts).filter { !$0.isEmpty }
      let all = Array(groups.joined())
      if groups.count > 1, all.count >= SecretCopies.shortestSecret, let code = RichText(joining: all, separator: "") {
        codes.append(HeldSecret(code, in: view.identity))
      }
      return all
    }
    _ = parts(in: root)
    return codes
  }

  private mutating func spread(_ inherited: Secrecy, from id: NodeID) {
    guard let entry = entries[id] else { return }
    let secrecy = inherited.union(entry.node.secrecy)
    if !secrecy.isEmpty {
      edit(id) { node in
        node.keepSecret(secrecy)
        if secrecy.contains(.private) { node.changeTexts { $0.madePrivate() } }
      }
    }
    for child in entry.children {
      if secrecy.contains(.secure) { blank(child) } else { spread(secrecy.subtracting(.privateValue), from: child) }
      // On a page, the text in a field is its value.
      if secrecy.contains(.privateValue), entry.node.flow != nil { concealContent(of: child) }
    }
    // The value of a row that merges a secure field is that field's.
    guard entry.node.value != nil, self[id]?.mergesSecureField == true else { return }
    edit(id) { $0.value = Secrecy.secure.guarding($0.value) }
  }

  private mutating func concealContent(of id: NodeID) {
    edit(id) { node in
      if node.isText { node.label = node.label?.madePrivate() } else { node.value = node.value?.madePrivate() }
      if node.nameSource == .contents { node.label = node.label?.madePrivate() }
    }
    for child in entries[id]?.children ?? [] { concealContent(of: child) }
  }

  /// What is inside a secure field may be its secret. Only the ids are kept, for events to name.
  private mutating func blank(_ id: NodeID) {
    edit(id) { node in
      let name = node.id
      node = Node()
      node.id = name
    }
    for child in entries[id]?.children ?? [] { blank(child) }
  }

  /// Takes each field's secret out of the names that a browser made from it: a row's is made from its cells, and a label
  /// can wrap two controls. Where a format does not tell how a name was made, any name may have been.
  private mutating func removeFromNames(_ fields: [NodeID: RichText]) {
    guard !fields.isEmpty else { return }
    let around = { [self] (field: NodeID) in self[field]?.ancestors.map(\.identity) ?? [] }
    let holders = Set(fields.keys.flatMap { [$0] + around($0) })
    // A text such as "Password" is in the names by right, and taking it out would give it away.
    let secrets = fields.values.filter { !$0.shown.asksForSecret }
    let aroundSecure = Set(fields.keys.filter { entries[$0]?.node.isSecure == true }.flatMap(around))
    for entry in Array(entries.values) where !entry.node.isText && (entry.node.label ?? entry.node.hint) != nil {
      let sources = [entry.identity] + entry.node.relations[.labelledBy] + entry.node.relations[.describedBy]
      guard entry.node.nameSource == nil || sources.contains(where: holders.contains) else { continue }
      let isMadeOfSecret = aroundSecure.contains(entry.identity) && !entry.node.roles.containsAny(of: .containers)
      edit(entry.identity) { node in
        node.label = isMadeOfSecret ? nil : node.label?.removingCopies(of: secrets)
        node.hint = node.hint?.removingCopies(of: secrets)
      }
    }
    for id in aroundSecure { edit(id) { $0.value = nil } }
  }

  /// A secret can be spread over several text nodes, so each run of them is searched as one.
  package mutating func conceal(_ copies: SecretCopies) {
    guard !copies.isEmpty else { return }
    title = title.map(copies.concealing)
    conceal(copies, within: root)
  }

  /// Looks only at the nodes that have changed, and at the text that flows with them.
  mutating func conceal(_ copies: SecretCopies, around changed: [NodeID]) {
    guard !copies.isEmpty else { return }
    title = title.map(copies.concealing)
    var blocks: Set<NodeID> = []
    for id in changed {
      let block = self[id]?.lineage.first { !$0.node.isText && !$0.node.flowsWithText }?.identity ?? root.identity
      if block == id { edit(id) { $0.changeTexts(copies.concealing) } } else { blocks.insert(block) }
    }
    let outermost = blocks.compactMap { self[$0] }.filter { !$0.ancestors.contains { blocks.contains($0.identity) } }
    for block in outermost { conceal(copies, within: block) }
  }

  private mutating func conceal(_ copies: SecretCopies, within top: NodeView) {
    var (elements, texts) = ([NodeID](), [NodeID]())
    top.forEachElement {
      elements.append($0.identity)
    } orRun: { run in
      let pieces = run.compactMap(\.node.label)
      let hasCopy = (pieces + [RichText(flowing: pieces) ?? ""]).contains { copies.concealing($0).isPrivate }
      if hasCopy { texts += run.map(\.identity) }
    }
    for id in elements { edit(id) { $0.changeTexts(copies.concealing) } }
    for id in texts { edit(id) { $0.label = $0.label?.madePrivate() } }
  }
}

extension NodeView {
  /// Visits this node and all beneath it in order, with the text nodes that flow together as one run.
  package func forEachElement(_ visit: (NodeView) -> Void, orRun visitRun: ([NodeView]) -> Void) {
    var run: [NodeView] = []
    func endRun() {
      if !run.isEmpty { visitRun(run) }
      run = []
    }
    func walk(_ view: NodeView) {
      guard !view.node.isText else { return run.append(view) }
      let breaksRun = !view.node.flowsWithText
      if breaksRun { endRun() }
      visit(view)
      view.forEachChild(walk)
      if breaksRun { endRun() }
    }
    walk(self)
    endRun()
  }

  fileprivate var mergesSecureField: Bool {
    let isNamelessControl = node.isControl && node.label == nil && node.grouping == nil
    return (node.grouping == .combine || isNamelessControl) && !node.isSecure && includesNode(where: \.isSecure)
  }
}
