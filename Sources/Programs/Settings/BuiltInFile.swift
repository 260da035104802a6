import Documents
import Support

/// A YAML file as `FileEmbedder` leaves it. A run needs few of its entries, so each is parsed when it is asked for.
struct BuiltInFile: Sendable {
  private typealias Entry = (key: String, json: ArraySlice<UInt8>)

  private let entries: [Entry]

  /// A file that does not exist has no entries.
  init(_ path: String) {
    var (rest, entries) = (Array(builtInFiles[path, default: ""].utf8)[...], [Entry]())
    while let tab = rest.firstIndex(of: UInt8(ascii: "\t")) {
      let end = rest.firstIndex(of: .lineFeed) ?? rest.endIndex
      entries.append((String(decoding: rest[..<tab], as: UTF8.self), rest[tab + 1..<end]))
      rest = rest[end...].dropFirst()
    }
    self.entries = entries
  }

  subscript(key: String) -> JSON? { entries.first { $0.key == key }.flatMap { try? JSONParser.parse(Array($0.json)) } }

  /// The entries that are wanted, in their order.
  func document(where isWanted: (String) -> Bool = { _ in true }) throws -> JSON {
    JSON(
      .object(try entries.filter { isWanted($0.key) }.map { JSON.Member($0.key, try JSONParser.parse(Array($0.json))) })
    )
  }
}
