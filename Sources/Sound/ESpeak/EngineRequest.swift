import Support
import Synthesis
import Verbalizer

/// A phrase, as a worker is sent it.
///
/// Both sides are the same binary, so the layout needs no version.
struct EngineRequest {
  /// What the worker is to answer with.
  enum Product: UInt8, BitwiseCopyable {
    case sound, phonemes, ipa
  }

  struct Header: BitwiseCopyable {
    var rate: Int32
    var pitch: Int32
    var range: Int32
    var volume: Int32
    var hasPhonemes: Bool
    /// Whether to leave the pause that its last punctuation calls for, because more follows.
    var endsInPause: Bool
    var product: Product
    var reportsWords: Bool
    var namesPunctuation: Bool
  }

  static let largest = Int.kilobytes(64)

  let header: Header
  let voice: String
  var text: String

  init(_ phrase: Phrase, wanting product: Product) {
    let (clause, voice) = (phrase.clause, phrase.voice)
    self.voice = voice.eSpeakName(for: clause.language)
    text = phrase.text { $0 }
    header = Header(
      rate: Int32(phrase.rate), pitch: Int32(phrase.pitch), range: Int32(voice.range), volume: Int32(phrase.volume),
      hasPhonemes: clause.hasPhonemes, endsInPause: phrase.closingPause != nil, product: product,
      reportsWords: !clause.marks.isEmpty, namesPunctuation: clause.fallback != nil)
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
}
