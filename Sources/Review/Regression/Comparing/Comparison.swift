import Support

/// Two readings in one style, and the changes that explain the second.
struct Comparison {
  /// From this many on, stops that came, went or changed alike are told together.
  private static let fewestTogether = 3

  let old: [HeardElement]
  let new: [HeardElement]
  /// What has yet to be explained.
  var removed: [Alignment.Gap]
  var added: [Int]
  private let alignment: Alignment

  private init(from old: [HeardElement], to new: [HeardElement]) {
    self.old = old
    self.new = new
    alignment = Alignment(from: old, to: new)
    (removed, added) = (alignment.removed, alignment.added)
  }

  static func changes(from old: [HeardElement], to new: [HeardElement]) -> [Change] {
    var comparison = Comparison(from: old, to: new)
    let ofTables = comparison.takeChangesOfTables()
    return ofTables + comparison.removals + comparison.additions + comparison.moves + comparison.rewordings
  }

  private var removals: [Change] {
    removed.flatMap { gap in changes(.removed, of: gap.old.map { old[$0] }) { Change.Edit(from: $0, to: nil) } }
  }

  private var additions: [Change] {
    added.consecutiveRuns.flatMap { run in changes(.added, of: run.map { new[$0] }) { Change.Edit(from: nil, to: $0) } }
  }

  private func changes(_ kind: Change.Kind, of run: [HeardElement], edit: (HeardElement) -> Change.Edit) -> [Change] {
    guard run.count >= Self.fewestTogether, let first = run.first, let last = run.last else {
      return run.map { Change(kind, "\($0.name) \(kind.name)", [edit($0)]) }
    }
    return [Change(kind, "\(count(run.count)) \(kind.name), from \(first.name) to \(last.name)", run.map(edit))]
  }

  private var moves: [Change] {
    let moved = alignment.moved
    guard let first = moved.first else { return [] }
    let edits = moved.map { Change.Edit(from: old[$0.old], to: new[$0.new]) }
    let place = first.new > 0 ? "after \(new[first.new - 1].name)" : "the start"
    guard moved.count > 1 else { return [Change(.moved, "\(new[first.new].name) moved to \(place)", edits)] }
    let names = moved.prefix(Self.fewestTogether).map { new[$0.new].name }
    let list = (names + (moved.count > names.count ? ["…"] : [])).joined(separator: ", ")
    return [Change(.moved, "\(count(moved.count)) moved (\(list))", edits)]
  }

  private var rewordings: [Change] {
    let all = (alignment.kept + alignment.moved).flatMap { Rewording.all(from: old[$0.old], to: new[$0.new]) }
    let isKnockOn = KnockOn(of: alignment, from: old, to: new, rewordings: all).explains
    let shifted = all.filter(isKnockOn)
    let knockOn = Change(.position, "\(count(shifted.count)) renumbered as a result", shifted.map(\.edit), about: "")
    let own = Dictionary(grouping: all.filter { !isKnockOn($0) }, by: \.pattern).values.flatMap(changes(for:))
    return own + (shifted.isEmpty ? [] : [knockOn])
  }

  private func changes(for alike: [Rewording]) -> [Change] {
    guard alike.count >= Self.fewestTogether, let first = alike.first else { return alike.map(\.change) }
    let summary = "\(first.change.summary), and \(alike.count - 1) more like it"
    return [Change(first.kind, summary, alike.map(\.edit), about: first.subject)]
  }

  private func count(_ number: Int) -> String {
    number.counting((new.first ?? old.first)?.line.outcome == nil ? "stop" : "utterance")
  }
}

extension [Int] {
  fileprivate var consecutiveRuns: [[Int]] {
    reduce(into: []) { runs, number in
      if runs.last?.last == number - 1 { runs[runs.count - 1].append(number) } else { runs.append([number]) }
    }
  }
}
