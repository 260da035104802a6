/// How speech reaches the listener. Unlike a voice, a change to it acts on what is being said and what waits.
package struct OutputSettings: Equatable, Sendable {
  let volume: Int
  /// As ALSA names it.
  let device: String
  let speaksPrivate: Bool
}

extension Playback {
  package var isPrivate: Bool { utterance?.written.isPrivate == true }

  /// This playback at the output's volume, and without private text if that is not to be spoken.
  package func through(_ output: OutputSettings) -> Playback {
    var sounded = self
    let volume = voice.volume(atListeners: output.volume)
    if volume != voice.volume { sounded.voice.volume = volume }
    if isPrivate, !output.speaksPrivate { sounded.utterance = utterance?.discreet }
    return sounded
  }
}
