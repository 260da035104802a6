extension ArraySlice<UInt8> {
  private static let bytesExamined = 200
  private static let logOpeners = [
    "info", "warn", "debug", "trace", "error", "notice", "$ ", "> ", "+ ", "\u{1B}", "```",
    // Those of logcat.
    "--------- ", "v/", "d/", "i/", "w/", "e/",
  ]

  /// Whether the line starts with a time, a level, a prompt or a terminal's colours, and holds no event.
  var isLogLine: Bool {
    guard first != UInt8(ascii: "{") else { return false }
    let line = String(decoding: prefix(Self.bytesExamined), as: UTF8.self)
    let start = line.trimmingPrefix("[")
    let opensAsLog = start.opensWithTime || Self.logOpeners.contains(where: start.lowercased().hasPrefix)
    return opensAsLog && Array(self).offset(of: "\"type\"") == nil
  }
}

extension Substring {
  /// As "12:00" and "2024-" do.
  fileprivate var opensWithTime: Bool {
    let opening = prefix("hh:mm".count)
    let isSeparator = { (character: Character) in ":-/".contains(character) }
    return opening.allSatisfy { $0.isNumber || isSeparator($0) } && opening.dropFirst().contains(where: isSeparator)
  }
}
