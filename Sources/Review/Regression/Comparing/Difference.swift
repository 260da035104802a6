import SpokenText
import Support

/// How one snapshot differs from another.
package struct Difference: Sendable {
  /// Lines are counted as in the file, where the first gives the version.
  package enum Change: Equatable, Sendable {
    case added(String, line: Int)
    case removed(String, line: Int)
    case moved(String, from: Int, to: Int)
    case reworded(from: String, to: String, line: Int)
  }

  /// The raw values are a terminal's codes.
  private enum Colour: Int {
    case red = 31
    case green, yellow
  }

  private static let mostChangesShown = 40

  package let changes: [Change]

  package init(from old: Snapshot, to new: Snapshot) {
    let edits = Edits(from: old.lines, to: new.lines)
    let (removals, insertions) = (edits.removals, edits.insertions)
    var (removed, inserted) = (Set(removals), Set(insertions))
    var origins: [Int: Int] = [:]
    var places = Dictionary(grouping: removals.reversed()) { old.lines[$0] }
    for index in insertions { origins[index] = places[new.lines[index]]?.popLast() }
    let movedAway = Set(origins.values)

    var changes: [Change] = []
    var (left, right) = (0, 0)
    while left < old.lines.count || right < new.lines.count {
      if movedAway.contains(left), removed.remove(left) != nil {
        left += 1
        continue
      }
      let isRemoved = removed.contains(left)
      if let origin = origins[right], inserted.remove(right) != nil {
        changes.append(.moved(new.lines[right], from: Self.line(of: origin), to: Self.line(of: right)))
        right += 1
      } else if inserted.contains(right), !isRemoved {
        changes.append(.added(new.lines[right], line: Self.line(of: right)))
        right += 1
      } else if isRemoved, !inserted.contains(right) {
        changes.append(.removed(old.lines[left], line: Self.line(of: left)))
        left += 1
      } else {
        if isRemoved {
          changes.append(.reworded(from: old.lines[left], to: new.lines[right], line: Self.line(of: right)))
        }
        (left, right) = (left + 1, right + 1)
      }
    }
    self.changes = changes
  }

  /// A line for each change. Words are marked `[-removed-]` and `{+added+}`, and in colour as well if that is wanted.
  package func lines(inColour: Bool) -> [String] {
    func paint(_ text: String, _ colour: Colour) -> String {
      inColour ? "\u{1B}[\(colour.rawValue)m\(text)\u{1B}[0m" : text
    }
    let shown = changes.prefix(Self.mostChangesShown).map { change in
      switch change {
      case .added(let text, let line): return "line \(line) added: " + paint(text.terminalSafe, .green)
      case .removed(let text, let line): return "line \(line) removed: " + paint(text.terminalSafe, .red)
      case .moved(let text, let origin, let line):
        return "line \(origin) moved to \(line): " + paint(text.terminalSafe, .yellow)
      case .reworded(let old, let new, let line):
        let words = Self.runs(from: old.terminalSafe, to: new.terminalSafe).map { kept, removed, added in
          let removal = removed.isEmpty ? "" : paint("[-\(removed)-]", .red)
          let addition = added.isEmpty ? "" : paint("{+\(added)+}", .green)
          return kept + removal + addition
        }
        return "line \(line) changed: " + words.joined()
      }
    }
    return shown + (changes.count > shown.count ? ["and \(changes.count - shown.count) more"] : [])
  }

  /// Two lines as runs of words: what both have, then what only the old has, then what only the new has.
  package static func runs(from old: String, to new: String) -> [(kept: String, removed: String, added: String)] {
    let (before, after) = (words(in: old), words(in: new))
    let edits = Edits(from: before, to: after)
    let (removed, inserted) = (Set(edits.removals), Set(edits.insertions))
    var runs: [(kept: String, removed: String, added: String)] = []
    var (left, right) = (0, 0)
    while left < before.count || right < after.count {
      var run = (kept: "", removed: "", added: "")
      while left < before.count, !removed.contains(left), !inserted.contains(right) {
        run.kept += before[left]
        (left, right) = (left + 1, right + 1)
      }
      while removed.contains(left) {
        run.removed += before[left]
        left += 1
      }
      while inserted.contains(right) {
        run.added += after[right]
        right += 1
      }
      // Two changes with only a space between them read better as one.
      if run.kept == " ", !runs.isEmpty, !(run.removed + run.added).isEmpty {
        runs[runs.count - 1].removed += " " + run.removed
        runs[runs.count - 1].added += " " + run.added
      } else {
        runs.append(run)
      }
    }
    return runs
  }

  private static func line(of index: Int) -> Int {
    let firstLineAfterVersion = 2
    return firstLineAfterVersion + index
  }

  /// Words, and each space, comma and Han character between them.
  private static func words(in line: String) -> [String] {
    var words: [String] = []
    var isInWord = false
    for character in line {
      let isPart = character != " " && character != "," && character.unicodeScalars.first?.isPastAlphabets == false
      if isPart, isInWord { words[words.count - 1].append(character) } else { words.append(String(character)) }
      isInWord = isPart
    }
    return words
  }
}
