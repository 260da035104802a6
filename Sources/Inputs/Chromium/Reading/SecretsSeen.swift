import SpokenText
import UITree

/// The secrets that a document's fields have held. Their copies stay private after a field is emptied or removed.
struct SecretsSeen {
  private static let mostSecrets = 64

  /// The newest is last.
  private var secrets: [RichText] = []
  /// How often a kept secret has turned out to be only the start of a longer one.
  private(set) var withdrawals = 0

  var copies: SecretCopies? { SecretCopies(of: secrets) }

  func concealing(_ text: RichText) -> RichText { copies?.concealing(text) ?? text }

  /// Notes the secrets of one reading, and gives them with all the earlier ones.
  mutating func adding(_ read: SourceSecrets, passwords: Set<String>) -> SourceSecrets {
    let inClear = read.inClear.sorted { $0.key.number < $1.key.number }.map(\.value)
    let present = (passwords.sorted().map { RichText($0) } + inClear).filter { !$0.shown.asksForSecret }
    // The start of a secret that is being typed or deleted may be an ordinary word, and is not kept.
    for secret in present.suffix(Self.mostSecrets)
    where !secrets.contains(where: { $0.dropping(prefix: secret) != nil }) {
      let others = secrets.filter { secret.dropping(prefix: $0) == nil }
      withdrawals += secrets.count - others.count
      secrets = others + [secret]
    }
    secrets = secrets.suffix(Self.mostSecrets)
    var all = read
    all.others = secrets + present
    return all
  }
}
