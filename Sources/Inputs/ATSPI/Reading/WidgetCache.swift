import Support
import UITree

/// The widgets of one program that have been read, and those that are still to be.
final class WidgetCache {
  /// Why a reading has been cut short.
  enum Failure: Error {
    case silence, absence
  }

  let root: Reference
  /// GTK 4 has no state for what is on the screen, and does not mark an entry whose text is hidden.
  private(set) var isGTK4 = false
  private(set) var widgets: [Reference: Widget] = [:]
  /// Goes up with each change to `widgets` that a tree would show.
  private(set) var revision = 0
  /// The focused widget, which is the only one whose caret is read.
  var focus: Reference?

  private let bus: Bus
  /// Whether an answer is no longer worth waiting for.
  private let isCancelled: () -> Bool
  private var parents: [Reference: Reference] = [:]
  private var numbers: [Reference: Int] = [:]
  private var tabsByPage: [Reference: Reference] = [:]
  private var numberCount = 0
  private var hasHung = false

  init(of root: Reference, on bus: Bus, isCancelled: @escaping () -> Bool = { false }) throws {
    (self.root, self.bus, self.isCancelled) = (root, bus, isCancelled)
    let questions = ["ToolkitName", "Version"].map { root.property($0, of: Interface.application) }
    let deadline = Instant.now + Timeout.settling
    var toolkit = try ask(questions)
    // GTK 4 tells of its first window before it has any object to ask.
    while toolkit[0].first == nil, Instant.now < deadline, !isCancelled() {
      try bus.wait(within: Timeout.retry, until: isCancelled)
      toolkit = try ask(questions)
    }
    let (name, version) = (toolkit[0].first?.text, toolkit[1].first?.text)
    isGTK4 = (name == nil || name == "GTK") && version?.hasPrefix("3.") != true
  }

  subscript(object: Reference?) -> Widget? { object.flatMap { widgets[$0] } }

  /// Widgets are numbered from 1, in the order in which they were first read.
  func number(of object: Reference) -> Int? { numbers[object] }

  /// The object, and then its ancestors up to its window, as far as they are known.
  func lineage(of object: Reference) -> [Reference] {
    Array(sequence(first: object) { self.parents[$0] }.prefix { !$0.isRoot }.prefix(Limits.nodeDepth))
  }

  /// The children that have been read, and that a listener could reach.
  func shownChildren(of object: Reference) -> [Reference] {
    widgets[object]?.children.filter { parents[$0] == object && isShown($0) } ?? []
  }

  func isShown(_ object: Reference) -> Bool {
    guard let widget = widgets[object], widget.attributes["hidden"] != "true" else { return false }
    if widget.states[.showing] || (object == focus && widget.states[.visible]) { return true }
    // Qt calls a row that is scrolled away invisible.
    if widget.states[.selectable], [.listItem, .tableCell, .treeItem].contains(widget.role), !widget.isMarkup {
      return true
    }
    let around = lineage(of: object).dropFirst().compactMap { widgets[$0] }
    // A closed combo box tells its choice only by its items.
    if around.prefix(2).contains(where: { $0.role == .comboBox && $0.isMarkup }) { return true }
    guard widget.states[.visible] else { return false }
    if isGTK4 { return self[tabsByPage[object]]?.states[.selected] != false }
    let isOnOtherPage = around.first.map { $0.role == .pageTab && !$0.states[.selected] } == true
    return !isOnOtherPage && widget.role?.isInMenu != true && around.contains { $0.role?.scrolls == true }
  }

  func ask(_ calls: [Call]) throws -> [Answer] {
    guard !calls.isEmpty else { return [] }
    let answers = try bus.ask(calls, timeout: hasHung ? Timeout.brief : Timeout.answer, unless: isCancelled)
    hasHung = answers.contains(where: \.isSilence)
    if hasHung { throw Failure.silence }
    // A page can lie in a process of its own, which may end while the program goes on.
    if zip(calls, answers).contains(where: { $0.object.owner == root.owner && $1.isOfAbsence }) {
      throw Failure.absence
    }
    return answers
  }

  /// Reads each object afresh. Nothing is stored unless every call is answered.
  func read(_ objects: [Reference]) throws {
    var fresh = Array(repeating: Widget(), count: objects.count)
    try fill(&fresh) { index, _ in Widget.firstQueries(about: objects[index]) }
    // A password that is put on show is one still.
    for index in fresh.indices where widgets[objects[index]]?.isMasked == true && fresh[index].role != nil {
      fresh[index].role = .passwordText
    }
    try fill(&fresh) { $1.secondQueries(about: objects[$0], hasFocus: objects[$0] == focus, isOfGTK4: isGTK4) }
    try fill(&fresh) { $1.textQueries(about: objects[$0]) }
    for (object, widget) in zip(objects, fresh) { store(widget, as: object) }
  }

  /// Reads what is shown beneath an object and is not yet known, level by level. Returns false if `budget` ran out.
  @discardableResult
  func readBeneath(_ top: Reference, atMost budget: Int = Limits.nodes) throws -> Bool {
    var (level, left) = ([top], budget)
    for _ in 0..<Limits.nodeDepth where !level.isEmpty {
      let unknown = level.flatMap { widgets[$0]?.children ?? [] }.filter { numbers[$0] == nil }
      try read(Array(unknown.prefix(left)))
      left -= unknown.count
      guard left >= 0 else { return false }
      level = level.flatMap(shownChildren)
    }
    return true
  }

  /// Reads an object's ancestors, as far as they are not known. Its parent need not list it: a cell can be made on demand.
  func readLineage(of object: Reference) throws {
    var child = object
    for _ in 0..<Limits.nodeDepth where !child.isRoot {
      if widgets[child] == nil { try read([child]) }
      guard
        let parent = try parents[child] ?? Reference(ask([child.property("Parent", of: Interface.accessible)])[0].first)
      else { return }
      if widgets[parent] == nil, !parent.isRoot { try read([parent]) }
      parents[child] = parent
      if widgets[parent]?.children.contains(child) == false {
        widgets[parent]?.children.append(child)
        revision += 1
      }
      child = parent
    }
  }

  /// Reads the widgets that label or describe some others.
  func readRelations(of objects: [Reference]) throws {
    let related = objects.flatMap { widgets[$0]?.relations.values.joined().map(\.self) ?? [] }
    try read(related.filter { numbers[$0] == nil })
  }

  /// All that is known beneath an object, shown or not.
  func descendants(of object: Reference) -> [Reference] {
    var (found, level) = ([Reference](), [object])
    for _ in 0..<Limits.nodeDepth where !level.isEmpty {
      level = level.flatMap { parent in widgets[parent]?.children.filter { parents[$0] == parent } ?? [] }
      found += level.filter { widgets[$0] != nil }
    }
    return found
  }

  func forget(_ object: Reference) {
    for gone in descendants(of: object) + [object] {
      for child in widgets[gone]?.children ?? [] where parents[child] == gone { parents[child] = nil }
      (widgets[gone], parents[gone], numbers[gone], tabsByPage[gone]) = (nil, nil, nil, nil)
    }
    revision += 1
  }

  private func fill(_ fresh: inout [Widget], by queries: (Int, Widget) -> [Widget.Query]) throws {
    let all = fresh.enumerated().flatMap { index, widget in queries(index, widget).map { (index: index, query: $0) } }
    for (asked, answer) in zip(all, try ask(all.map(\.query.call))) { asked.query.take(&fresh[asked.index], answer) }
  }

  private func store(_ widget: Widget, as object: Reference) {
    if numbers[object] == nil {
      numberCount += 1
      numbers[object] = numberCount
    }
    var widget = widget
    // A program could list a widget twice, or inside itself.
    var listed = Set(lineage(of: object))
    widget.children.removeAll { !listed.insert($0).inserted }
    let kept = widget.role == nil || widget.states[.defunct] ? nil : widget
    let former = widgets[object]
    widgets[object] = kept
    guard kept?.withoutFocus != former?.withoutFocus else { return }
    for child in former?.children ?? [] where !listed.contains(child) && parents[child] == object {
      forget(child)
    }
    if kept?.role == .pageTab { for page in widget.relations[.controls] ?? [] { tabsByPage[page] = object } }
    for child in kept?.children ?? [] { parents[child] = object }
    revision += 1
  }
}

/// Whole windows.
extension WidgetCache {
  /// The window that a listener would be in: the active one, a modal one, the last that was in front, or the first.
  func frontWindow(after former: Reference? = nil) throws -> Reference? {
    let windows = try ask([root.children])[0].references
    let shown = zip(windows, try ask(windows.map(\.states)).map(WidgetStates.init)).filter {
      $1[isGTK4 ? .visible : .showing]
    }
    let front =
      shown.last { $1[.modal] } ?? shown.first { $1[.active] } ?? shown.first { $0.0 == former } ?? shown.first
    return front?.0
  }

  /// The widget of a window that says that it has the focus. A table and its cell can both say so.
  func focusedWidget(in window: Reference) -> Reference? {
    descendants(of: window).last { self[$0]?.states[.focused] == true }
  }

  /// The page that has the focus. A listener stays inside it, as a reader's cursor does.
  var focusedPage: Reference? { focus.flatMap { lineage(of: $0).last { self[$0]?.role == .documentWeb } } }

  /// Reads all that a window shows, afresh.
  func readWhole(_ window: Reference) throws {
    try read([window] + descendants(of: window))
    try readLineage(of: window)
    try readBeneath(window)
    try readRelations(of: descendants(of: window))
  }

  /// Why a window's tree is not all of it.
  func omissions(in window: Reference) -> [Diagnostic] {
    let all = descendants(of: window)
    let hasLargeWidget = all.contains { self[$0]?.isTooLarge == true && isShown($0) }
    // The deepest come last.
    let isTooDeep = all.last(where: isShown).map { lineage(of: $0).count > WindowTree.mostLevels } ?? false
    return (hasLargeWidget ? [.widgetTooLarge] : []) + (isTooDeep ? [.windowTooDeep] : [])
  }

  /// Why it is too soon to judge a window.
  func reasonUnready(_ window: Reference) -> Diagnostic? {
    let isLoading = descendants(of: window).contains {
      self[$0]?.role == .documentWeb && self[$0]?.states[.busy] == true
    }
    return isLoading
      ? Diagnostic("the window's page is still loading", remedy: "name a text of it with --wait-for") : nil
  }
}

extension Diagnostic {
  fileprivate static let widgetTooLarge = Diagnostic(
    "a widget has more than \(Widget.mostChildren) children or \(Widget.mostCharacters) characters, and was not read whole",
    remedy: "show less in it for the test")
  fileprivate static let windowTooDeep = Diagnostic(
    "the window has widgets more than \(WindowTree.mostLevels) levels deep, which were not read",
    remedy: "nest them less")
}
