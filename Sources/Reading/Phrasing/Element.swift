import SpokenText
import Support
import UITree

/// The facts about a stop, as they stand for a listener who arrives from another. Styles choose among them.
struct Element {
  /// Where in a table the listener now is, as far as that has changed.
  struct TablePlace {
    var row: Int?
    var column: Int?
    var rowSpan: Int?
    var columnSpan: Int?
    var rowHeaders: [Node] = []
    var columnHeaders: [Node] = []
  }

  let node: Node
  /// With `tabBarItem` for anything in a tab bar.
  private(set) var traits: Traits
  /// The containers that the listener has just come into, outermost first.
  private(set) var entered: [Group] = []
  private(set) var position: Position?
  private(set) var table = TablePlace()
  /// The term for the start or the end of the outermost list or landmark, if this is its first or last stop.
  private(set) var edge: ReaderTerm?
  /// What names the element from outside: its column's header, or its container's label.
  private var outerLabel: RichText?

  init(_ node: Node) {
    self.node = node
    traits = node.traits
    position = node.position
    if traits.containsAny(of: [.secureTextField, .textArea]) && !traits[.searchField] { traits[.textEntry] = true }
  }

  init(stop: Int, in screen: Screen, from previous: Int?) {
    self.init(screen.stops[stop].node)
    guard screen.stops[stop].group != nil || node.cell != nil else { return }
    let groups = screen.groups(around: stop)
    entered = groups.filter { group in !(previous.map(group.stops.contains) ?? false) }
    outerLabel = groups.last?.label
    countAmongSiblings(stop, in: groups, on: screen.platform)
    findEdge(at: stop, of: groups)
    if let cell = node.cell { locate(cell, at: stop, in: screen, from: previous) }
  }

  private mutating func countAmongSiblings(_ stop: Int, in groups: [Group], on platform: Platform?) {
    guard let counted = groups.last(where: { $0.kind == .tabBar || $0.kind == .series }) else { return }
    position = position ?? Position(stop - counted.stops.lowerBound + 1, of: counted.stops.count)
    // On the web, a tab list may hold other things than tabs.
    if counted.kind == .tabBar, platform != .web { traits[.tabBarItem] = true }
  }

  private mutating func findEdge(at stop: Int, of groups: [Group]) {
    guard let outermost = groups.first(where: { $0.kind == .list || $0.kind == .landmark }) else { return }
    let isList = outermost.kind == .list
    if stop == outermost.stops.first {
      edge = isList ? .listStart : .landmarkStart
    } else if stop == outermost.stops.last {
      edge = isList ? .listEnd : .landmarkEnd
    }
  }

  private mutating func locate(_ cell: Cell, at stop: Int, in screen: Screen, from previous: Int?) {
    let comesFromSameTable = previous != stop && !entered.contains { $0.kind == .table }
    let before = comesFromSameTable ? previous.flatMap { screen.stops[$0].node.cell } : nil
    let columnHeaders = screen.headers(.column, of: stop)
    outerLabel = columnHeaders.first?.label ?? outerLabel
    guard cell != before else { return }
    table.rowSpan = cell.rowSpan > 1 ? cell.rowSpan : nil
    table.columnSpan = cell.columnSpan > 1 ? cell.columnSpan : nil
    if cell.row != before?.row { (table.row, table.rowHeaders) = (cell.row, screen.headers(.row, of: stop)) }
    if cell.column != before?.column { (table.column, table.columnHeaders) = (cell.column, columnHeaders) }
  }

  var label: [Part] {
    guard let label = node.label else { return [] }
    // `sayAs` is for the value, and for the label only of an element that can have no value.
    let isAllThereIs = node.value == nil && !node.isField
    return [.text(label.defaulting(sayAs: isAllThereIs ? node.sayAs : nil), context: outerLabel)]
  }

  /// The value, or the placeholder that shows in its absence. A switch's value is its state, and is said as that.
  var value: [Part] {
    let valueIsState = traits[.switchButton] || (isCheckable && stateValue != nil)
    guard !valueIsState else { return [] }
    guard let value = node.value else { return node.placeholder.map { [.text($0, context: context)] } ?? [] }
    guard traits[.secureTextField] else { return [.text(value.defaulting(sayAs: valueKind), context: context)] }
    let count = value.characterCount
    return [.counted(count == 1 ? .oneCharacter : .characters, count, of: nil)]
  }

  /// "on", "off", "mixed", or whatever else a switch has for its value.
  var switchState: [Part] {
    guard traits[.switchButton] else { return [] }
    if let stateValue { return [.term(stateValue)] }
    if traits[.checked] { return [.term(.on)] }
    if traits[.mixed] { return [.term(.mixed)] }
    return node.value.map { [.text($0, context: context)] } ?? []
  }

  /// For a checkbox or a radio button, from its traits or its value.
  var checkState: ReaderTerm? {
    guard !traits[.switchButton] else { return nil }
    if traits[.mixed] || (isCheckable && stateValue == .mixed) { return .mixed }
    if traits[.checked] || (isCheckable && stateValue == .on) { return .checked }
    return isCheckable ? .notChecked : nil
  }

  /// The important custom content, and what is wrong with a field.
  var details: [Part] {
    guard !node.content.isEmpty || node.error != nil else { return [] }
    return node.content.filter(\.isImportant).flatMap(\.parts) + (node.error.map { [.text($0, context: nil)] } ?? [])
  }

  /// A container's name, unless the element is about to say the same.
  func name(of group: Group) -> RichText? {
    group.label?.caselessKey == node.label?.caselessKey ? nil : group.label
  }

  /// The same for its description.
  func description(of group: Group) -> RichText? {
    group.description?.caselessKey == node.label?.caselessKey ? nil : group.description
  }

  private var isCheckable: Bool { traits.containsAny(of: [.checkbox, .radio]) }
  private var context: RichText? { node.label ?? node.placeholder ?? outerLabel }

  /// A state is no text, so it is said even of a private switch.
  private var stateValue: ReaderTerm? { node.value.flatMap { Self.states[$0.caselessKey] } }

  private static let states: [RichText.Key: ReaderTerm] = Bool.spellings.reduce(into: [Node.mixedValue.key: .mixed]) {
    states, spelling in
    states[RichText(spelling.key).key] = spelling.value ? .on : .off
  }

  /// A field's keyboard says what is typed in it.
  private var valueKind: SayAs? {
    guard node.sayAs == nil, let keyboard = node.keyboard?.foldedKeyword else { return node.sayAs }
    return ["phonepad": .telephone, "phone": .telephone, "tel": .telephone, "url": .identifier][keyboard]
  }
}

extension CustomContent {
  var parts: [Part] {
    [label.map { .text($0, context: nil) }, value.map { .text($0, context: label) }].compactMap(\.self)
  }
}
