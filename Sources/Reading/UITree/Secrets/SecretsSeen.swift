import SpokenText

/// The secrets that fields have held. Their copies stay private after a field is emptied or removed.
package struct SecretsSeen: Sendable {
  private static let mostKept = 64

  /// The newest is last.
  private var kept: [RichText] = []
  /// What fields held when they were last seen, whether or not it is kept.
  private var present: [RichText] = []
  /// How often a kept secret has turned out to be only the start of a longer one.
  package private(set) var withdrawals: Int = 0
  package private(set) var copies: SecretCopies = SecretCopies(of: [])

  package init() {}

  package var all: [RichText] { kept + present }

  /// Notes what the fields hold now.
  package mutating func note(_ values: [RichText]) {
    guard !values.lazy.map(\.key).elementsEqual(present.lazy.map(\.key)) else { return }
    present = values.filter { !$0.shown.asksForSecret }.map { $0.madePrivate() }
    // The start of a secret that is being typed or deleted may be an ordinary word, and is not kept.
    for secret in present.suffix(Self.mostKept) where !kept.contains(where: { $0.dropping(prefix: secret) != nil }) {
      let others = kept.filter { secret.dropping(prefix: $0) == nil }
      withdrawals += kept.count - others.count
      kept = others + [secret]
    }
    kept = kept.suffix(Self.mostKept)
    copies = SecretCopies(of: all)
  }

  /// Notes the new values of some fields. The others hold what they did.
  package mutating func note(changed values: [RichText]) {
    guard !values.isEmpty else { return }
    let newest = values.suffix(Self.mostKept)
    let others = present.suffix(Self.mostKept).filter { old in !newest.contains { $0.dropping(prefix: old) != nil } }
    note(others + values)
  }

  /// Notes the secrets of one reading of a page, and gives them with all the earlier ones.
  package mutating func adding(_ read: SourceSecrets, passwords: Set<String>) -> SourceSecrets {
    note(passwords.sorted().map { RichText($0) } + read.valuesInClear)
    var known = read
    known.others = all
    return known
  }
}
