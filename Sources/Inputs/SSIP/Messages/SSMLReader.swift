import LibC
import SpokenText
import Support

/// Turns SSML into text with attributes, so that no markup reaches the engine. An element that it does not know is read
/// for its text.
struct SSMLReader {
  private struct Element {
    let name: String
    /// The attributes of its text.
    var style: RichText.Span
    var isSilent = false
  }

  private static let mostMarks = 10_000
  private static let sentenceElements = ["s", "p"]
  private static let silentElements = ["desc", "metadata"]
  private static let shortestFullStop: Duration = .milliseconds(400)
  private static let pitches = ["x-low": 0.6, "low": 0.8, "medium": 1, "default": 1, "high": 1.2, "x-high": 1.4]
  private static let rates = ["x-slow": 0.5, "slow": 0.75, "medium": 1, "default": 1, "fast": 1.5, "x-fast": 2]
  private static let volumes = [
    "silent": 0, "x-soft": 0.3, "soft": 0.6, "medium": 1, "default": 1, "loud": 1.25, "x-loud": 1.5,
  ]
  private static let interpretations: [String: SayAs] = [
    "spell-out": .characters, "tts:char": .characters, "digits": .code, "tts:digits": .code, "number": .cardinal,
  ]

  private(set) var words = MarkedText()
  private(set) var markNames: [String] = []
  private let outermost: Element
  private var open: [Element] = []
  /// Whether there has been a word since the last pause.
  private var mayPause = false

  init(_ bytes: [UInt8], spelling: Bool) {
    outermost = Element(name: "", style: RichText.Span("", sayAs: spelling ? .characters : nil))
    for piece in MarkupScanner(bytes) {
      switch piece {
      case .text(let text): add(text)
      case .opening(let tag): enter(tag)
      case .closing(let name): leave(name)
      }
    }
  }

  private var innermost: Element { open.last ?? outermost }

  private mutating func add(_ text: String) {
    guard !innermost.isSilent else { return }
    append(text, styled: innermost.style)
    if let last = text.unicodeScalars.last(where: { !$0.properties.isWhitespace }) {
      mayPause = Pause(after: last) == nil
    }
  }

  private mutating func append(_ text: String, styled style: RichText.Span) {
    var span = words.hasRoomForStyles ? style : outermost.style
    span.text = text
    words.append(span)
  }

  private mutating func enter(_ tag: MarkupScanner.Tag) {
    var element = Element(
      name: tag.name, style: innermost.style, isSilent: innermost.isSilent || Self.silentElements.contains(tag.name))
    if let language = tag.attributes["xml:lang"].flatMap(LanguageTag.wellFormed) { element.style.language = language }
    switch tag.name {
    case "mark": addMark(named: tag.attributes["name"] ?? "")
    case "break": if let pause = Self.pause(for: tag) { add(pause) }
    case "say-as":
      element.style.sayAs = tag.attributes["interpret-as"].flatMap(Self.interpretation) ?? element.style.sayAs
    case "prosody": element.style.prosody = Self.prosody(of: tag, inside: element.style.prosody)
    case "sub":
      guard let alias = tag.attributes["alias"] else { break }
      add(alias)
      element.isSilent = true
    default: if Self.sentenceElements.contains(tag.name) { add(.fullStop) }
    }
    if !tag.isEmpty, open.count < Limits.nodeDepth { open.append(element) }
  }

  private mutating func leave(_ name: String) {
    guard let index = open.lastIndex(where: { $0.name == name }) else { return }
    open.removeSubrange(index...)
    if Self.sentenceElements.contains(name) { add(.fullStop) }
  }

  private mutating func addMark(named name: String) {
    guard markNames.count < Self.mostMarks else { return }
    markNames.append(name)
    words.appendMark()
  }

  /// The pause's punctuation mark is never named, whatever the level of punctuation.
  private mutating func add(_ pause: Pause) {
    guard let last = words.spans.last?.text.last, !innermost.isSilent else { return }
    let mark = pause == .comma ? ", " : ". "
    let gap = last.isWhitespace ? "" : " "
    append(mayPause ? mark : gap, styled: RichText.Span("", punctuation: Punctuation.none))
    mayPause = false
  }

  private static func pause(for tag: MarkupScanner.Tag) -> Pause? {
    if let time = tag.attributes["time"].flatMap(duration) {
      guard time > .zero else { return nil }
      return time < shortestFullStop ? .comma : .fullStop
    }
    return switch tag.attributes["strength"] {
    case "none": nil
    case "strong", "x-strong": .fullStop
    default: .comma
    }
  }

  /// "250ms" or "1.5s".
  private static func duration(_ text: String) -> Duration? {
    let longestOfInterest: Double = 60_000
    guard let number = Double(text.prefix { !$0.isLetter }), number >= 0 else { return nil }
    let bounded = min(number, longestOfInterest)
    return text.hasSuffix("ms") ? .milliseconds(bounded) : .seconds(bounded)
  }

  private static func interpretation(_ name: String) -> SayAs? {
    interpretations[name.lowercased()] ?? SayAs(loosely: name)
  }

  private static func prosody(of tag: MarkupScanner.Tag, inside outer: Prosody) -> Prosody {
    let (pitch, rate, volume) = (tag.attributes["pitch"], tag.attributes["rate"], tag.attributes["volume"])
    var prosody = outer
    if let factor = pitch.flatMap({ pitches[$0] ?? share($0) }) { prosody.pitch = Prosody.pitches.clamp(factor) }
    if let factor = rate.flatMap({ rates[$0] ?? share($0) ?? number($0) }) {
      prosody.rate = Prosody.rates.clamp(Float(factor))
    }
    if let factor = volume.flatMap({ volumes[$0] ?? share($0) ?? gain($0) ?? share($0 + "%") }) {
      prosody.volume = Prosody.volumes.clamp(Float(factor))
    }
    return prosody
  }

  private static func number(_ text: String, before unit: String = "") -> Double? {
    text.hasSuffix(unit) ? Double(text.dropLast(unit.count)).flatMap { $0.isFinite ? $0 : nil } : nil
  }

  /// A change such as "+20%", or a share such as "120%".
  private static func share(_ text: String) -> Double? {
    number(text, before: "%").map { (text.hasPrefix("+") || text.hasPrefix("-") ? 1 : 0) + $0 / 100 }
  }

  /// "-6dB".
  private static func gain(_ text: String) -> Double? { number(text, before: "dB").map { pow(10, $0 / 20) } }
}
