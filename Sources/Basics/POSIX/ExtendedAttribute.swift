import CShims
import LibC

/// A small value that the file system keeps beside a file's contents.
package struct ExtendedAttribute: Sendable {
  private let name: String

  package init(_ name: String) { self.name = name }

  /// Does nothing to a pipe, or on a file system that keeps no attributes.
  package func set(to value: [UInt8], on file: Descriptor) { fsetxattr(file.number, name, value, value.count, 0) }

  /// Nil if the file system keeps no attributes.
  package func equals(_ value: [UInt8], at path: String) -> Bool? {
    var stored = [UInt8](repeating: 0, count: value.count)
    let count = getxattr(path, name, &stored, stored.count)
    return count < 0 && errno == ENOTSUP ? nil : count == value.count && stored == value
  }
}
