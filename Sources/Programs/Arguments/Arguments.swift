import Documents
import Support

/// What a user typed after a command's name.
package struct Arguments: Sendable {
  package private(set) var operands: [String] = []
  private var values: [String: String] = [:]

  package init(_ words: [String], for usage: Usage) throws {
    var rest = words[...]
    while let word = rest.popFirst() {
      if word == "--" { break }
      guard Self.isFlag(word) else {
        operands.append(word)
        continue
      }
      let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
      guard let flag = usage.flags.first(where: { $0.spellings.contains(parts[0]) }) else {
        throw Diagnostic.unknown("flag", parts[0], among: usage.flags.map { "--\($0.name)" })
      }
      values[flag.name] = try Self.value(of: flag, attached: parts.dropFirst().first, rest: &rest)
    }
    operands += rest
    guard self[.help] != nil || usage.operandCounts.contains(operands.count) else {
      let cause =
        operands.isEmpty ? "\(usage.name) needs \(usage.operands)" : "\(usage.name) was given too many arguments"
      throw Diagnostic(cause, remedy: "see utter \(usage.name) --help")
    }
  }

  /// A flag's value. One that takes none has the empty string.
  package subscript(flag: Flag) -> String? { values[flag.name] }

  package func has(_ flag: Flag) -> Bool { values[flag.name] != nil }

  /// A flag's value, read as a value in a file would be, and so with the same errors.
  package func read<Result>(_ flag: Flag, _ read: (JSON, _ name: String) throws -> Result) throws -> Result? {
    try self[flag].map { value in try reading("--\(flag.name)") { try read(JSON(.string(value)), flag.name) } }
  }

  /// `-`, `-5` and `-$83.10` are no flags.
  private static func isFlag(_ word: String) -> Bool {
    word.hasPrefix("-") && word.drop { $0 == "-" }.first.map { $0.isASCII && $0.isLetter } == true
  }

  private static func value(of flag: Flag, attached: String?, rest: inout ArraySlice<String>) throws -> String {
    guard let name = flag.value else {
      guard attached == nil else {
        throw Diagnostic("--\(flag.name) takes no value", remedy: "remove the = and what follows")
      }
      return ""
    }
    if let attached { return attached }
    guard let value = rest.popFirst(), !(value.hasPrefix("--") && isFlag(value)) else {
      throw Diagnostic("--\(flag.name) needs a value", remedy: "write --\(flag.name) \(name)")
    }
    return value
  }
}
