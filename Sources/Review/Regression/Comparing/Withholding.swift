import Support

/// Keeps a difference from quoting text that has become secret. The old snapshot has no marks, so once the new one has a
/// new secret, any words that only the old one has may be that secret.
struct Withholding {
  private static let mark = "[withheld]"

  private let knownPhrases: Set<Substring>

  /// `nil` if nothing has become secret.
  init?(from old: Snapshot, to new: Snapshot) {
    guard let source = new.source, source.hasSecureField || !source.secretLines.isEmpty else { return nil }
    var spare = old.lines.counts
    let hasNewSecret = source.secretLines.contains { line in
      spare[line, default: 0] -= 1
      return spare[line, default: 0] < 0
    }
    let lostAnEcho = old.storedLines.count { $0.kind == .echo } > new.storedLines.count { $0.kind == .echo }
    guard hasNewSecret || lostAnEcho else { return nil }
    knownPhrases = Set(new.storedLines.flatMap(\.texts).flatMap(Self.phrases))
  }

  func apply(to line: StoredLine) -> StoredLine {
    line.changingTexts { text in
      let phrases = Self.phrases(in: text)
      guard !phrases.allSatisfy(knownPhrases.contains) else { return text }
      return phrases.map { knownPhrases.contains($0) ? String($0) : Self.mark }.joined(separator: ", ")
    }
  }

  private static func phrases(in text: String) -> [Substring] { text.split(separator: ", ") }
}
