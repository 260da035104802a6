extension Duration {
  /// Rounded towards zero.
  package var milliseconds: Int {
    let attosecondsPerMillisecond: Int64 = 1_000_000_000_000_000
    return Int(components.seconds * 1000 + components.attoseconds / attosecondsPerMillisecond)
  }

  /// "5 s".
  package var inWholeSeconds: String { "\(components.seconds) s" }

  /// "1.25", for people.
  package var secondsText: String {
    let hundredths = (milliseconds + 5) / 10
    let (whole, fraction) = hundredths.quotientAndRemainder(dividingBy: 100)
    return "\(whole).\(fraction < 10 ? "0" : "")\(fraction)"
  }
}
