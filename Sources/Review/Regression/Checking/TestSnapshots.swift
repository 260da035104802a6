import Support

extension Snapshot {
  /// In bytes, so that the whole name fits any file system.
  private static let longestStem = 150

  /// A file's name that no other test has. `titles` end with the snapshot's own name.
  ///
  /// A hyphen stands for a space. Where the name cannot show the titles exactly so, it ends in their digest.
  package static func fileName(ofTest titles: [String]) -> String {
    let isPlain = { (character: Character) in character.isLetter || character.isNumber || "_-".contains(character) }
    let shown = titles.map { $0.split { !isPlain($0) }.joined(separator: "-") }
    let stem = shown.filter { !$0.isEmpty }.joined(separator: ".")
    let isExact =
      shown.map { $0.replacing("-", with: " ") } == titles && !titles.contains("") && stem.utf8.count <= longestStem
    let digest = titles.map { "\($0.utf8.count):\($0)" }.joined().shortDigest
    return path(for: isExact ? stem : stem.clipped(toBytes: longestStem) + "~" + digest)
  }
}
