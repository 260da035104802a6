import Chromium
import Documents
import Foundation
import Regression
import Replay
import SSIP
import ScreenReader
import Settings
import SpokenText
import Support
import TreeFormats
import Verbalizer
import Wire

private let target = ProcessInfo.processInfo.environment["FUZZ_TARGET"]
private let settings = try? Configuration(environment: [:]).settings(projectFile: nil)
private let transcriber = settings?.makeTranscriber()
private let languages = [
  "en-US", "en-IN", "zh", "de", "fr", "es-MX", "pt", "it", "nl", "ru", "pl", "tr", "ko", "hi", "ar", "sv", "ja",
]
private let auditor = settings?.makeAuditor()

/// Input may be refused, but nothing may trap, hang or run out of memory.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
  guard let transcriber, let auditor else { abort() }
  let bytes = Array(UnsafeBufferPointer(start: start, count: count))
  if target == "aliases" {
    requireWithinLimits(yamlWithAliases(from: bytes))
    return 0
  }
  if target == "websocket" {
    requireSameArrivalsHoweverCut(bytes)
    return 0
  }
  if target == "ssip" {
    converse(bySSIP: bytes, with: transcriber.options)
    return 0
  }
  guard let text = try? bytes.decodedText() else { return 0 }
  let string = String(decoding: text, as: UTF8.self)
  switch target {
  case "dumps", "compose", "flutter", "puppeteer":
    guard let dump = try? Dump(text: text) else { break }
    _ = (try? transcriber.snapshot(of: [.screen(dump)]), auditor.findings(on: dump.screen), dump.tree.json.indentedText)
  case "catalogues":
    guard
      let input = (try? Input.all(in: text, folder: "/nonexistent", options: settings?.dumpOptions ?? DumpOptions()))?
        .last
    else { break }
    _ = (try? transcriber.snapshot(of: [input]), try? auditor.audit(input))
  case "detector":
    for format in [nil, Format.allCases[count % Format.allCases.count]] { requireOneReading(of: text, as: format) }
  case "events", "android-events":
    _ = Replay(
      Script(text: text, folder: "/nonexistent").lines(options: DumpOptions()), options: transcriber.options)
  case "yaml":
    _ = try? YAMLParser.parse(string)
    _ = WordRun.runs(from: string, to: StoredLine.words(in: StoredLine(string, number: 1, isStyled: true).spoken))
  default:
    let verbalizer = transcriber.options.composer.verbalizer
    let language = languages[count % languages.count]
    let label: RichText? = [nil, nil, "Code", "Phone", "Duration", "Date"][count % 6]
    let sayAs = count % 5 == 0 ? SayAs.allCases[count / 5 % SayAs.allCases.count] : nil
    let words = verbalizer.words(for: RichText(string).defaulting(sayAs: sayAs), label: label, language: language)
    _ = Array(Clauses(words, by: verbalizer, limit: ClauseLimit(bytes: 300, bytesPerDigit: 12)))
    _ = verbalizer.replacing(in: string, label: label, language: language) { _ in "" }
  }
  return 0
}

/// Whatever `check` takes for a screen, `read` takes for the same screen, and what one refuses the other does.
private func requireOneReading(of text: [UInt8], as format: Format?) {
  let options = DumpOptions(format: format)
  let read = try? Dump(text: text, options: options)
  switch (try? Input.all(in: text, folder: "/nonexistent", options: options))?.last {
  case .screen(let checked): precondition(checked.tree == read?.tree)
  // `check` reads the earlier captures too, and refuses the file for a fault in any.
  case nil: precondition(read == nil || read?.warnings.contains { $0.cause.hasPrefix("reading the last") } == true)
  case .flow: break
  }
}

/// Two clients take turns at each empty line. Every mark must have a place in the words, in order.
private func converse(bySSIP bytes: [UInt8], with options: ScreenReader.Options) {
  var (codec, reader) = (SSIPCodec(voices: VoiceList(options, languages: languages)), ScreenReader(options))
  var client = 1
  for each in [1, 2] { codec.add(each) }
  for (number, line) in bytes.split(separator: .lineFeed, omittingEmptySubsequences: false).enumerated() {
    if line.isEmpty { client = client == 1 ? 2 : 1 }
    let event: Event? =
      switch codec.take(Array(line), from: client) {
      case .control(let event, _): event
      case .say(let message): try? message.read().get().event
      case .answer, .hangUp, nil: nil
      }
    guard let event else { continue }
    for case .play(let playback) in reader.handle(
      Request(event), as: RequestID(client: client, number: number), at: .zero)
    {
      guard let words = playback.utterance?.words else { continue }
      precondition(words.marks == words.marks.sorted())
      _ = Array(Clauses(words, by: options.composer.verbalizer, limit: ClauseLimit(bytes: 300, bytesPerDigit: 12)))
    }
  }
}

/// The first byte gives the size of the pieces. A pong is masked at random, so it is only counted.
private func requireSameArrivalsHoweverCut(_ bytes: [UInt8]) {
  let (smallLimit, stream) = (200, Array(bytes.dropFirst()))
  func arrivals(inPiecesOf size: Int) -> [Incoming]? {
    var framing = WebSocketFraming(limit: smallLimit)
    let pieces = stride(from: 0, to: stream.count, by: size).map { Array(stream[$0...].prefix(size)) }
    let all = try? pieces.flatMap { try framing.take($0) }
    return all?.map { if case .answerDue = $0 { .answerDue([]) } else { $0 } }
  }
  precondition(arrivals(inPiecesOf: Int(bytes.first ?? 0) + 1) == arrivals(inPiecesOf: stream.count + 1))
}

/// Chance would seldom write an alias, so each three bytes become an anchor: the earlier one that it repeats, how many
/// times, and inside how many nodes.
private func yamlWithAliases(from bytes: [UInt8]) -> String {
  let mostAnchors = 24
  var lines = ["children:", "- &a0 {label: \(String(repeating: "x", count: 1 + bytes.count * 16))}"]
  for number in 0..<min(mostAnchors, bytes.count / 3) {
    let (earlier, times, depth) = (Int(bytes[3 * number]), Int(bytes[3 * number + 1]), Int(bytes[3 * number + 2]))
    let aliases = Array(repeating: "*a\(earlier % (number + 1))", count: times).joined(separator: ",")
    let (opening, closing) = (
      String(repeating: "{children: [", count: 1 + depth), String(repeating: "]}", count: 1 + depth)
    )
    lines.append("- &a\(number + 1) \(opening)\(aliases)\(closing)")
  }
  return lines.joined(separator: "\n")
}

/// Measures what the parser let through by walking all of it, which the parser itself never does.
private func requireWithinLimits(_ yaml: String) {
  guard let document = try? YAMLParser.parse(yaml) else { return }
  var (values, bytes) = (0, 0)
  func walk(_ json: JSON, depth: Int) {
    values += 1
    bytes += json.string?.utf8.count ?? 0
    precondition(depth <= Limits.syntaxDepth && values <= Limits.values && bytes <= Limits.bytes)
    for element in json.array ?? [] { walk(element, depth: depth + 1) }
    for member in json.members ?? [] { walk(member.value, depth: depth + 1) }
  }
  walk(document, depth: 0)
}
