import SpokenText

/// A stretch of two texts: what both have, then what only the old has, then what only the new has.
package struct WordRun: Hashable, Sendable {
  package private(set) var kept: String = ""
  package private(set) var removed: String = ""
  package private(set) var added: String = ""

  package static func runs(from old: String, to new: String) -> [WordRun] {
    let (before, after) = (words(in: old), words(in: new))
    let edits = Edits(from: before, to: after)
    let (removed, inserted) = (Set(edits.removals), Set(edits.insertions))
    var runs: [WordRun] = []
    var (left, right) = (0, 0)
    while left < before.count || right < after.count {
      var run = WordRun()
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
