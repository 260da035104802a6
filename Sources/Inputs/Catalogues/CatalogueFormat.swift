import Documents
import Support
import UITree
import Verbalizer

/// The files in which apps keep their words.
package enum CatalogueFormat: CaseIterable, Sendable {
  case xcstrings, strings, stringsdict, androidStrings, po, arb

  /// The formats that a file's name gives away. Android's shares `xml` with the dumps.
  package static let byExtension: [String: CatalogueFormat] = [
    "xcstrings": .xcstrings, "strings": .strings, "stringsdict": .stringsdict, "po": .po, "pot": .po, "arb": .arb,
  ]

  /// Goes by the file's extension, so that a broken catalogue gets its own format's error, and otherwise by the text.
  package init?(of text: [UInt8], at path: String?) {
    guard
      let format = path.flatMap({ Self.byExtension[$0.fileExtension] })
        ?? Self.allCases.first(where: { $0.reader.recognizes(text) })
    else { return nil }
    self = format
  }

  /// A screen with a stop for each string. `language` chooses among the languages of a file that has several.
  package func tree(
    of text: [UInt8], at path: String?, language: String?, numbers: @escaping NumberConventions.Source,
    warnings: inout [Diagnostic]
  ) throws -> Tree {
    let place = path.map(CataloguePath.init)
    var catalogue = try reader.catalogue(in: text, at: place)
    // Any fault in the source's file is that file's own to report.
    if let file = place?.sources.first(where: Files.isRegular), catalogue.languages == nil,
      let original = try? reader.catalogue(in: try Files.readText(file), at: nil)
    {
      let templates = Dictionary(original.messages.map { ($0.key, $0.template) }) { _, last in last }
      for index in catalogue.messages.indices {
        catalogue.messages[index].source = templates[catalogue.messages[index].key]
      }
    }
    if let language { try catalogue.choose(language: language) }
    var filler = Filler(numbers: numbers)
    var root = Branch(Node(), children: try catalogue.nodes(filledBy: &filler).map { Branch($0) })
    root.order = .given
    warnings.note(catalogue.warnings)
    if root.children.isEmpty { warnings.note(Diagnostic("the catalogue has no strings").harmless) }
    return Tree(root, platform: self == .androidStrings ? .android : nil)
  }

  private var reader: any CatalogueReader.Type {
    switch self {
    case .xcstrings: XCStringsReader.self
    case .strings: StringsReader.self
    case .stringsdict: StringsDictReader.self
    case .androidStrings: AndroidStringsReader.self
    case .po: POReader.self
    case .arb: ARBReader.self
    }
  }
}

protocol CatalogueReader {
  /// Whether clean UTF-8 starts as only this format does. This must be quick, since every dump is tried too.
  static func recognizes(_ text: [UInt8]) -> Bool

  static func catalogue(in text: [UInt8], at path: CataloguePath?) throws -> Catalogue
}

extension [UInt8] {
  private static let bytesThatTellFormat = Int.kilobytes(8)

  var opening: [UInt8] { Array(prefix(Self.bytesThatTellFormat)) }

  /// The first key of a JSON object.
  var firstKey: String? {
    let inside = drop(while: \.isBlank)
    guard inside.first == UInt8(ascii: "{") else { return nil }
    let quoted = inside.dropFirst().drop(while: \.isBlank).prefix(Self.bytesThatTellFormat)
    guard quoted.first == .quote else { return nil }
    return String(decoding: quoted.dropFirst().prefix { $0 != .quote }, as: UTF8.self)
  }
}
