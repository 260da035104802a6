import Voicing

/// The options as they were configured, and as `set` has changed them since.
struct Preferences {
  private(set) var options: ScreenReader.Options
  private(set) var configured: ScreenReader.Options
  /// Whether a `set` has turned `speakPrivate` off, as opposed to the configuration.
  private var wasToldToHidePrivateText = false

  init(_ options: ScreenReader.Options) { (self.options, configured) = (options, options) }

  /// `nil` unless a `set` has chosen another device than the configured one.
  var chosenDevice: String? { options.device == configured.device ? nil : options.device }

  mutating func apply(_ adjustment: Adjustment) {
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
  }

  /// Undoes every `set`, but for those that keep private text off a loudspeaker.
  mutating func reconfigure(_ new: ScreenReader.Options) {
    let device = chosenDevice ?? new.device
    (options, configured) = (new, new)
    options.device = device
    options.speaksPrivate = new.speaksPrivate && !wasToldToHidePrivateText
  }

  /// The present voice, as the configuration has it.
  private var usualVoice: Voice {
    ([configured.voice] + options.voices).first { $0.name == options.voice.name } ?? options.voice
  }
}
