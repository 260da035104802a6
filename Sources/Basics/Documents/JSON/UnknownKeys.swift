import Support

extension JSON.Member {
  /// A shorter key is one typo away from too many words.
  private static let shortestMisspeltKey = 4
  /// As in `accessibilityLabel`, `aria-hidden` and `isModal`.
  private static let platformPrefixes = ["accessibility", "aria", "ax", "is"]
  /// Each is one typo from a key of ours, and far likelier to be a team's own.
  private static let ordinaryWords: Set = ["line", "model", "tint", "rule", "border"]
  private static let keysOfNodes = ["label", "traits", "children"]

  /// The warning that this member is passed over. A team may keep notes under keys of its own, so it is an omission
  /// only if the key was probably meant as a `known` one, or if it holds nodes.
  package func warning(asUnknownAmong known: [String]) -> Diagnostic {
    var warning = Diagnostic.unknown("key", key, among: known, line: value.line)
    let written = key.foldedKeyword
    let spellings =
      [written] + Self.platformPrefixes.filter(written.hasPrefix).map { String(written.trimmingPrefix($0)) }
    let isMisspelt =
      !Self.ordinaryWords.contains(written)
      && known.contains { name in
        name.count >= Self.shortestMisspeltKey && spellings.contains { $0.isSlip(for: name) }
      }
    let holdsNodes = value.asList.contains { item in Self.keysOfNodes.contains { item[$0] != nil } }
    if holdsNodes, !isMisspelt, known.contains("children") { warning.remedy = "did you mean \"children\"?" }
    return isMisspelt || holdsNodes ? warning : warning.harmless
  }
}
