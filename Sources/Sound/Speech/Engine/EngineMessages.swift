/// What utter and its engine processes say to each other, one message at a time. Both are the same binary, so the
/// layout needs no version.
struct EngineRequest {
  struct Header: BitwiseCopyable {
    var rate: Int32
    var pitch: Int32
    var range: Int32
    var volume: Int32
    var hasPhonemes: Bool
    /// Whether to leave the pause that its last punctuation calls for, because more follows.
    var endsInPause: Bool
    /// Whether to answer with phonemes in place of sound.
    var transcribes: Bool
  }

  static let largest = Int.kilobytes(64)

  let header: Header
  let voice: String
  let text: String

  init(_ phrase: Phrase, transcribes: Bool) {
    let settings = phrase.settings
    let last = phrase.text.unicodeScalars.last { $0 != " " }
    header = Header(
      rate: Int32(settings.rate), pitch: Int32(settings.pitch), range: Int32(settings.range),
      volume: Int32(settings.volume),
      hasPhonemes: phrase.hasPhonemes,
      endsInPause: !phrase.isLast && last.map(".,;:!?，。；：！？、".unicodeScalars.contains) == true,
      transcribes: transcribes)
    voice = settings.voice
    text = phrase.text
  }

  init?(bytes: UnsafeRawBufferPointer) {
    let body = bytes.dropFirst(MemoryLayout<Header>.size)
    guard let separator = body.firstIndex(of: 0) else { return nil }
    header = bytes.loadUnaligned(as: Header.self)
    voice = String(decoding: UnsafeRawBufferPointer(rebasing: body[..<separator]), as: UTF8.self)
    text = String(decoding: UnsafeRawBufferPointer(rebasing: body[(separator + 1)...]), as: UTF8.self)
  }

  var bytes: [UInt8] { withUnsafeBytes(of: header, Array.init) + voice.utf8 + [0] + text.utf8 }
}

/// The first two bytes of a reply. What follows them is samples or text.
enum EngineReply: Int16 {
  case samples
  case text
  case endOfPhrase
  /// The phrase will be said in English instead.
  case unknownVoice

  static let headerSize = MemoryLayout<Int16>.size
  static let mostSamples = 4096
}
