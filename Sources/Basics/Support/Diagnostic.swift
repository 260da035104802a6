/// Something wrong with a user's input: where it is, its cause and its remedy. Thrown, it is an error; collected, a
/// warning.
///
/// A diagnostic may quote a key or a keyword, but never a label or a value, which could be private. A slip in the
/// syntax can turn a value into a key, so what is quoted is kept apart, and can be withheld.
package struct Diagnostic: Error, Equatable, Sendable, CustomStringConvertible {
  private static let longestQuotation = 64

  package var file: String?
  package var line: Int?
  package var cause: String
  package var remedy: String?
  /// For a warning: whether input or speech was skipped, lost or given up on. Every warning is taken for that until it
  /// is marked `harmless`, so that a new one cannot let a check pass.
  package private(set) var isOmission: Bool = true
  private var quotation: String?

  /// `quoting` is a piece of the input, to follow the cause.
  package init(_ cause: String, quoting: String? = nil, remedy: String? = nil, file: String? = nil, line: Int? = nil) {
    self.cause = cause
    quotation = quoting.map { String($0.prefix(Self.longestQuotation)) }
    self.remedy = remedy
    self.file = file
    self.line = line
  }

  /// The cause and the remedy, without the place.
  package var message: String { cause + (quotation.map { " \"\($0)\"" } ?? "") + (remedy.map { "; \($0)" } ?? "") }

  /// The same diagnostic, about input that holds a secret.
  package var withoutQuotation: Diagnostic {
    var withheld = self
    withheld.quotation = nil
    return withheld
  }

  /// The same warning, about something that no verdict depends on.
  package var harmless: Diagnostic {
    var remark = self
    remark.isOmission = false
    return remark
  }

  /// With a likely reason for it, such as a misspelt key, in place of its remedy.
  package func explained(by reason: Diagnostic?) -> Diagnostic {
    guard let reason else { return self }
    return Diagnostic(
      "\(cause); \(reason.cause)", quoting: reason.quotation, remedy: reason.remedy, file: file, line: line)
  }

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

  /// The same diagnostic, on another line.
  package func on(line: Int?) -> Diagnostic {
    var placed = self
    placed.line = line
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
