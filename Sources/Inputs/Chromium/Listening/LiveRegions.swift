import Documents
import Navigation
import ScreenReader
import SpokenText
import Support
import TreeFormats
import UITree

/// Follows the edits to one frame's live regions, and gives each that is news as two small trees: the lines that it
/// touches, before and after. `Phrasing` words the difference, as it does that of any two screens.
struct LiveRegions {
  /// An element with a say in how a change inside it is announced.
  fileprivate struct Holder: Equatable {
    let id: Int
    let role: Role?
    /// `.some(nil)` turns announcements off.
    let liveness: Liveness??
    /// `nil` if the element has no `aria-atomic`.
    let isAtomic: Bool?
    let relevant: Relevances?
    let isBusy: Bool
    let name: RichText?
  }

  fileprivate struct Line: Equatable {
    let id: Int
    /// The line's holders inside the region, outermost first.
    let holders: [Holder]
    let pieces: [Node]
    /// True if all of its text nodes are new.
    var isRewritten = false
  }

  private struct Region {
    var lines: [Line] = []
    /// The lines as the listener last knew them. They lag while the region is busy.
    var heard: [Line] = []
    var streak: (count: Int, at: Instant) = (0, .now)
  }

  /// A region that has spoken this often with no pause is a ticker, and only its newest words are worth waiting for.
  private static let messagesOfTicker = 5
  private static let pauseOfTicker: Duration = .seconds(2)
  private static let mostCharactersInMessage = 10_000

  private var regions: [Int: Region] = [:]

  /// On a virtual clock, a catch-up is the only pause that can end a streak.
  mutating func endStreaks() {
    for number in regions.keys { regions[number]?.streak.count = 0 }
  }

  mutating func take(_ report: JSON, from frame: String, isPrivate: Bool, isEager: Bool) -> [PageEvent] {
    for gone in report["gone"]?.asList.compactMap(\.integer) ?? [] { regions[gone] = nil }
    guard let number = report["region"]?.integer else { return [] }
    var region = regions.removeValue(forKey: number) ?? Region()
    defer { regions[number] = region }
    if let earlier = report["earlier"]?.array {
      region.lines = earlier.map { Line($0, isPrivate: isPrivate) }
      region.heard = region.lines
    }
    let kept = min(max(0, report["kept"]?.integer ?? 0), region.lines.count)
    let former = Dictionary(region.lines[kept...].map { ($0.id, $0) }) { first, _ in first }
    let rest = report["lines"]?.asList.compactMap {
      $0.integer == nil ? Line($0, isPrivate: isPrivate) : former[$0.integer ?? 0]
    }
    region.lines.replaceSubrange(kept..., with: rest ?? [])

    let around = report["around"]?.asList.map { Holder($0, isPrivate: isPrivate) } ?? []
    var change = RegionChange(from: region.heard, to: region.lines, around: around)
    let (wasShown, isShown) = (report["wasShown"]?.bool == true, report["isShown"]?.bool == true)
    let isHeard = isShown && report["isExposed"]?.bool == true
    if isHeard, change.isHeldBack { return [] }
    region.heard = region.lines
    if !wasShown, region.lines.isEmpty { change.sayNameAlone() }
    guard change.isNews, isHeard || (isShown && change.isMessage) else { return [] }

    let isInRow = !isEager || .now - region.streak.at < Self.pauseOfTicker
    region.streak = (isInRow ? region.streak.count + 1 : 1, .now)
    let isTicker = region.streak.count > Self.messagesOfTicker && !change.isInLog
    guard isHeard || !isTicker else { return [] }
    let isClipped = change.clip(to: Self.mostCharactersInMessage)
    let event = Event.liveRegionChanged(
      before: change.screen(of: change.before, wasShown: wasShown),
      after: change.screen(of: change.after),
      key: isTicker ? "ticker \(number) of \(frame)" : nil, state: !isHeard ? .hidden : wasShown ? .shown : .inserted)
    return [.message(event, size: change.size, isUrgent: isHeard && change.isUrgent, frame: frame)]
      + (isHeard && isClipped ? [.fault(.messageTooLong)] : [])
  }
}

/// The lines of a region that an edit bears on.
private struct RegionChange {
  typealias Line = LiveRegions.Line
  typealias Holder = LiveRegions.Holder

  private(set) var before: [Line]
  private(set) var after: [Line]
  /// The holders around the lines, from the outermost to the region itself.
  private let around: [Holder]
  /// The holders that are said whole, since something in them has changed.
  private var atomic: Set<Int> = []
  let isHeldBack: Bool

  init(from old: [Line], to new: [Line], around: [Holder]) {
    self.around = around
    // The same words in the same place are no news, whichever nodes now hold them.
    let isSame = { (old: Line, new: Line) in old.pieces == new.pieces || old.text?.key == new.text?.key }
    let start = zip(old, new).prefix(while: isSame).count
    let end = zip(old[start...].reversed(), new[start...].reversed()).prefix(while: isSame).count
    let (oldRest, newRest) = (old[start...].dropLast(end), new[start...].dropLast(end))
    let byID = { (lines: ArraySlice<Line>) in Dictionary(lines.map { ($0.id, $0) }) { first, _ in first } }
    let isChanged = { (line: Line, others: [Int: Line]) in
      others[line.id].map { isSame(line, $0) } != true && line.liveness(in: around) != nil
    }
    let (oldLines, newLines) = (byID(oldRest), byID(newRest))
    before = oldRest.filter { isChanged($0, newLines) }.map { newLines[$0.id]?.isRewritten == true ? $0.joined : $0 }
    // A line that has overtaken others was taken out and put in again.
    let unmoved = newRest.map(\.id).unmoved(since: oldRest.map(\.id))
    after = newRest.filter { isChanged($0, unmoved.contains($0.id) ? oldLines : [:]) }
    isHeldBack = (around + after.flatMap(\.holders)).contains(where: \.isBusy)
    atomic = Set(after.compactMap { $0.atomicHolder(in: around) })
    guard !atomic.isEmpty else { return }
    let changed = Set((before + after).map(\.id))
    let isTouched = { [atomic] (line: Line) in
      changed.contains(line.id) || (around.suffix(1) + line.holders).contains { atomic.contains($0.id) }
    }
    (before, after) = (old.filter(isTouched), new.filter(isTouched))
  }

  var isNews: Bool {
    let tellsOfRemovals = (around + before.flatMap(\.holders)).contains { $0.relevant?[.removals] == true }
    return !after.isEmpty || (tellsOfRemovals && !before.isEmpty)
  }

  var isInLog: Bool { (around + (after.first?.holders ?? [])).contains { $0.role == .log } }
  var isUrgent: Bool { after.contains { $0.liveness(in: around) == .assertive } }
  /// True for an alert or a status, which is reported even if hidden. A carousel behind a dialog is rightly silent.
  var isMessage: Bool { isUrgent || (!after.isEmpty && around.last?.role == .status) }
  var size: Int { (before + after).flatMap(\.pieces).reduce(0) { $0 + ($1.label?.size ?? 0) } }

  /// For a region that appears with a name and no text, as a spinner does.
  mutating func sayNameAlone() {
    guard let region = around.last, let name = region.name else { return }
    after = [Line(id: region.id, holders: [], pieces: [Node(.text, flow: .inline, label: name)])].filter {
      $0.liveness(in: around) != nil
    }
  }

  /// Says whether any new text was lost.
  mutating func clip(to limit: Int) -> Bool {
    func fitting(_ lines: [Line]) -> [Line] {
      var room = limit
      return lines.map { line in
        let pieces = line.pieces.compactMap { piece -> Node? in
          guard room > 0, let text = piece.label else { return nil }
          defer { room -= text.characterCount }
          var piece = piece
          if text.characterCount > room { piece.label = text.prefix(room) }
          return piece
        }
        return Line(id: line.id, holders: line.holders, pieces: pieces)
      }.filter { !$0.pieces.isEmpty }
    }
    let whole = after
    (before, after) = (fitting(before), fitting(after))
    // A recording holds private text as its mark, and could not tell two such texts apart.
    let isPrivate = { (line: Line) in line.text?.isPrivate == true }
    if after.contains(where: isPrivate) { before.removeAll(where: isPrivate) }
    return after.map(\.pieces) != whole.map(\.pieces)
  }

  /// An alert that `wasShown` is there although it is empty, so that it can be told from one that appears.
  func screen(of lines: [Line], wasShown: Bool = false) -> Screen {
    var content = branches(of: lines[...], depth: 0)
    if content.isEmpty, wasShown, around.last?.role == .alert {
      return Screen(
        Tree(Branch(Node(.document, flow: .block), children: [Branch(Node(.alert, flow: .block))]), platform: .web))
    }
    for (index, holder) in around.enumerated().reversed() where !content.isEmpty {
      content = [Branch(node(for: holder, isInside: index == around.count - 1), children: content)]
    }
    return Screen(Tree(Branch(Node(.document, flow: .block), children: content), platform: .web))
  }

  /// Neighbours that share a holder at this depth go inside one node for it.
  private func branches(of lines: ArraySlice<Line>, depth: Int) -> [Branch] {
    var (rest, found) = (lines, [Branch]())
    while let line = rest.first {
      guard depth < min(line.holders.count, Limits.nodeDepth / 2) else {
        var paragraph = Node(.paragraph, flow: .block)
        paragraph.live = line.liveness(in: around)
        var pieces = line.pieces
        if let first = pieces.firstIndex(where: { $0.label?.isBlank == false }) { pieces[first].id = "line \(line.id)" }
        found.append(Branch(paragraph, children: pieces.map { Branch($0) }))
        rest.removeFirst()
        continue
      }
      let holder = line.holders[depth]
      let inside = rest.prefix { $0.holders.dropFirst(depth).first?.id == holder.id }
      found.append(Branch(node(for: holder, isInside: true), children: branches(of: inside, depth: depth + 1)))
      rest = rest[inside.endIndex...]
    }
    return found
  }

  private func node(for holder: Holder, isInside: Bool) -> Node {
    let role = holder.role.flatMap { isInside && [.alert, .status, .log].contains($0) ? $0 : nil }
    let isWholeMessage = after.count == 1 && after[0].text?.key == holder.name?.key
    var node = Node(role ?? .generic, flow: .block, label: role == nil || isWholeMessage ? nil : holder.name)
    (node.isAtomic, node.relevant) = (atomic.contains(holder.id), holder.relevant)
    return node
  }
}

extension LiveRegions.Holder {
  private static let livenessOfRoles: [Role: Liveness?] = [
    .alert: .assertive, .status: .polite, .log: .polite, .timer: nil, .marquee: nil,
  ]

  fileprivate init(_ json: JSON, isPrivate: Bool) {
    let role = json["role"]?.string?.split(separator: " ").lazy.compactMap { Role(name: String($0)) }.first
    let asked = json["live"]?.string.flatMap { $0 == "off" ? .some(nil) : Liveness(name: $0).map(Optional.some) }
    let atomic = json["atomic"]?.string.map { $0 == "true" }
    self.init(
      id: json["id"]?.integer ?? 0, role: role, liveness: asked ?? role.flatMap { Self.livenessOfRoles[$0] },
      isAtomic: atomic,
      relevant: json["relevant"]?.string.map { Relevances(unlessUsual: $0) ?? .usual },
      isBusy: json["busy"]?.string == "true",
      name: RichText(nonBlank: json["name"]?.string?.withSpacesCollapsed)?.madePrivate(
        if: isPrivate || json.isMarkedPrivate))
  }
}

extension LiveRegions.Line {
  fileprivate init(_ json: JSON, isPrivate: Bool) {
    let pieces = json["pieces"]?.asList.map { piece in
      var node = Node(
        .text, flow: .inline,
        label: RichText(piece["text"]?.string ?? "").madePrivate(if: isPrivate || piece.isMarkedPrivate))
      node.language = piece["language"]?.string.flatMap(LanguageTag.wellFormed)
      return node
    }
    self.init(
      id: json["id"]?.integer ?? 0, holders: json["holders"]?.asList.map { .init($0, isPrivate: isPrivate) } ?? [],
      pieces: pieces ?? [], isRewritten: json["isRewritten"]?.bool == true)
  }

  /// The line in one text node, so that no node of the line that replaces it passes for one that has stayed.
  fileprivate var joined: Self { Self(id: id, holders: holders, pieces: [Node(.text, flow: .inline, label: text)]) }

  fileprivate var text: RichText? { RichText(flowing: pieces.compactMap(\.label)) }

  fileprivate func liveness(in around: [LiveRegions.Holder]) -> Liveness? {
    (around + holders).last { $0.liveness != nil }?.liveness ?? nil
  }

  /// The nearest `aria-atomic` inside the line's own region decides. Without one, an alert or a status is atomic.
  fileprivate func atomicHolder(in around: [LiveRegions.Holder]) -> Int? {
    for holder in (around.suffix(1) + holders).reversed() {
      if let isAtomic = holder.isAtomic { return isAtomic ? holder.id : nil }
      if holder.liveness != nil { return holder.role == .alert || holder.role == .status ? holder.id : nil }
    }
    return nil
  }
}
