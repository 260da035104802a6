import Navigation
import SpokenText
import Support
import UITree

/// The facts about a step, as they stand for a listener who arrives from another. Styles choose among them.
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

  /// At a caption, a legend or a marker, the node holds that text alone.
  var node: Node
  private(set) var kind: Step.Kind = .focus
  /// The node's roles, with `tab` added for anything in an app's tab bar.
  private(set) var roles: Roles

  /// The groups that the listener is in, outermost first.
  private(set) var inside: [Group] = []
  /// The groups that the listener has just come into.
  private(set) var entered: [Group] = []
  /// The groups that the listener has just come out of, innermost first.
  private(set) var left: [Group] = []
  /// The groups of which this is the first element, and those of which it is the last, outermost first.
  private(set) var opened: [Group] = []
  private(set) var closed: [Group] = []

  private(set) var position: Position?
  private(set) var table = TablePlace()
  /// What names the element from outside: its column's header, or its container's label.
  private(set) var outerLabel: RichText?

  init(_ node: Node, outerLabel: RichText? = nil) {
    (self.node, self.outerLabel) = (node, outerLabel)
    roles = node.roles
    position = node.position
    if node.isSecure || roles[.textArea], !roles[.searchbox] { roles[.textbox] = true }
  }

  /// A listener who comes from the step itself is told of no group, and of the whole of a place in a table.
  init(at step: Step, in screen: borrowing Screen, from previous: Step?, by arrangement: (any Arrangement)? = nil) {
    let groups = screen.enclosures(of: step.stop)
    self.init(screen.node(at: step, inside: groups, stoppingAt: arrangement?.extraSteps ?? ExtraSteps()))
    kind = step.kind
    if arrangement?.countsChoices == true, kind.isAtElement {
      position = screen.position(ofChoice: step.stop) ?? position
    }
    inside = step.kind.depth < groups.count ? Array(groups[..<step.kind.depth]) : groups
    cross(from: previous, to: step, in: screen)
    guard !inside.isEmpty || node.cell != nil else { return }

    outerLabel = inside.last { !$0.isMinor }?.label
    if kind.isAtElement {
      opened = inside.filter { $0.stops.first == step.stop }
      closed = inside.filter { $0.stops.last == step.stop }
      countAmongSiblings(step.stop, on: screen.platform)
    }
    if let cell = node.cell { locate(cell, at: step, in: screen, from: previous) }
  }

  var states: States { node.states }
  var isSecure: Bool { node.isSecure }

  /// An earlier state of the element, in the same surroundings.
  func formerly(_ old: Node) -> Element { Element(old, outerLabel: outerLabel) }

  private mutating func cross(from previous: Step?, to step: Step, in screen: Screen) {
    guard let previous else {
      entered = inside
      return
    }
    let isInSameGroup = screen.stops[previous.stop].enclosure == screen.stops[step.stop].enclosure
    guard !isInSameGroup || previous.kind.depth != step.kind.depth else { return }
    let formerly = screen.enclosures(of: previous.stop).prefix(previous.kind.depth)
    let kept = zip(inside, formerly).count { $0.identity == $1.identity }
    (entered, left) = (Array(inside[kept...]), formerly[kept...].reversed())
  }

  private mutating func countAmongSiblings(_ stop: Int, on platform: Platform?) {
    guard let counted = inside.last(where: { $0.kind == .tabBar || $0.kind == .series }) else { return }
    position = position ?? Position(stop - counted.stops.lowerBound + 1, of: counted.stops.count)
    // On the web, a tab list may hold other things than tabs.
    if counted.kind == .tabBar, platform?.hasMarkup != true { roles[.tab] = true }
  }

  private mutating func locate(_ cell: Cell, at step: Step, in screen: Screen, from previous: Step?) {
    let comesFromSameTable = previous != step && !entered.contains(where: \.isTable)
    let wasInCell = comesFromSameTable && previous?.kind.isAtGroup == false
    let before = wasInCell ? previous.flatMap(screen.cell) : nil
    let columnHeaders = screen.headers(.column, of: step.stop)
    outerLabel = columnHeaders.first?.label ?? outerLabel
    guard cell != before else { return }
    table.rowSpan = cell.rowSpan > 1 ? cell.rowSpan : nil
    table.columnSpan = cell.columnSpan > 1 ? cell.columnSpan : nil
    if cell.row != before?.row { (table.row, table.rowHeaders) = (cell.row, screen.headers(.row, of: step.stop)) }
    if cell.column != nil, cell.column != before?.column {
      (table.column, table.columnHeaders) = (cell.column, columnHeaders)
    }
  }
}
