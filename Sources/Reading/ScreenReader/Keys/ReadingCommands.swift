import Navigation
import Phrasing
import Scheduler
import SpokenText
import UITree

/// Carries out the commands that read, and move nothing but the screen reader's own cursor.
struct ReadingCommands {
  private static let linesInPage = 25

  private(set) var mover: Mover
  private let text: TextNavigator
  private let behaviour: KeyBehaviour
  private let readsText: Bool

  init(mover: Mover) {
    (self.mover, text, behaviour) = (mover, mover.composer.text(of: mover.screen), mover.behaviour)
    readsText = mover.composer.readsText(on: mover.screen.platform)
  }

  private var browseState: BrowseState { mover.cursor.browseState }

  /// In a field, the cursor keeps up with the caret.
  private var position: TextPosition? {
    if !browseState.hasLeftFocus, let caret = browseState.selection?.caret, text[caret.node] != nil { return caret }
    guard mover.cursor.inline == nil, let step = mover.cursor.step else { return nil }
    let own = text.position(of: step)
    return text[own.node] == nil ? text.position(of: .focus(on: step.stop)) : own
  }

  /// An empty cell at the end of its row counts as the end of the text before it.
  private var offset: Int? {
    guard let position, let offset = text.offset(of: position) else { return nil }
    let isLastOfParent = text[position.node]?.parent.flatMap { text.extent(of: $0.identity) }?.upperBound == offset
    return isLastOfParent && text.extent(of: position.node)?.isEmpty == true ? max(offset - 1, 0) : offset
  }

  mutating func perform(_ command: ReaderCommand) -> [Speech] {
    let said: [Speech]? =
      switch command {
      case .move(let movement, let unit): move(movement, by: unit)
      case .page(let movement): turnPage(movement)
      case .lineEdge(let movement): moveInLine(to: movement)
      case .jump(let movement, let sought): jump(movement, to: sought)
      case .leaveContainer(let movement): leaveContainer(movement)
      case .cell(let movement, let axis): moveInTable(movement, along: axis)
      case .corner(let movement): moveToCorner(movement)
      case .readCells(let axis, let fromCursor): readCells(along: axis, fromCursor: fromCursor)
      case .readAll: mover.startOfReading.map { [mover.read($0)] }
      case .current(let unit): sayCurrent(unit)
      case .describeCursor: describeCursor()
      case .describeFocus: browseState.focus.flatMap { describe($0, for: .focusQuery) } ?? title
      case .title: title
      case .details: details
      case .stop, .switchMode, .leaveFocusMode, .activate, .toggleList, .tab, .interact: []
      }
    return said ?? [mover.boundary]
  }

  private func rangeAtCursor(of unit: TextUnit) -> Range<Int>? { offset.flatMap { text.range(of: unit, at: $0) } }

  private mutating func go(to range: Range<Int>?, by unit: TextUnit, at place: TextPosition? = nil) -> [Speech]? {
    range.flatMap { text.step(to: $0, by: unit, at: place) }.map { mover.go(to: $0) }
  }
}

/// Lines, words and characters.
extension ReadingCommands {
  private mutating func move(_ movement: Movement, by unit: TextUnit) -> [Speech]? {
    let isSmall = unit == .character || unit == .word
    guard readsText || isSmall else { return mover.move(movement, by: .element) }
    if isSmall, behaviour.restsAfterText { return moveCaret(movement, by: unit) }
    guard let range = text.range(of: unit, moving: movement, from: offset) else {
      return behaviour.repeatsAtEnd ? go(to: rangeAtCursor(of: unit), by: unit, at: position) : nil
    }
    guard movement == .last, unit == .line else { return go(to: range, by: unit) }
    return go(to: range, by: unit, at: end(of: range))
  }

  /// For a cursor that is between characters, and stops after each word that it passes.
  private mutating func moveCaret(_ movement: Movement, by unit: TextUnit) -> [Speech]? {
    guard let position, let boundary = text.boundary(of: position) else { return nil }
    let isAtTarget = text.isAtEndOfBlock(position) || (unit == .word && !text.isPunctuation(at: boundary))
    var target = movement.isForward ? boundary + (isAtTarget ? 0 : 1) : boundary - 1
    while unit == .word, text.isSpace(at: target) { target += movement.isForward ? 1 : -1 }
    guard text.range(of: .character, at: target) != nil, let range = text.range(of: unit, at: target) else {
      return nil
    }
    return go(to: range, by: unit, at: unit == .word && movement.isForward ? end(of: range) : nil)
  }

  /// Where the cursor rests at the end of a range, before any space.
  private func end(of range: Range<Int>) -> TextPosition? {
    let last = range.last { !text.isSpace(at: $0) } ?? range.lowerBound
    return behaviour.restsAfterText ? text.position(after: last) : text.position(at: last)
  }

  private mutating func moveInLine(to movement: Movement) -> [Speech]? {
    guard let line = rangeAtCursor(of: .line),
      let place = movement == .first ? text.position(at: line.lowerBound) : end(of: line)
    else { return nil }
    let said = go(to: text.offset(of: place).map { $0..<$0 + 1 }, by: .character, at: place)
    return movement == .last && behaviour.restsAfterText ? [mover.speech(.blank)] : said
  }

  private mutating func turnPage(_ movement: Movement) -> [Speech]? {
    let lines = sequence(first: rangeAtCursor(of: .line) ?? 0..<0) { [text] in
      text.range(of: .line, moving: movement, from: $0.lowerBound)
    }
    return go(to: Array(lines.prefix(Self.linesInPage + 1)).last.flatMap { $0.isEmpty ? nil : $0 }, by: .line)
  }

  private mutating func sayCurrent(_ unit: TextUnit) -> [Speech]? {
    guard browseState.mode == .focus, behaviour.modeSignal != .nothing,
      let focus = browseState.focus.flatMap({ text[$0] })
    else {
      guard readsText || unit != .line else { return mover.describeAgain() }
      return withoutMoving { $0.go(to: $0.rangeAtCursor(of: unit), by: unit) }
    }
    guard focus.node.takesText else { return describe(focus.identity, for: .lineQuery) }
    let (editor, caret) = (text.editor(focus.identity), browseState.selection?.caret ?? TextPosition(focus.identity))
    var approach = Approach(from: nil)
    approach.trail = browseState.trail
    let description = mover.composer.describe(
      unit, editor.range(of: unit, atCaret: caret), in: editor, on: mover.screen, by: approach)
    return [mover.speech(.focus, description.utterance)]
  }
}

/// Questions, which move nothing.
extension ReadingCommands {
  private var title: [Speech]? { mover.screen.title.map { [mover.speech(.focus, mover.composer.utterance($0))] } }

  /// Reads the `aria-details` of the nearest element only.
  private var details: [Speech] {
    let character = position.flatMap(text.boundary).flatMap(text.position(at:))
    let element = character.flatMap { text[$0.node] }?.lineage.first {
      !$0.node.isText && $0.node.role != .presentation
    }
    guard let words = element?.related(by: .details).first?.text else { return [mover.speech(.noDetails)] }
    return [mover.speech(.focus, mover.composer.utterance(words, language: mover.cursor.node?.language))]
  }

  private func describeCursor() -> [Speech]? {
    guard let position,
      let view = text.control(at: position) ?? text[position.node]?.lineage.first(where: { !$0.node.flowsWithText })
    else { return nil }
    return view.parent == nil ? mover.describeAgain() : describe(view.identity, for: .query)
  }

  private func describe(_ node: NodeID, for cause: Cause) -> [Speech]? {
    withoutMoving { reading in text.step(to: node).map { reading.mover.land(on: $0, for: cause) } }
  }

  /// What would be said, with the cursor left where it is.
  private func withoutMoving(_ read: (inout ReadingCommands) -> [Speech]?) -> [Speech]? {
    var copy = self
    return read(&copy)
  }
}

/// Quick keys.
extension ReadingCommands {
  private static let containers = Roles.containers.union([.blockquote, .descriptionList])

  private mutating func jump(_ movement: Movement, to sought: QuickKeyTarget) -> [Speech] {
    let ahead = text.match(for: sought, moving: movement, from: offset)
    let wrapped =
      ahead == nil && behaviour.wrapsQuickKeys(sought) ? text.match(for: sought, moving: movement, from: nil) : nil
    guard let match = ahead ?? wrapped, let step = text.step(to: match) else {
      return [mover.speech(.notFound(sought, movement))]
    }
    let said = (wrapped == nil ? [] : [mover.speech(.wrapped(movement))]) + mover.go(to: step, for: .jump)
    if sought.kind == .table, behaviour.entersFirstCell, let table = match.node.flatMap({ text[$0] }),
      let first = text.table(table).entries.first.flatMap({ text.step(to: $0.node) })
    {
      _ = mover.go(to: first, for: .cell)
    }
    return said
  }

  private mutating func leaveContainer(_ movement: Movement) -> [Speech]? {
    let container = position.flatMap { text[$0.node] }?.lineage.first { $0.node.roles.containsAny(of: Self.containers) }
    guard let extent = container.flatMap({ text.extent(of: $0.identity) }) else {
      return [mover.speech(.notInContainer)]
    }
    let target = movement.isForward ? extent.upperBound : extent.lowerBound
    return go(to: text.range(of: .line, at: target), by: .line, at: text.position(at: target))
  }
}

/// Table keys.
extension ReadingCommands {
  private struct PlaceInTable {
    let table: Table
    let entry: Table.Entry
    let row: Int
    let column: Int

    func number(_ axis: Cell.Header) -> Int { axis == .row ? row : column }
  }

  private var placeInTable: PlaceInTable? {
    guard let (entry, table) = position.flatMap(text.cell(at:)) else { return nil }
    let way = browseState.wayIntoCell.flatMap {
      behaviour.remembersWayIntoCell && entry.rows.contains($0.row) && entry.columns.contains($0.column) ? $0 : nil
    }
    return PlaceInTable(
      table: table, entry: entry, row: way?.row ?? entry.rows.lowerBound,
      column: way?.column ?? entry.columns.lowerBound)
  }

  private mutating func moveInTable(_ movement: Movement, along axis: Cell.Header) -> [Speech] {
    guard let place = placeInTable else { return [mover.speech(.notInTable)] }
    if let next = place.table.entry(from: place.entry, moving: movement, along: axis, number: place.number(axis)) {
      return go(to: next, along: axis, from: place)
    }
    let notice = [mover.speech(.edgeOfTable(movement, along: axis))]
    guard behaviour.repeatsCellAtEdge else { return notice }
    return (movement == .first || movement == .last ? [] : notice) + go(to: place.entry, along: axis, from: place)
  }

  private mutating func moveToCorner(_ movement: Movement) -> [Speech]? {
    guard let entries = placeInTable?.table.entries else { return [mover.speech(.notInTable)] }
    mover.cursor.browseState.wayIntoCell = nil
    return (movement == .first ? entries.first : entries.last).flatMap { text.step(to: $0.node) }.map {
      mover.go(to: $0, for: .cell)
    }
  }

  private mutating func readCells(along axis: Cell.Header, fromCursor: Bool) -> [Speech] {
    guard let place = placeInTable else { return [mover.speech(.notInTable)] }
    let line = place.table.entries(along: axis, number: place.number(axis))
    var reading = self
    let wanted = line.drop { fromCursor && $0.node != place.entry.node }.prefix(Scheduler.queueLimit)
    let said = wanted.flatMap { reading.go(to: $0, along: axis, from: place) }
    if fromCursor { self = reading }
    return said
  }

  private mutating func go(to entry: Table.Entry, along axis: Cell.Header, from place: PlaceInTable) -> [Speech] {
    mover.cursor.browseState.wayIntoCell =
      axis == .row ? (place.row, entry.columns.lowerBound) : (entry.rows.lowerBound, place.column)
    return text.step(to: entry.node).map { mover.go(to: $0, for: .cell) } ?? [mover.boundary]
  }
}
