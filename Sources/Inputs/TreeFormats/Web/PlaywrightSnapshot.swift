import Documents
import Support

/// The lines of one ARIA snapshot, among whatever else a file holds.
struct PlaywrightSnapshot {
  private static let titleOpening = "- Page Title:"

  let offset: Int
  let title: String?
  /// Each is a YAML list. A fragment that starts deep inside a tree has one more for each level that it climbs out of.
  private let lists: [ArraySlice<Lines.Line>]

  static func all(in lines: Lines) -> [PlaywrightSnapshot] {
    var snapshots: [PlaywrightSnapshot] = []
    var title: String?
    var rest = lines.all[...]
    while let first = rest.first {
      if first.content.hasPrefix(titleOpening) { title = String(first.content.dropFirst(titleOpening.count)) }
      var lists: [ArraySlice<Lines.Line>] = []
      while let list = takeList(from: &rest) { lists.append(list) }
      if lists.isEmpty {
        rest.removeFirst()
      } else {
        snapshots.append(PlaywrightSnapshot(offset: first.offset, title: title, lists: lists))
      }
    }
    return snapshots
  }

  func items() throws -> [JSON] {
    try lists.flatMap { list in
      try YAMLParser.parse(list.map(\.text.fitForYAML).joined(separator: "\n"), line: list.first?.number ?? 1).asList
    }
  }

  private static func takeList(from rest: inout ArraySlice<Lines.Line>) -> ArraySlice<Lines.Line>? {
    guard let first = rest.first, opensElement(first.content) else { return nil }
    let list = rest.prefix { line in
      let isBlankOrComment = line.content.isEmpty || line.content.hasPrefix("#")
      let isSibling = line.indent == first.indent && line.content.hasPrefix("- ")
      return isBlankOrComment || isSibling || line.indent > first.indent
    }
    rest = rest.dropFirst(list.count)
    return list
  }

  private static func opensElement(_ line: String) -> Bool {
    guard line.hasPrefix("- ") else { return false }
    let item = line.dropFirst("- ".count).drop { $0 == "'" || $0 == "\"" || $0 == " " }
    let role = item.prefix(while: \.isLetter)
    let rest = item.dropFirst(role.count)
    let goesOnAsElement = [":", " \"", " [", " \\\"", "\"", "'"].contains(where: rest.hasPrefix)
    let hasBareName = rest.hasPrefix(" /") && rest.dropFirst(" /".count).contains("/")
    let standsAlone = rest.allSatisfy(\.isWhitespace)
    return PlaywrightReader.isRole(String(role)) && (goesOnAsElement || hasBareName || standsAlone)
  }
}

extension String {
  /// A page's text can hold characters that YAML refuses, or takes for the end of a line.
  fileprivate var fitForYAML: String {
    guard !allBytes(\.isPrintable) else { return self }
    let byteOrderMark: Unicode.Scalar = "\u{FEFF}"
    let isUnfit = { (scalar: Unicode.Scalar) in
      scalar.isControl || scalar.properties.isNoncharacterCodePoint || scalar == byteOrderMark
    }
    return String(String.UnicodeScalarView(unicodeScalars.map { isUnfit($0) ? " " : $0 }))
  }
}
