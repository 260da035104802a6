import Documents
import Foundation
import Phrasing
import Settings

let languages = [
  "en-US", "en-IN", "zh", "de", "fr", "es-MX", "pt", "it", "nl", "ru", "pl", "tr", "ko", "hi", "ar", "sv", "ja",
]
let standardSettings = settings(with: [:])
let transcriber = standardSettings.makeTranscriber()
let auditor = standardSettings.makeAuditor()
/// The options of a reader in each style.
let readers = Style.allCases.map { settings(with: [.style: $0.name]).makeReaderOptions() }

/// For the readers that take a file.
let scratchFolder = (ProcessInfo.processInfo.environment["FUZZ_SCRATCH"] ?? ".").absolutePath

private func settings(with flags: [Option: String]) -> Settings {
  var configuration = Configuration(environment: [:])
  configuration.flags = flags.map { ($0, $1, $0.rawValue) }
  guard let settings = try? configuration.settings(projectFile: nil) else {
    fatalError("the built-in settings are bad")
  }
  return settings
}

extension Collection {
  /// An element that the input's length chooses, so that mutation tries them all.
  func chosen(by input: [UInt8]) -> Element { self[index(startIndex, offsetBy: input.count % count)] }
}

extension [UInt8] {
  var string: String { String(decoding: self, as: UTF8.self) }

  func saved(as name: String) throws -> String {
    let path = scratchFolder.appendingPath(name)
    try Files.makeFolder(path.parentFolder)
    try Data(self).write(to: URL(filePath: path))
    return path
  }
}
