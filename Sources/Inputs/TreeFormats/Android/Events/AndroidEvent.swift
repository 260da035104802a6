import Support

/// One accessibility event, as `AccessibilityEvent.toString` writes it.
struct AndroidEvent {
  /// The fields that can follow a text, in which nothing is escaped.
  private static let fieldAfterText = [
    "Text": "; ContentDescription: ", "ContentDescription": "; ItemCount: ", "BeforeText": "; FromIndex: ",
  ]
  private static let opening = "EventType: TYPE_"
  private static let closings = ["; recordCount: ", "; RecordCount: "]

  private let written: Substring

  /// `nil` unless the text has the start of one, after whatever a log puts before it.
  init?(_ text: String) {
    guard let start = text.firstRange(of: Self.opening), text[start.upperBound...].contains("; EventTime: ") else {
      return nil
    }
    written = text[start.lowerBound...]
  }

  /// Where the first one starts.
  static func offset(in text: [UInt8]) -> Int? {
    text.offset(of: "; EventTime: ") == nil ? nil : text.offset(of: opening)
  }

  var type: Substring { written.dropFirst(Self.opening.count).prefix { $0 != ";" } }
  var className: String { self["ClassName"] ?? "" }

  /// Whether it has reached its end. A line break in a text makes it go on.
  var isWhole: Bool {
    guard written.contains("; Text: [") else { return true }
    return Self.closings.contains(where: written.contains) || (written.contains("]; ") && flag("Password") != nil)
  }

  /// Whether it is about a password, or is too cut short to show that it is not.
  var couldBeSecret: Bool { written.contains("Password: true") || flag("Password") == nil }

  /// Its texts, which Java has joined with commas.
  var text: String? {
    self["Text"].flatMap { $0.hasPrefix("[") && $0.hasSuffix("]") ? String($0.dropFirst().dropLast()) : nil }
  }

  subscript(field: String) -> String? {
    guard let start = written.firstRange(of: " \(field): ") else { return nil }
    let rest = written[start.upperBound...]
    let end =
      Self.fieldAfterText[field].flatMap { rest.firstRange(of: $0) } ?? rest.firstRange(of: "; ")
      ?? rest.firstRange(of: " ]")
    let value = rest[..<(end?.lowerBound ?? rest.endIndex)]
    return value == "null" ? nil : String(value)
  }

  func number(_ field: String) -> Int? { self[field].flatMap { Int($0) } }

  /// Before Android 9, each had "Is" before its name.
  func flag(_ name: String) -> Bool? { (self[name] ?? self["Is" + name]).flatMap { Bool($0) } }
}
