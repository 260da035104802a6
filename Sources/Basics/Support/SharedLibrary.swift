/// A C library that is loaded when it is first needed, so that the commands without sound start where it is absent.
package struct SharedLibrary<Functions: Sendable>: Sendable {
  private let functions: Functions?
  private let absence: Unavailable

  /// `load` fills in a table of functions, and says whether it could.
  package init(absence: Unavailable, load: (UnsafeMutablePointer<Functions>) -> Bool) {
    self.absence = absence
    functions = withUnsafeTemporaryAllocation(of: Functions.self, capacity: 1) { table in
      table.baseAddress.flatMap { load($0) ? $0.move() : nil }
    }
  }

  package func get() throws(Unavailable) -> Functions {
    guard let functions else { throw absence }
    return functions
  }
}

extension Unavailable {
  package init(library: String, package: String) {
    self.init("\(library) is not installed", remedy: "install the package \(package)")
  }
}
