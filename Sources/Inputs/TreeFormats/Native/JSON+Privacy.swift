import Documents

extension JSON {
  /// Whether an object says `"private": true`. A near miss counts too, since a slip must not give a secret away.
  package var asksForPrivacy: Bool {
    members?.contains { $0.key.meansPrivate && !$0.value.isNullOrFalse } ?? false
  }

  private var isNullOrFalse: Bool { isNull || bool == false }
}

extension String {
  package var meansPrivate: Bool { isSlip(for: "private") || isSlip(for: "isPrivate") }
}
