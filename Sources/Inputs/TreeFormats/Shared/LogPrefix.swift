import Support

/// What a log puts before each line, such as "03-14 09:26:53.589 4711 D Tag:". Its numbers change from line to line.
struct LogPrefix: Sendable {
  private let sample: Substring

  init(_ sample: Substring) { self.sample = sample }

  /// `nil` if the line does not start with one like it.
  func removed(from line: String) -> Substring? {
    var (expected, rest) = (sample, line[...])
    while let next = expected.first {
      if next.isNumber, rest.first?.isNumber == true {
        expected = expected.drop(while: \.isNumber)
        rest = rest.drop(while: \.isNumber)
      } else {
        guard rest.popFirst() == expected.popFirst() else { return nil }
      }
    }
    return rest
  }
}
