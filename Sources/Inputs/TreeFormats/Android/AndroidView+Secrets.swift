import Documents
import SpokenText
import Support
import UITree

extension AndroidView {
  /// A shorter secret could be part of any word.
  private static let shortestSecretInWord = 4

  /// Keeps the secret of a field that has one. `written` is its text, wherever the source gives that.
  mutating func judge(isMasked: Bool?, holding written: [String?]) {
    guard role[.textEntry] || isMasked == true else { return }
    // A resource's package could be called anything.
    let evidence = FieldEvidence(
      isMasked: isMasked, names: [contentDescription?.shown, prompt?.shown], identifiers: [id?.fileName],
      value: text?.shown)
    secrecy = evidence.secrecy
    if !secrecy.isEmpty { dropCopies(of: written) }
  }

  /// Drops each of its texts that has a copy of the secret.
  private mutating func dropCopies(of written: [String?]) {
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
