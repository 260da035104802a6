import ScreenReader
import Support
import Verbalizer
import Voicing

/// Something that the page can play.
package struct Clip: Sendable {
  package let number: Int
  package let playback: Playback
  package let verbalizer: Verbalizer
  /// False if the clip is only in styles that the user did not name.
  fileprivate(set) var isAskedFor: Bool
}

/// The sound that the page needs. What is said more than once is there once.
struct Clips {
  private struct Sound: Hashable {
    let tone: Tone?
    let voice: Voice
    let clauses: [Clause]
  }

  /// A small report has the sound of every style. A large one would take several times as long to make.
  private static let mostUnaskedFor: Duration = .seconds(600)
  private static let clauseLimit = ClauseLimit(bytes: .kilobytes(1), bytesPerDigit: 1)

  private var all: [Clip] = []
  private var numbers: [Sound: Int] = [:]

  /// What was asked for comes first.
  var worthRecording: [Clip] {
    let others = all.filter { !$0.isAskedFor }
    var length = Duration.zero
    let areFew = others.allSatisfy { clip in
      length += clip.playback.modelledDuration
      return length <= Self.mostUnaskedFor
    }
    return all.filter(\.isAskedFor) + (areFew ? others : [])
  }

  /// A button that plays these one after another, or as much of the first as `cut` allows.
  mutating func button(
    _ face: String, named name: String, playing playbacks: [Playback], by reader: Reader, cut: Duration? = nil
  ) -> HTML {
    let clips = playbacks.map { String(number(of: $0, by: reader)) }.joined(separator: " ")
    let limit: HTML? = cut.map { " data-cut=\"\($0.milliseconds)\"" }
    return #"<button class="play" data-clips="\#(clips)"\#(limit) aria-label="\#(name)">\#(face)</button>"#
  }

  /// A page is made to be passed on, so it says "private" where a listener would hear the text.
  private mutating func number(of playback: Playback, by reader: Reader) -> Int {
    let (utterance, verbalizer) = (playback.utterance?.redacted, reader.options.composer.verbalizer)
    let clauses = utterance.map { Array(Clauses($0.words, by: verbalizer, limit: Self.clauseLimit)) } ?? []
    let sound = Sound(tone: playback.tone, voice: playback.voice, clauses: clauses)
    if let known = numbers[sound] {
      if reader.isAskedFor { all[known].isAskedFor = true }
      return known
    }
    let shown = Playback(tone: playback.tone, utterance: utterance, voice: playback.voice)
    numbers[sound] = all.count
    all.append(Clip(number: all.count, playback: shown, verbalizer: verbalizer, isAskedFor: reader.isAskedFor))
    return all.count - 1
  }
}
