import Documents
import Foundation

/// One of the readers of outside input, chosen by FUZZ_TARGET. Input may be refused, but nothing may trap, hang or run out
/// of memory.
enum FuzzTarget: String {
  case dumps, compose, flutter, puppeteer, detector, catalogues, yaml, aliases
  case events
  case androidEvents = "android-events"
  case updates, keys
  case words, patterns, languages, snapshots, baselines
  case websocket, ssip, questions, widgets

  func run(on bytes: [UInt8]) throws {
    switch self {
    case .dumps, .compose, .flutter, .puppeteer: try readDump(bytes.decodedText())
    case .detector: try requireOneReading(of: bytes.decodedText())
    case .catalogues: try readCatalogue(bytes.decodedText())
    case .yaml: try readYAML(bytes.decodedText())
    case .aliases: requireWithinLimits(yamlWithAliases(from: bytes))
    case .events, .androidEvents, .updates: try replay(bytes.decodedText())
    case .keys: try pressKeys(bytes.decodedText())
    case .words: try verbalize(bytes.decodedText(), by: transcriber.options.composer.verbalizer)
    case .patterns: try matchPattern(bytes.decodedText())
    case .languages: try speak(byLanguageFile: bytes)
    case .snapshots: try compareSnapshots(bytes)
    case .baselines: try readBaseline(bytes)
    case .websocket: requireSameArrivalsHoweverCut(bytes)
    case .ssip: converse(bySSIP: bytes, with: transcriber.options)
    case .questions: try readQuestion(bytes.decodedText())
    case .widgets: readWidgets(bytes)
    }
  }
}

private let target = ProcessInfo.processInfo.environment["FUZZ_TARGET"].flatMap(FuzzTarget.init)

@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
  guard let target else { fatalError("FUZZ_TARGET names no target") }
  try? target.run(on: Array(UnsafeBufferPointer(start: start, count: count)))
  return 0
}
