import Scheduler

/// What `set` changes, and `reset` undoes.
extension Interpreter {
  mutating func apply(_ adjustment: Adjustment) -> [Instruction] {
    if let voice = options.voices.first(where: { $0.name == adjustment.voice }) {
      options.voice = voice
      if let language = voice.language { options.composer.verbalizer.defaultLanguage = language }
    }
    let (voice, usual) = (options.voice, usualVoice)
    if let rate = adjustment.rate {
      options.voice.rate = rate.applied(to: voice.rate, usual: usual.rate, within: Voice.rates)
    }
    if let volume = adjustment.volume {
      options.voice.volume = volume.applied(to: voice.volume, usual: usual.volume, within: Voice.volumes)
    }
    if let language = adjustment.language { options.composer.verbalizer.defaultLanguage = language }
    if let hints = adjustment.hints { options.composer.givesHints = hints }
    if let device = adjustment.device {
      options.device = device.lowercased() == Adjustment.autoName ? configured.device : device
    }
    if let speaksPrivate = adjustment.speaksPrivate {
      (options.speaksPrivate, wasToldToHidePrivateText) = (speaksPrivate, !speaksPrivate)
    }
    return [.changeOutlet(options.outlet)]
  }

  /// Undoes every `set`, but for those that keep private text off a loudspeaker. The screen and the focus stay.
  package mutating func reconfigure(_ new: ScreenReader.Options) {
    let chosenDevice = options.device == configured.device ? nil : options.device
    (options, configured) = (new, new)
    options.device = chosenDevice ?? new.device
    options.speaksPrivate = new.speaksPrivate && !wasToldToHidePrivateText
  }

  /// Leaves nothing of one listener for the next.
  mutating func reset() -> [Instruction] {
    self = Interpreter(configured)
    return [.say([], .stop(key: nil), .reset), .releaseDirect(.all), .forgetMessage, .changeOutlet(options.outlet)]
  }

  /// The present voice, as the configuration has it.
  private var usualVoice: Voice {
    ([configured.voice] + options.voices).first { $0.name == options.voice.name } ?? options.voice
  }
}
