import ScreenReader
import SpokenText
import Support
import Synthesis
import Verbalizer

/// A phrase, as a worker is sent it. Its text is only ever words: nothing in it can act as a command.
///
/// Both sides are the same binary, so the layout needs no version.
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
    var reportsWords: Bool
  }

  static let largest = Int.kilobytes(64)

  let header: Header
  let voice: String
  let text: String

  init(_ phrase: Phrase, transcribes: Bool) {
    let (clause, voice) = (phrase.clause, phrase.voice)
    self.voice = voice.eSpeakName(for: clause.language)
    text = clause.unwrappedPieces.map(Self.text(of:)).joined()
    let pitch = Voice.pitches.clamp(Int(Double(voice.pitch) * (clause.pitch ?? 1)))
    let lastMark = text.unicodeScalars.last { $0 != " " }
    header = Header(
      rate: Int32(voice.rate), pitch: Int32(pitch), range: Int32(voice.range), volume: Int32(voice.volume),
      hasPhonemes: clause.unwrappedPieces.contains { if case .phonemes = $0 { true } else { false } },
      endsInPause: !clause.isLast && lastMark.flatMap(Pause.init) != nil, transcribes: transcribes,
      reportsWords: !clause.marks.isEmpty)
  }

  init?(bytes: UnsafeRawBufferPointer) {
    let body = bytes.dropFirst(MemoryLayout<Header>.size)
    guard let separator = body.firstIndex(of: 0) else { return nil }
    header = bytes.loadUnaligned(as: Header.self)
    voice = String(decoding: UnsafeRawBufferPointer(rebasing: body[..<separator]), as: UTF8.self)
    text = String(decoding: UnsafeRawBufferPointer(rebasing: body[(separator + 1)...]), as: UTF8.self)
  }

  var bytes: [UInt8] { withUnsafeBytes(of: header, Array.init) + voice.utf8 + [0] + text.utf8 }

  /// For each of a clause's marks, how many scalars of the text come before it.
  func offsets(ofMarks shares: [Double]) -> [Int] {
    guard !shares.isEmpty else { return [] }
    let letters = text.unicodeScalars.enumerated().filter(\.element.isLetterOrDigit).map(\.offset)
    return shares.map { share in
      let index = Int((share * Double(letters.count)).rounded())
      return letters.indices.contains(index) ? letters[index] : .max
    }
  }

  private static func text(of piece: Clause.Piece) -> String {
    switch piece {
    case .text(let text): defused(text)
    case .phonemes(let phonemes): " [[\(defused(phonemes))]] "
    }
  }

  /// U+0001 starts a command, `[` opens phoneme input before `[` or U+0002, NUL ends the text, and private-use
  /// characters collide with the engine's own codes. Brackets are never sounded, so they can all go.
  private static func defused(_ text: String) -> String {
    let isUnsafe = { (scalar: Unicode.Scalar) in
      scalar.isControl || scalar.isPrivateUse || scalar == "[" || scalar == "]"
    }
    return String(String.UnicodeScalarView(text.unicodeScalars.lazy.map { isUnsafe($0) ? " " : $0 }))
  }
}
