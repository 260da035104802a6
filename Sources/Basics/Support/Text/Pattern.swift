import Foundation
import Synchronization

/// A regular expression that a user wrote. One that backtracks can take years, so each search has a time limit.
///
/// A pattern that passes the limit is given up for good, and matches nothing from then on.
package final class Pattern: Sendable {
  /// Where a pattern was written, and whom to tell if it is given up.
  package struct Source: Sendable {
    package let name: String
    let warn: @Sendable (Diagnostic) -> Void

    package init(_ name: String, warn: @escaping @Sendable (Diagnostic) -> Void = { _ in }) {
      self.name = name
      self.warn = warn
    }

    /// Passes on a warning about something else that was written there.
    package func report(_ warning: Diagnostic) { warn(warning.in(name)) }
  }

  /// Of the processor's time, so that a busy machine does not count against a pattern.
  private static let timeLimit: Duration = .milliseconds(250)
  /// Reading the clock costs more than a step of an ordinary search.
  private static let stepsBetweenLooks = 16

  private let expression: NSRegularExpression
  private let overrun: Diagnostic
  private let source: Source
  private let isGivenUp = Atomic(false)

  package init(_ written: String, from source: Source, line: Int?) throws {
    guard let expression = try? NSRegularExpression(pattern: written) else {
      let remedy = "check its brackets, and write it in single quotes so that backslashes are kept"
      throw Diagnostic("\"pattern\" is not a regular expression", remedy: remedy, line: line)
    }
    self.expression = expression
    self.source = source
    overrun = Diagnostic(
      "this pattern took too long, and is no longer used",
      remedy: #"take out any repetition inside a repetition, as in (\w+\s?)+"#, file: source.name, line: line)
  }

  /// Why it was given up, if it was.
  package var fault: Diagnostic? { isGivenUp.load(ordering: .relaxed) ? overrun : nil }

  /// Each match, with the template's `$1` and so on filled in from it.
  package func matches(in text: String, template: String) -> [(range: Range<String.Index>, replacement: String)] {
    search(text).compactMap { match in
      Range(match.range, in: text).map {
        ($0, expression.replacementString(for: match, in: text, offset: 0, template: template))
      }
    }
  }

  package func replacingMatches(in text: String, with template: String) -> String {
    var (result, cursor) = ("", text.startIndex)
    for (range, replacement) in matches(in: text, template: template) {
      result += String(text.unicodeScalars[cursor..<range.lowerBound]) + replacement
      cursor = range.upperBound
    }
    return result + String(text.unicodeScalars[cursor...])
  }

  private func search(_ text: String) -> [NSTextCheckingResult] {
    guard fault == nil else { return [] }
    let deadline = Self.threadTime + Self.timeLimit
    var found: [NSTextCheckingResult] = []
    var steps = 0
    var isCutShort = false
    let whole = NSRange(text.startIndex..., in: text)
    expression.enumerateMatches(in: text, options: [.reportProgress, .reportCompletion], range: whole) {
      match, flags, stop in
      if let match { found.append(match) }
      steps += 1
      let isLate = steps.isMultiple(of: Self.stepsBetweenLooks) && Self.threadTime > deadline
      isCutShort = isCutShort || isLate || flags.contains(.internalError)
      if isCutShort { stop.pointee = true }
    }
    guard isCutShort else { return found }
    if !isGivenUp.exchange(true, ordering: .relaxed) { source.warn(overrun) }
    return []
  }

  private static var threadTime: Duration {
    var time = timespec()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
    return Duration(time)
  }
}
