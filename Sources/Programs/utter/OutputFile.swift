import Arguments
import AudioOutput
import Audit
import Daemon
import Documents
import HTMLReport
import Regression
import Support

/// A file that a flag names for writing. It may replace only an empty file, or one that the same flag wrote. This is
/// checked before any command runs, so that a mistake, such as a shell's `*` after the flag, cannot cost a user a file.
struct OutputFile {
  /// Whether the file at a path is a flag's own output.
  private typealias Recognizer = @Sendable (String) -> Bool

  private static let flags: [(flag: Flag, isOwn: Recognizer)] = [
    (.wav, { WAV.isOwn(Files.start(of: $0), at: $0) }), (.output, has(Report.signature)),
    (.junit, has(JUnit.signature)), (.sarif, has(SARIF.signature)),
    (.baseline, has(Baseline.signature)), (.record, has(Recorder.signature)),
  ]

  /// A baseline is read as well as written, and a recording would be mixed with the replies.
  private static let flagsThatNeedAFile: [Flag] = [.baseline, .record]

  let flag: Flag
  let path: String
  private let isOwn: Recognizer

  /// Every output that the arguments name, except standard output. A baseline counts even where it is only read.
  static func all(in arguments: Arguments) -> [OutputFile] {
    flags.compactMap { flag, isOwn in
      arguments[flag].flatMap { $0 == "-" ? nil : OutputFile(flag: flag, path: $0, isOwn: isOwn) }
    }
  }

  /// Throws if writing the outputs would lose anything but an earlier output. `--force` never overwrites an operand.
  static func requireHarmless(in arguments: Arguments, for usage: Usage) throws {
    if let flag = flagsThatNeedAFile.first(where: { arguments[$0] == "-" }) {
      throw Diagnostic("--\(flag.name) cannot use standard input or output", remedy: "name a file")
    }
    let outputs = all(in: arguments).filter { Files.isRegular($0.path) || !Files.exists($0.path) }
    for (index, output) in outputs.enumerated() {
      if let other = outputs[..<index].first(where: { Files.areSame($0.path, output.path) }) {
        throw output.refusal("--\(other.flag.name) names it too", remedy: "name another file")
      }
      if arguments[.snapshot].map({ Files.areSame($0, output.path) }) == true {
        throw output.refusal("--snapshot names it too", remedy: "name another file")
      }
      let isWritten = output.flag != .baseline || arguments.has(.updateBaseline)
      guard isWritten else { continue }
      if usage.takesPaths, arguments.operands.contains(where: { Files.areSame($0, output.path) }) {
        throw output.refusal("it is an input", remedy: "name another file")
      }
      guard Files.isEmpty(output.path) || output.isOwn(output.path) || arguments.has(.force) else {
        throw output.refusal("it is not an earlier output of that flag", remedy: "name another file, or add --force")
      }
    }
  }

  private static func has(_ signature: String) -> Recognizer { { Files.start(of: $0).offset(of: signature) != nil } }

  private func refusal(_ reason: String, remedy: String) -> Diagnostic {
    Diagnostic("--\(flag.name) will not write to this file, since \(reason)", remedy: remedy, file: path)
  }
}
