import Chromium
import Documents
import SSIP
import ScreenReader
import Support
import Verbalizer

@testable import ATSPI
@testable import Attach

// What other programs send.

func readQuestion(_ text: [UInt8]) throws { _ = try Question(try JSONParser.parse(text)) }

/// Two clients take turns at each empty line. Every mark must have a place in the words, in order.
func converse(bySSIP bytes: [UInt8], with options: ScreenReader.Options) {
  var (codec, reader) = (
    SSIPCodec(voices: VoiceList(options, languages: languages, ofEngine: [])), ScreenReader(options)
  )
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
func requireSameArrivalsHoweverCut(_ bytes: [UInt8]) {
  let (smallLimit, stream) = (200, Array(bytes.dropFirst()))
  func arrivals(inPiecesOf size: Int) -> [Incoming]? {
    var framing = WebSocketFraming(limit: smallLimit)
    let pieces = stride(from: 0, to: stream.count, by: size).map { Array(stream[$0...].prefix(size)) }
    let all = try? pieces.flatMap { try framing.take($0) }
    return all?.map { if case .answerDue = $0 { .answerDue([]) } else { $0 } }
  }
  precondition(arrivals(inPiecesOf: Int(bytes.first ?? 0) + 1) == arrivals(inPiecesOf: stream.count + 1))
}

/// The bytes are a program's answers about one widget, which is read twice, as a field is that is typed in.
func readWidgets(_ bytes: [UInt8]) {
  var answers = bytes[...]
  let (old, new) = (Widget(answering: &answers), Widget(answering: &answers))
  _ = new.node(inside: [], labelledBy: [old], isWindow: bytes.count % 7 == 0, isOfGTK4: bytes.count % 2 == 0)
  _ = FieldChange(from: old, to: new).typing
}

extension Widget {
  fileprivate init(answering bytes: inout ArraySlice<UInt8>) {
    self.init()
    let object = Reference(owner: ":1.1", path: "/widget")
    let rounds: [(Widget) -> [Query]] = [
      { _ in Widget.firstQueries(about: object) },
      { $0.secondQueries(about: object, hasFocus: true, isOfGTK4: false) }, { $0.textQueries(about: object) },
    ]
    for round in rounds {
      for query in round(self) {
        query.take(&self, .values(.list([BusValue(taking: &bytes), BusValue(taking: &bytes)])))
      }
    }
  }
}

extension BusValue {
  /// Chance would never write these.
  private static let names = [
    Interface.text, Interface.value, Interface.table, "tag", "level", "xml-roles", "posinset",
  ]

  /// The first byte gives the kind and the size.
  fileprivate init(taking bytes: inout ArraySlice<UInt8>, depth: Int = 0) {
    let (size, kind) = Int(bytes.popFirst() ?? 0).quotientAndRemainder(dividingBy: 5)
    if kind == 0 {
      self = .list((0..<(depth < 3 ? size % 8 : 0)).map { _ in BusValue(taking: &bytes, depth: depth + 1) })
      return
    }
    let body = Array(bytes.prefix(kind == 1 ? 0 : size % 12))
    bytes.removeFirst(body.count)
    let number = body.reduce(0) { $0 << UInt8.bitWidth | Int($1) }
    self =
      switch kind {
      case 1: .text(Self.names[size % Self.names.count])
      case 2: .text(body.string)
      case 3: .integer(number)
      default: .real(Double(bitPattern: UInt64(truncatingIfNeeded: number)))
      }
  }
}
