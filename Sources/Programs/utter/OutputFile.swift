import Arguments
import AudioOutput
import Audit
import Chromium
import Daemon
import Documents
import HTMLReport
import Regression
import Support
import TreeFormats

/// A file that a flag names for writing. Every command's are looked at before it runs, so that a slip, such as a shell's
/// `*` after the flag, cannot cost a user a file.
struct OutputFile {
  /// Each flag that writes, with a text that is near the start of whatever it has written.
  private static let flags: [(flag: Flag, mark: String)] = [
    (.wav, WAV.signature), (.output, Report.signature), (.junit, JUnit.signature), (.sarif, SARIF.signature),
    (.baseline, Baseline.signature), (.record, Recorder.signature),
  ]

  /// A baseline is read as well as written, and a recording would be mixed with the replies.
  private static let flagsThatNeedAFile: [Flag] = [.baseline, .record]

  let flag: Flag
  let path: String
  private let mark: String

  /// All that the arguments name, but for standard output. A baseline counts even where it is only read.
  static func all(in arguments: Arguments) -> [OutputFile] {
    flags.compactMap { flag, mark in
      arguments[flag].flatMap { $0 == "-" ? nil : OutputFile(flag: flag, path: $0, mark: mark) }
    }
  }

  /// Throws if writing them would lose anything but an earlier output of the same kind.
  static func requireHarmless(in arguments: Arguments, for usage: Usage) throws {
    if let flag = flagsThatNeedAFile.first(where: { arguments[$0] == "-" }) {
      throw Diagnostic("--\(flag.name) cannot use standard input or output", remedy: "name a file")
    }
    let outputs = all(in: arguments).filter { Files.isRegular($0.path) || !Files.exists($0.path) }
    for (index, output) in outputs.enumerated() {
      if let other = outputs[..<index].first(where: { Files.areSame($0.path, output.path) }) {
        throw output.refusal("--\(other.flag.name) names it too")
      }
      let isWritten = output.flag != .baseline || arguments.has(.updateBaseline)
      guard isWritten else { continue }
      let configuration = [arguments[.config], environment["UTTER_CONFIG"]].compactMap(\.self)
      let inputs = (usage.takesPaths ? arguments.operands : []) + configuration
      if let reason = output.reasonToKeep(inputs: inputs) { throw output.refusal(reason) }
    }
  }

  private func reasonToKeep(inputs: [String]) -> String? {
    if inputs.contains(where: { Files.areSame($0, path) }) { return "it is an input" }
    if path.fileExtension == Snapshot.fileExtension { return "it has a snapshot's name" }
    if Input.isConfiguration(path.fileName) { return "it has the configuration's name" }
    let start = Files.start(of: path)
    if start.isEmpty || start.offset(of: mark) != nil { return nil }

    // No flag writes YAML or a picture, so these are a user's, even if utter cannot read them.
    let extensions = [path.fileExtension, path.resolvingLinks.fileExtension]
    if extensions.contains(where: YAMLParser.fileExtensions.contains) { return "it may be a screen or configuration" }
    if extensions.contains(where: Screenshot.fileExtensions.contains) { return "it may be a screenshot" }
    let isPage = { (path: String) in PageSource.fileExtensions.contains(path.fileExtension) }
    if isPage(path), inputs.contains(where: { isPage($0) && !$0.isAddress }) {
      return "it may be a page, as the input is"
    }
    let searched = (try? Input.files(at: inputs.filter(Files.isFolder))) ?? []
    if searched.contains(where: { Files.areSame($0, path) }) { return "it is an input" }
    guard let bytes = try? Files.read(path) else { return "it is too large to be an earlier output" }
    return Self.storedKind(of: (try? bytes.decodedText()) ?? bytes).map { "it is \($0)" }
  }

  /// What a text is, if it is something that users keep for utter.
  private static func storedKind(of text: [UInt8]) -> String? {
    if text.starts(with: Snapshot.heading.utf8) { return "a snapshot" }
    let document = (try? JSONParser.parse(text)) ?? (try? YAMLParser.parse(String(decoding: text, as: UTF8.self)))
    if document?[Baseline.findingsKey] != nil { return "a baseline" }
    switch try? Detector().contents(of: text) {
    case .script: return "a script"
    case .screens: return document?.members?.isEmpty == true ? nil : "a screen"
    case nil: break
    }
    if document?["version"]?.integer != nil { return "a file with a format version, perhaps of a later release" }
    let opensAsJSON = ["{", "["].contains(text.first { !$0.isBlank }.map(Unicode.Scalar.init))
    return opensAsJSON && document == nil ? "perhaps a screen or a script with a mistake in it" : nil
  }

  private func refusal(_ reason: String) -> Diagnostic {
    Diagnostic("--\(flag.name) will not write to this file, since \(reason)", remedy: "name another file", file: path)
  }
}
