import Support

/// One accessibility event, as `AccessibilityEvent.toString` writes it.
struct AndroidEvent {
  /// The fields that can follow a text, in which nothing is escaped.
  private static let fieldAfterText = [
    "Text": "; ContentDescription: ", "ContentDescription": "; ItemCount: ", "BeforeText": "; FromIndex: ",
  ]
  private static let opening = "EventType: TYPE_"
  private static let timeField = "; EventTime: "
  private static let closings = ["; recordCount: ", "; RecordCount: "]
  private static let passwordField = "Password: "
  private static let millisecondsInClockParts = [3_600_000, 60_000, 1000, 1]

  /// What the log has put before it.
  let prefix: Substring
  private var written: String

  /// `nil` unless the line has the start of one.
  init?(_ line: String) {
    guard let start = line.firstRange(of: Self.opening), line[start.upperBound...].contains(Self.timeField) else {
      return nil
    }
    prefix = line[..<start.lowerBound]
    written = String(line[start.lowerBound...]).trimmed
  }

  static func couldBe(in text: [UInt8]) -> Bool { text.offset(of: opening) != nil && text.offset(of: timeField) != nil }

  /// Whether a line has all that must be known of its event. A line break in a text puts that on a later line.
  static func isSettled(by line: some StringProtocol) -> Bool {
    (closings + [passwordField + "true", passwordField + "false"]).contains { line.contains($0) }
  }

  /// Whether a line is from the start of an event, if only of one that has lost its opening.
  static func isStarted(by line: some StringProtocol) -> Bool { line.contains(timeField) }

  /// A line that ends between two fields was only wrapped.
  mutating func goOn(with line: Substring) { written += (written.hasSuffix(";") ? " " : "\n") + String(line).trimmed }

  var type: Substring { written.dropFirst(Self.opening.count).prefix { $0 != ";" } }
  var className: String { self["ClassName"] ?? "" }
  var isAboutPassword: Bool { written.contains(Self.passwordField + "true") }

  /// In milliseconds. One that a service logs before it is sent has no time of its own, so the log's is taken.
  var time: Int? {
    if let own = number("EventTime"), own > 0 { return own }
    let clock = prefix.split(separator: " ").first { $0.contains(":") && $0.first?.isNumber == true }
    let parts = clock?.split { !$0.isNumber }.suffix(Self.millisecondsInClockParts.count).compactMap { Int16($0) } ?? []
    guard parts.count == Self.millisecondsInClockParts.count else { return nil }
    return zip(parts, Self.millisecondsInClockParts).map { Int($0) * $1 }.reduce(0, +)
  }

  /// Its texts, which Java has joined with commas.
  var text: String? { self["Text"]?.insideBrackets }

  subscript(field: String) -> String? {
    guard let start = written.firstRange(of: " \(field): ") else { return nil }
    let rest = written[start.upperBound...]
    let endings = [Self.fieldAfterText[field], "; ", " ]"].compactMap(\.self)
    let value = rest[..<(endings.lazy.compactMap { rest.firstRange(of: $0) }.first?.lowerBound ?? rest.endIndex)]
    return value == "null" ? nil : String(value)
  }

  func number(_ field: String) -> Int? { self[field].flatMap { Int($0) } }

  /// Before Android 9, each had "Is" before its name.
  func flag(_ name: String) -> Bool? { (self[name] ?? self["Is" + name]).flatMap { Bool($0) } }
}
