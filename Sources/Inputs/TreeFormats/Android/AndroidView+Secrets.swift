import SpokenText
import Support

/// For the sources that can give a password in the clear, where a device gives bullets.
extension AndroidView {
  /// A shorter secret could be part of any word.
  private static let shortestSecretInWord = 4

  /// Whether it is a field that asks for a password, a PIN or the like, as one that is on show still does.
  var isNamedForSecret: Bool { [contentDescription, prompt].contains { $0?.shown.namesSecret == true } }

  /// Drops each of its texts that has a copy of the secret.
  mutating func makeSecure(holding written: [String?]) {
    isSecure = true
    // A text's line breaks may have become commas, so each line is looked for.
    let lines = written.compactMap(\.self).flatMap { $0.split(whereSeparator: \.isNewline) }
    let secrets = lines.map { String($0).trimmed }.filter { !$0.isEmpty && !$0.isBullets }
    let texts = [\Self.contentDescription, \.prompt, \.tooltip, \.stateDescription, \.error]
    for text in texts {
      guard let shown = self[keyPath: text]?.shown else { continue }
      let words = shown.split { $0.isWhitespace || $0 == "," }
      let hasCopy = secrets.contains {
        $0.count < Self.shortestSecretInWord ? words.contains($0[...]) : shown.contains($0)
      }
      if hasCopy { self[keyPath: text] = nil }
    }
  }
}
