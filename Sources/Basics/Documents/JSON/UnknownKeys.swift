import Support

extension JSON.Member {
  /// A shorter key is one slip away from too many words.
  private static let shortestMisspeltKey = 4
  /// As in `accessibilityLabel`, `aria-hidden` and `isModal`.
  private static let platformPrefixes = ["accessibility", "aria", "ax", "is"]
  private static let keysOfNodes = ["label", "traits", "children"]

  /// The warning that this member is passed over. A team may keep notes under keys of its own, so it is an omission
  /// only if the key was probably meant as a `known` one, or if it holds nodes.
  package func warning(asUnknownAmong known: [String]) -> Diagnostic {
    let warning = Diagnostic.unknown("key", key, among: known, line: value.line)
    let written = key.foldedKeyword
    let spellings =
      [written] + Self.platformPrefixes.filter(written.hasPrefix).map { String(written.trimmingPrefix($0)) }
    let isMisspelt = known.contains { name in
      name.count >= Self.shortestMisspeltKey && spellings.contains { $0.isSlip(for: name) }
    }
    let holdsNodes = value.asList.contains { item in Self.keysOfNodes.contains { item[$0] != nil } }
    return isMisspelt || holdsNodes ? warning : warning.harmless
  }
}
