import SpokenText
import UITree

/// What a page's widget takes from the nodes inside it.
extension Node {
  private static let rolesNamedByTheirText: Roles = [.button, .link, .tab, .menuitem, .checkbox, .radio, .switch]

  mutating func takeDetails(from view: NodeView, content: [NodeView], excluding submenus: [NodeView]) {
    if roles[.link], content.count == 1, content[0].node.roles[.image] { states[.wrapsImage] = true }
    if !isField, submenus.isEmpty, let heading = view.firstNode(where: { $0.roles[.heading] && !$0.isHidden }) {
      makeHeading(level: heading.node.headingLevel)
    }
    if roles[.combobox], let chosen = view.firstNode(where: { $0.role == .option && $0.states[.selected] }) {
      let own = Inheritance(of: chosen).passing(through: chosen.node).language
      if own != language { value = value?.defaulting(language: own) }
    }
    if roles.containsAny(of: Self.rolesNamedByTheirText), let name = view.node.label {
      let words = RichText(flowing: Array(view.textsOutsideContainers.map { [$0, " "] }.joined()))
      drawn.unspoken = words.flatMap { name.contains($0) ? nil : $0 }
    }
  }

  mutating func makeHeading(level: Int?) {
    addRole(.heading)
    headingLevel = level
  }

  /// Chromium can repeat the name of a date's part. It also gives "PM" as a number, and an empty part as 0.
  func asPartOfDate(showing text: RichText?) -> Node {
    var part = self
    if let words = label?.words, case let half = Array(words.prefix(words.count / 2)), half + half == words {
      part.label = RichText(joining: half, separator: " ")
    }
    if role == .spinbutton, let text, !text.startsWithDigit {
      part.value = value?.key == Node.offValue.key ? nil : text
    }
    return part
  }
}

extension NodeView {
  /// All the text beneath the node, as it is drawn. What is in a field is left out, since it may be a secret.
  package var text: RichText? {
    func texts(in view: NodeView) -> [RichText] {
      if view.node.isText { return [view.node.label].compactMap(\.self) }
      let inner = view.content.filter { !$0.node.isField }.flatMap(texts)
      return view.node.flow == .block ? [" "] + inner + [" "] : inner
    }
    return RichText(flowing: texts(in: self))
  }

  var errorMessage: RichText? {
    RichText(joining: related(by: .errorMessage).filter { !$0.node.isField }.compactMap(\.text), separator: " ")
  }

  /// The spin buttons and the picker's button of a date or a time.
  var dateParts: [NodeView] {
    func controls(in view: NodeView) -> [NodeView] {
      view.content.flatMap { [.spinbutton, .button].contains($0.node.role) ? [$0] : controls(in: $0) }
    }
    return node.roles.containsAny(of: .dates) ? controls(in: self) : []
  }

  /// Rebuilds a name that the browser made from content or from a label, to restore the languages and superscripts that
  /// the browser dropped. Returns `nil` if there are none, or if the words differ.
  func nameWithItsParts(in surroundings: Surroundings) -> RichText? {
    let source =
      node.nameSource == .otherNodes ? related(by: .labelledBy).first : node.nameSource == .contents ? self : nil
    guard let source, !source.childIDs.isEmpty,
      source.children.contains(where: { $0.includesNode { $0.language != nil || $0.isSuperscriptOrSubscript } })
    else {
      return nil
    }
    var run = TextRun()
    func gather(_ view: NodeView, in outer: Surroundings) {
      var inner = outer
      inner.inherited = outer.inherited.passing(through: view.node)
      guard !view.node.isField, view.identity != identity || source.identity == identity else { return }
      if view.node.isText || view.childIDs.isEmpty { return run.add(view, in: inner) }
      if view.node.isSuperscriptOrSubscript { run.separateNumbers() }
      view.forEachChild { gather($0, in: inner) }
      if view.node.isSuperscriptOrSubscript { run.separateNumbers() }
    }
    gather(source, in: surroundings)
    guard let text = run.text(besides: surroundings.inherited.language), let name = node.label else { return nil }
    let hasSameWords = text.keyOfJoinedWords == name.keyOfJoinedWords && text.words.count >= name.words.count
    return hasSameWords ? text.madePrivate(if: name.isPrivate) : nil
  }

  fileprivate var textsOutsideContainers: [RichText] {
    content.flatMap { child in
      if child.node.isText { return [child.node.label].compactMap(\.self) }
      return child.node.container == nil ? child.textsOutsideContainers : []
    }
  }
}
