/// The warnings about one screen, event or script.
extension [Diagnostic] {
  /// The rule against false passes: there is no verdict on input with an omission, and this error stands in its place.
  package var reasonForNoVerdict: Diagnostic? {
    let omissions = filter(\.isOmission)
    guard var reason = omissions.first else { return nil }
    let count = omissions.count > 1 ? ", for \(omissions.count) reasons. The first" : ""
    reason.cause = "no verdict\(count): \(reason.cause)"
    return reason
  }

  /// Adds a warning, up to the limit. Past it there is still room for the first omission.
  package mutating func note(_ warning: @autoclosure () -> Diagnostic) {
    guard count >= Limits.warnings else { return append(warning()) }
    guard !contains(where: \.isOmission), case let warning = warning(), warning.isOmission else { return }
    removeLast()
    append(warning)
  }

  package mutating func note(_ warnings: [Diagnostic]) {
    for warning in warnings { note(warning) }
  }
}
