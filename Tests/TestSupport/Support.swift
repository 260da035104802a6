import Documents
import Foundation

/// A path in the project.
package func projectPath(_ path: String) -> String {
  #filePath.parentFolder.parentFolder.parentFolder.appendingPath(path)
}

/// SplitMix64, so that a property test tries the same cases every time.
package struct SeededRandom: RandomNumberGenerator {
  private var state: UInt64

  package init(seed: Int) { state = UInt64(seed) }

  package mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return mixed ^ mixed >> 31
  }

  package mutating func below(_ bound: Int) -> Int { Int.random(in: 0..<bound, using: &self) }
  package mutating func pick<Element>(_ elements: [Element]) -> Element { elements[below(elements.count)] }
}

/// A folder that lasts as long as a test keeps it.
package final class Folder {
  package let path: String = "/tmp/utter-test-" + UUID().uuidString.prefix(8)

  package init(_ files: [String: String] = [:]) throws {
    try Files.makeFolder(path)
    for (name, text) in files { try write(text, to: name) }
  }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  package subscript(name: String) -> String { path.appendingPath(name) }

  package func write(_ text: String, to name: String) throws {
    try Files.makeFolder(self[name].parentFolder)
    try Files.write(text.utf8, to: self[name])
  }

  package func read(_ name: String) -> String { String(decoding: (try? Files.read(self[name])) ?? [], as: UTF8.self) }
}
