import Navigation
import SpokenText
import Support
import UITree

/// The one procedure of the desktop styles. It compares the nodes around the listener's old place with those around the
/// new, and says what a style's table has for each that is left, entered and read.
struct Narrator {
  private struct OpenNode {
    let visit: Visit
    let rule: Rule

    var readsText: Bool { rule.content.contains(where: \.isText) }
  }

  let style: any DesktopStyle
  private(set) var text: TextNavigator
  private(set) var cause: Cause
  /// Where the listener has come from.
  private(set) var previous: Trail
  var selection: Selection?
  var saysDescriptions = true
  /// How a character is said, where only one is read.
  var spelling: ((RichText) -> Part)?

  /// What is being read, unless a node is being described.
  private(set) var range: Range<Int>?
  /// The node that is being described, or that a quick key has come to.
  private(set) var subject: NodeID?
  private(set) var hasReadText = false
  /// The nodes that an outer narrator has already spoken of.
  private var outerNodes: Set<NodeID> = []
  private var lastCell: NodeID?

  init(style: any DesktopStyle, text: TextNavigator, cause: Cause, after previous: Trail) {
    (self.style, self.text, self.cause, self.previous) = (style, text, cause, previous)
    lastCell = cause.isQuery ? nil : previous.last { text[$0]?.node.roles.containsAny(of: .cells) == true }
  }

  /// A narrator for the text inside a node.
  func inner(of view: NodeView, in text: TextNavigator) -> Narrator {
    var inner = self
    (inner.text, inner.cause, inner.previous, inner.hasReadText) = (text, .line, text.trail(to: view.identity), false)
    return inner.keeping(inside: view.identity)
  }

  /// A narrator that says nothing of a node or of its ancestors.
  func keeping(inside node: NodeID) -> Narrator {
    var narrator = self
    narrator.outerNodes = Set(text.trail(to: node))
    return narrator
  }

  func parts(reading range: Range<Int>) -> [Part] { read(range).parts }

  /// Comes to a node, and says as much of it as the style has for the cause.
  func arrive(at node: NodeID) -> Narration {
    guard let view = text[node] else { return Narration(trail: previous) }
    var narrator = self
    narrator.subject = node
    let range: Range<Int>? =
      switch style.scope(of: SpokenRole(view), cause: cause) {
      case .object: nil
      case .text: text.extent(of: node)?.prefix(Limits.textBytes)
      case .firstLine: text.first(.line, in: node)
      case .firstCell: text.table(view).entries.first.flatMap { text.extent(of: $0.node) }
      }
    if range?.isEmpty == true, view.node.roles[.table] { return approach(text.trail(to: node)) }
    guard let range, !range.isEmpty else { return narrator.describe(node) }
    return narrator.read(range)
  }

  /// Reads a range of the text.
  func read(_ range: Range<Int>) -> Narration {
    var narrator = self
    narrator.range = range
    return narrator.follow(text.encounters(in: range, after: previous), to: text.trail(at: range.upperBound - 1))
  }

  /// Says only what is left and entered on the way to a place.
  func approach(_ trail: Trail) -> Narration {
    var narrator = self
    return narrator.follow(TextNavigator.encounters(from: previous, to: trail), to: trail)
  }

  private mutating func follow(_ encounters: [Encounter], to trail: Trail) -> Narration {
    var (narration, open) = (Narration(trail: trail), [OpenNode]())
    var isMuted: Bool { !open.allSatisfy(\.readsText) }
    func close() -> OpenNode? {
      guard let node = open.popLast(), !isMuted else { return nil }
      narration.add(Array(node.rule.content.drop { !$0.isText }.dropFirst()).parts(for: node.visit))
      return node
    }
    for encounter in encounters {
      switch encounter {
      case .leave(let id):
        let isOpen = open.last?.visit.view.identity == id
        guard isOpen ? close() != nil : true, let node = meet(id, wasInside: true, in: nil) else { continue }
        narration.add(node.rule.leave.parts(for: node.visit))
      case .stay(let id), .enter(let id):
        guard let node = meet(id, wasInside: encounter == .stay(id), in: open.last?.visit) else { continue }
        if !isMuted {
          narration.add((node.visit.wasInside ? [] : node.rule.enter).parts(for: node.visit))
          narration.add(Array(node.rule.content.prefix { !$0.isText }).parts(for: node.visit))
          narration.hint += node.rule.hint.parts(for: node.visit)
        }
        if node.visit.cell != nil { lastCell = id }
        open.append(node)
      case .text(let own, let id, let isWhole):
        guard !isLabelOfControlInRange(id) else { continue }
        if !isMuted { add(own, of: id, isWhole: isWhole, in: open.last?.visit, to: &narration) }
        hasReadText = hasReadText || !own.isBlank || text[id]?.node.isText == false
      case .gap: narration.endPhrase()
      case .edge(let edge, let id):
        guard let visit = open.last?.visit, visit.view.identity == id, range?.count == 1 else { continue }
        let rule = style.rule(for: visit.role, cause: .edge)
        narration.add((edge == .entrance ? rule.enter : rule.leave).parts(for: visit))
      }
    }
    while !open.isEmpty { _ = close() }
    narration.endPhrase()
    return narration
  }

  private mutating func describe(_ node: NodeID) -> Narration {
    let trail = text.trail(to: node)
    var (narration, following, outer) = (Narration(trail: trail), [Part](), Visit?.none)
    let around = trail.last == node ? Array(trail.dropLast()) : trail
    for encounter in TextNavigator.encounters(from: Array(previous.prefix { $0 != node }), to: around) {
      switch encounter {
      case .leave(let id):
        if let left = meet(id, wasInside: true, in: nil) { narration.add(left.rule.leave.parts(for: left.visit)) }
      case .stay(let id): outer = meet(id, wasInside: true, in: outer)?.visit
      case .enter(let id):
        guard let entered = meet(id, wasInside: false, in: outer) else { continue }
        narration.add(entered.rule.enter.parts(for: entered.visit))
        (following, outer) = (entered.rule.follow.parts(for: entered.visit) + following, entered.visit)
      case .text, .gap, .edge: break
      }
    }
    guard let own = meet(node, wasInside: previous.contains(node), in: outer) else { return narration }
    narration.add(own.rule.content.parts(for: own.visit) + following)
    narration.hint = own.rule.hint.parts(for: own.visit)
    if own.visit.element.takesText, !own.visit.view.childIDs.isEmpty {
      // What has been read of an editor is the line at its caret.
      let editor = text.editor(node)
      narration.trail = editor.line(at: selection?.caret).map { editor.trail(at: $0.upperBound - 1) } ?? trail
    }
    return narration
  }

  /// The first character of what is being read or described.
  var destination: Int? { (range ?? subject.flatMap(text.extent))?.lowerBound }

  func visit(to id: NodeID) -> Visit? { meet(id, wasInside: true, in: nil)?.visit }

  private func meet(_ id: NodeID, wasInside: Bool, in outer: Visit?) -> OpenNode? {
    guard let view = text[id] else { return nil }
    let role = SpokenRole(view)
    let place = role == .cell || role == .header ? text.cell(around: id) : nil
    let visit = Visit(
      view: view, element: Element(text.element(view), outerLabel: outer?.context), role: role, narrator: self,
      cell: place.map { entry, table in
        Visit.CellPlace(entry: entry, table: table, previous: lastCell.flatMap { table[$0] })
      },
      wasInside: wasInside)
    return OpenNode(visit: visit, rule: outerNodes.contains(id) ? Rule() : style.rule(for: role, cause: cause))
  }

  private func isLabelOfControlInRange(_ textNode: NodeID) -> Bool {
    guard style.mergesLabels, cause != .detail, let range, let control = text.control(labelledBy: textNode),
      let extent = text.extent(of: control)
    else { return false }
    return text[control]?.node.container == nil ? extent.overlaps(range) : !previous.contains(control)
  }

  private func add(_ own: RichText, of id: NodeID, isWhole: Bool, in outer: Visit?, to narration: inout Narration) {
    let element = outer?.view.identity == id ? outer?.element : nil
    if let spelling, own.characterCount == 1 {
      guard own.spacing != [.newline] else { return }
      narration.add([element?.isSecure == true ? .term(.bullet) : spelling(own)])
    } else if let element, element.holdsValue {
      narration.add(isWhole ? element.contentOrBullets : element.parts(of: own))
    } else if let element, own.key == element.node.label?.key {
      narration.add(element.label)
    } else {
      narration.add(text: own, context: outer?.context)
    }
  }
}

/// What a narrator has to say, and where that leaves the listener.
struct Narration {
  private(set) var parts: [Part] = []
  var hint: [Part] = []
  var trail: Trail
  /// Text nodes that flow together, so that an amount is one whatever its markup.
  private var phrase: [RichText] = []
  private var context: RichText?

  init(trail: Trail) { self.trail = trail }

  mutating func add(_ more: [Part]) {
    guard !more.isEmpty else { return }
    endPhrase()
    parts += more
  }

  mutating func add(text: RichText, context: RichText?) {
    if phrase.isEmpty { self.context = context }
    phrase.append(text)
  }

  mutating func endPhrase() {
    defer { phrase = [] }
    guard let text = RichText(flowing: phrase) else { return }
    let followsPart = !parts.isEmpty && phrase.first { $0.characterCount > 0 }?.startsWithClosingMark == true
    parts.append(followsPart ? .attached(text) : .text(text, context: context))
  }
}
