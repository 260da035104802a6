import SpokenText

/// What one field holds that is secret.
package struct HeldSecret: Equatable, Sendable {
  package let value: RichText
  /// `nil` where a source does not say which field it is. All such fields count as one.
  package let field: NodeID?

  package init(_ value: RichText, in field: NodeID? = nil) { (self.value, self.field) = (value.madePrivate(), field) }
}

/// The secrets that fields have held. Their copies stay private after a field is emptied or removed.
package struct SecretsSeen: Sendable {
  private struct Entry {
    let secret: HeldSecret
    /// Whether it is what was left of a longer one.
    let wasShortened: Bool
    let copies: SecretCopies
    /// Whether its field has gone on to something else, so that it was no mere step in typing.
    var isFinal = false

    /// A secret that is half typed or half deleted may be an ordinary word, and only its last state is kept.
    func isSuperseded(by new: HeldSecret) -> Bool {
      guard !isFinal, secret.field == new.field else { return false }
      let isTypedFurther = new.value.starts(with: secret.value)
      let isDeletedFurther = wasShortened && secret.value.starts(with: new.value)
      return isTypedFurther || isDeletedFurther
    }
  }

  private static let mostKept = 64
  /// A private value that changes all the time must not push the others out.
  private static let mostKeptForField = 8

  /// The newest is last.
  private var entries: [Entry] = []
  /// How often a secret has turned out to be only the start of a longer one.
  package private(set) var withdrawals: Int = 0
  package private(set) var copies: SecretCopies = SecretCopies(of: [])

  package init() {}

  /// Notes secrets that are held at the same time.
  package mutating func note(_ held: [HeldSecret]) {
    let held = held.suffix(Self.mostKept)
    guard !entries.suffix(held.count).lazy.map(\.secret).elementsEqual(held) else { return }
    let (present, fields) = (Set(held.map(\.value.key)), Set(held.map(\.field)))
    for secret in held {
      let known = entries.firstIndex { $0.secret == secret }.map { entries.remove(at: $0) }
      let wasShortened = entries.contains {
        $0.secret.field == secret.field && $0.secret.value.starts(with: secret.value)
      }
      let count = entries.count
      entries.removeAll { $0.isSuperseded(by: secret) && !present.contains($0.secret.value.key) }
      withdrawals += count - entries.count
      entries.append(
        known ?? Entry(secret: secret, wasShortened: wasShortened, copies: SecretCopies(of: [secret.value])))
      forgetOldest(of: secret.field)
    }
    for (index, entry) in entries.enumerated()
    where fields.contains(entry.secret.field) && !present.contains(entry.secret.value.key) {
      entries[index].isFinal = true
    }
    copies = SecretCopies(merging: entries.map(\.copies))
  }

  /// Notes the secrets of one reading of a page, and gives them with all the earlier ones.
  package mutating func adding(_ read: SourceSecrets, passwords: Set<String>) -> SourceSecrets {
    let present = passwords.sorted().filter { !$0.mayBePrompt }.map { RichText($0) } + read.valuesInClear
    note(present.map { HeldSecret($0) })
    var known = read
    known.others = entries.map(\.secret.value) + present
    return known
  }

  private mutating func forgetOldest(of field: NodeID?) {
    let own = entries.indices.filter { field != nil && entries[$0].secret.field == field }
    if own.count > Self.mostKeptForField { entries.remove(at: own[0]) }
    if entries.count > Self.mostKept { entries.removeFirst() }
  }
}
