/// Something wrong with a user's input: where it is, its cause and its remedy. Thrown, it is an error; collected, a
/// warning.
///
/// A diagnostic may quote a key or a keyword, but never a label or a value, which could be private.
package struct Diagnostic: Error, Equatable, Sendable, CustomStringConvertible {
  package var file: String?
  package var line: Int?
  package var cause: String
  package var remedy: String?

  package init(_ cause: String, remedy: String? = nil, file: String? = nil, line: Int? = nil) {
    self.cause = cause
    self.remedy = remedy
    self.file = file
    self.line = line
  }

  /// The cause and the remedy, without the place.
  package var message: String { remedy.map { "\(cause); \($0)" } ?? cause }

  package var description: String {
    switch (file, line) {
    case (let file?, let line?): "\(file):\(line): \(message)"
    case (let file?, nil): "\(file): \(message)"
    case (nil, let line?): "line \(line): \(message)"
    case (nil, nil): message
    }
  }

  /// The same diagnostic, placed in `file` unless it already names one.
  package func `in`(_ file: String) -> Diagnostic {
    var placed = self
    placed.file = self.file ?? file
    return placed
  }
}

/// Runs `body`, and names `file` in whatever it throws.
package func reading<Result>(_ file: String, _ body: () throws -> Result) throws -> Result {
  do {
    return try body()
  } catch let diagnostic as Diagnostic {
    throw diagnostic.in(file)
  }
}

extension Diagnostic {
  /// Any error, as a diagnostic. Nearly all are one already.
  package init(_ error: any Error) { self = error as? Diagnostic ?? Diagnostic("\(error)") }
}
