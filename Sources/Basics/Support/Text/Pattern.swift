import CPCRE2
import LibC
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

  /// This is the thread's CPU time, so that a busy machine does not count against a pattern.
  private static let timeLimit: Duration = .milliseconds(250)
  /// Reading the clock costs more than many steps of a search.
  private static let stepsBetweenClockReads = 1024
  /// PCRE2 reports each step, with Unicode's classes, and with ICU's idea of a line's end.
  private static let options = PCRE2_UTF | PCRE2_UCP | PCRE2_AUTO_CALLOUT

  /// PCRE2 never changes a compiled pattern, so threads can share it.
  nonisolated(unsafe) private let code: OpaquePointer
  private let overrun: Diagnostic
  private let source: Source
  private let isGivenUp = Atomic(false)

  package init(_ written: String, from source: Source, line: Int?) throws {
    let translated = Array(("(*ANY)" + (try ICUPattern(written, line: line).forPCRE2)).utf8)
    var (error, offset): (Int32, Int) = (0, 0)
    guard let code = pcre2_compile_8(translated, translated.count, Self.options, &error, &offset, nil) else {
      throw Self.refusal(for: error, line: line)
    }
    (self.code, self.source) = (code, source)
    overrun = Diagnostic(
      "this pattern took too long, and is no longer used",
      remedy: #"take out any repetition inside a repetition, as in (\w+\s?)+"#, file: source.name, line: line)
  }

  deinit { pcre2_code_free_8(code) }

  /// Why the pattern was given up, if it was.
  package var fault: Diagnostic? { isGivenUp.load(ordering: .relaxed) ? overrun : nil }

  /// Each match, with the template's `$1` and so on filled in from it.
  package func matches(in text: String, template: String) -> [(range: Range<String.Index>, replacement: String)] {
    search(text).compactMap { groups in
      let texts = groups.map { $0.map { String(text.unicodeScalars[$0]) } ?? "" }
      return groups[0].map { ($0, Self.filling(template, with: texts)) }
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

  /// Each match as its groups, from the whole match on. A group that took no part is `nil`.
  private func search(_ text: String) -> [[Range<String.Index>?]] {
    guard fault == nil, let data = pcre2_match_data_create_from_pattern_8(code, nil) else { return [] }
    defer { pcre2_match_data_free_8(data) }
    let bytes = Array(text.utf8)
    var (found, start) = ([[Range<String.Index>?]](), 0)
    let isWhole = Self.withTimeLimit { context in
      while start <= bytes.count {
        let status = pcre2_match_8(code, bytes, bytes.count, start, PCRE2_NO_UTF_CHECK, data, context)
        guard status > 0, let ends = pcre2_get_ovector_pointer_8(data) else { return status == PCRE2_ERROR_NOMATCH }
        found.append(
          (0..<Int(pcre2_get_ovector_count_8(data))).map { text.range(ofBytes: ends[2 * $0], ends[2 * $0 + 1]) })
        start = ends[1]
        guard start <= ends[0] else { continue }
        // After an empty match, the search goes on from the next scalar.
        repeat { start += 1 } while start < bytes.count && UTF8.isContinuation(bytes[start])
      }
      return true
    }
    guard !isWhole else { return found }
    if !isGivenUp.exchange(true, ordering: .relaxed) { source.warn(overrun) }
    return []
  }

  /// `search` is given a context in which a match fails once the time is up.
  private static func withTimeLimit(_ search: (OpaquePointer?) -> Bool) -> Bool {
    typealias Clock = (steps: Int, deadline: Duration)
    let context = pcre2_match_context_create_8(nil)
    defer { pcre2_match_context_free_8(context) }
    pcre2_set_match_limit_8(context, .max)
    var clock: Clock = (0, threadTime + timeLimit)
    return withUnsafeMutablePointer(to: &clock) { clock in
      let step: @convention(c) (UnsafeMutablePointer<pcre2_callout_block_8>?, UnsafeMutableRawPointer?) -> Int32 = {
        _, data in
        guard let clock = data?.assumingMemoryBound(to: Clock.self) else { return 0 }
        clock.pointee.steps += 1
        let isLate =
          clock.pointee.steps.isMultiple(of: Pattern.stepsBetweenClockReads)
          && Pattern.threadTime > clock.pointee.deadline
        return isLate ? PCRE2_ERROR_CALLOUT : 0
      }
      pcre2_set_callout_8(context, step, clock)
      return search(context)
    }
  }

  /// A dollar sign takes as many digits as still name a group, and a backslash keeps what follows it as it is.
  private static func filling(_ template: String, with groups: [String]) -> String {
    var (rest, result) = (template.unicodeScalars[...], "")
    let digit = { (scalar: Unicode.Scalar?) in scalar.flatMap { $0.isASCII ? Int(String($0)) : nil } }
    while let scalar = rest.popFirst() {
      guard scalar == "$", var number = digit(rest.first) else {
        result.unicodeScalars.append(scalar == "\\" ? rest.popFirst() ?? scalar : scalar)
        continue
      }
      rest.removeFirst()
      while let next = digit(rest.first), groups.indices.contains(number * 10 + next) {
        number = number * 10 + next
        rest.removeFirst()
      }
      result += groups.indices.contains(number) ? groups[number] : ""
    }
    return result
  }

  private static func refusal(for error: Int32, line: Int?) -> Diagnostic {
    let remedyForICU: String? =
      switch error {
      case PCRE2_ERROR_LOOKBEHIND_NOT_FIXED_LENGTH: #"put \K after that part in its place, as in Order #?\K\d+"#
      case PCRE2_ERROR_UNKNOWN_UNICODE_PROPERTY: #"name a category such as \p{Lu}, or a script such as \p{Greek}"#
      case PCRE2_ERROR_UNSUPPORTED_ESCAPE_SEQUENCE: #"write the character itself, or its code, as in \u2014"#
      case PCRE2_ERROR_INVALID_AFTER_PARENS_QUERY: "use no flags but i, m, s and x"
      default: nil
      }
    let remedy = remedyForICU ?? "check its brackets, and write it in single quotes so that backslashes are kept"
    let cause = remedyForICU == nil ? "is not a regular expression" : "cannot be run"
    return Diagnostic("\"pattern\" \(cause): \(message(for: error))", remedy: remedy, line: line)
  }

  private static func message(for error: Int32) -> String {
    var buffer = [UInt8](repeating: 0, count: 256)
    let count = pcre2_get_error_message_8(error, &buffer, buffer.count)
    return String(decoding: buffer.prefix(Int(max(0, count))), as: UTF8.self)
  }

  private static var threadTime: Duration {
    var time = timespec()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
    return Duration(time)
  }
}

extension String {
  /// PCRE2 gives -1 for the ends of a group that took no part.
  fileprivate func range(ofBytes start: Int, _ end: Int) -> Range<Index>? {
    guard start >= 0, start <= end else { return nil }
    return utf8.index(startIndex, offsetBy: start)..<utf8.index(startIndex, offsetBy: end)
  }
}
