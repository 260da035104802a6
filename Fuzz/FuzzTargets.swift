import Documents
import Foundation
import Regression
import ScreenReader
import Settings
import TreeFormats
import Verbalizer

private let target = ProcessInfo.processInfo.environment["FUZZ_TARGET"]
private let settings = try? Configuration(environment: [:]).settings(projectFile: nil)
private let transcriber = settings?.makeTranscriber()
private let auditor = settings?.makeAuditor()

/// Input may be refused, but nothing may trap, hang or run out of memory.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
  guard let transcriber, let auditor else { abort() }
  guard let text = try? Array(UnsafeBufferPointer(start: start, count: count)).decodedText() else { return 0 }
  let string = String(decoding: text, as: UTF8.self)
  switch target {
  case "dumps":
    guard let dump = try? Dump(text: text) else { break }
    _ = (try? transcriber.snapshot(of: .screen(dump)), auditor.findings(on: dump), dump.tree.json.indentedText)
  case "events":
    _ = Replay(
      Script(text: text, folder: "/nonexistent").requests(options: DumpOptions()), options: transcriber.options)
  case "yaml":
    _ = try? YAMLParser.parse(string)
    _ = Difference.runs(from: string, to: Snapshot.spokenWords(in: string))
  default:
    let verbalizer = transcriber.options.composer.verbalizer
    let language = ["en-US", "en-GB", "zh", "de", "fr", "es", "it"][count % 7]
    let label = [nil, nil, "Code", "Phone", "Duration", "Date"][count % 6]
    let sayAs = count % 5 == 0 ? SayAs.allCases[count / 5 % SayAs.allCases.count] : nil
    let words = verbalizer.words(for: RichText(string).defaulting(sayAs: sayAs), label: label, language: language)
    _ = Array(Clauses(words, by: verbalizer))
    _ = verbalizer.replacing(in: string, label: label, language: language) { _ in "" }
  }
  return 0
}
