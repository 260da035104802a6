import Foundation
import ScreenReader
import Support

/// The page's sound. What is said more than once is stored once.
struct Clips {
  /// About half an hour of speech.
  private static let mostBytes = Int.megabytes(40)

  var record: (Playback) -> [UInt8]? = { _ in nil }
  private var numbers: [[UInt8]: Int] = [:]
  private var size = 0

  var isFull: Bool { size > Self.mostBytes }

  var markup: HTML {
    let clips = numbers.sorted { $0.value < $1.value }.map { wav, number -> HTML in
      "<script type=\"audio/wav\" id=\"clip\(number)\">\(HTML(trusting: Data(wav).base64EncodedString()))</script>"
    }
    return "\(clips)"
  }

  /// A button that plays these one after another, or as much of the first as `cut` allows.
  mutating func button(_ face: String, named name: String, playing playbacks: [Playback], cut: Duration? = nil) -> HTML
  {
    let clips = playbacks.compactMap { number(of: $0) }.map(String.init).joined(separator: " ")
    let limit: HTML? = cut.map { " data-cut=\"\($0.milliseconds)\"" }
    let state = clips.isEmpty ? " disabled" : ""
    return #"<button class="play" data-clips="\#(clips)"\#(limit) aria-label="\#(name)"\#(state)>\#(face)</button>"#
  }

  /// A page is made to be passed on, so it says "private" where a listener would hear the text.
  private mutating func number(of playback: Playback) -> Int? {
    let shown = Playback(tone: playback.tone, utterance: playback.utterance?.redacted, voice: playback.voice)
    guard !isFull, let wav = record(shown) else { return nil }
    if let known = numbers[wav] { return known }
    numbers[wav] = numbers.count
    size += wav.count
    return numbers[wav]
  }
}
