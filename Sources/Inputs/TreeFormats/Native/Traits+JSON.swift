import Documents
import Support
import UITree

extension Traits {
  /// A name that stands for no trait.
  package struct Unknown {
    fileprivate let name: String
    fileprivate let line: Int?

    package var warning: Diagnostic { .unknown("trait", name, among: Trait.names, line: line) }
    /// SwiftUI has as a trait what a node has as its `modal`.
    var isModal: Bool { ["modal", "ismodal"].contains(String(name.split(separator: ".").last ?? "").foldedKeyword) }
    package var secrecy: Secrecy { Secrecy(meantBy: name) }
  }

  /// Reads a list of names, or one string of them with commas between.
  package init(json: JSON, onUnknown: (Unknown) -> Void) throws {
    self.init()
    for item in json.asList {
      let written = try item.asString("traits")
      let names = written.utf8.contains(UInt8(ascii: ",")) ? written.split(separator: ",").map(String.init) : [written]
      for name in names.lazy.map(\.trimmed) where !name.isEmpty {
        if let named = Traits(named: name) {
          formUnion(named)
        } else {
          let unknown = Unknown(name: name, line: json.line)
          if unknown.secrecy.contains(.secure) { self[.secureTextField] = true }
          onUnknown(unknown)
        }
      }
    }
  }

  /// The traits that a dump names. The private ones that it also names are of no use, and are passed over.
  init(dumped names: [String]) {
    self.init()
    for name in names { formUnion(Traits(named: name) ?? []) }
  }

  package var json: JSON? { .list(members.map(JSON.keyword)) }
}
