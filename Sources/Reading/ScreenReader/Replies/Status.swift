import Navigation
import Scheduler
import Support

/// How things stand with a screen reader.
package struct Status: Sendable {
  /// The part that the interpreter knows.
  package struct OfInterpreter: Sendable {
    package let stopCount: Int
    /// A private label is redacted.
    package let focus: (id: String?, label: String?)?
    package let mode: Mode
    package let voice: String
    package let rate: Int
    package let volume: Int
    package let language: String
    package let givesHints: Bool
    package let speaksPrivate: Bool
    /// Absent unless `set` has chosen another than the configured one.
    package let chosenDevice: String?

    init(cursor: Cursor, preferences: Preferences) {
      let options = preferences.options
      stopCount = cursor.screen.stops.count
      focus = cursor.node.map { ($0.id, $0.label?.shown) }
      mode = cursor.browseState.mode
      voice = options.voice.name
      rate = options.voice.rate
      volume = options.voice.volume
      language = options.composer.verbalizer.defaultLanguage
      givesHints = options.composer.givesHints
      speaksPrivate = options.speaksPrivate
      chosenDevice = preferences.chosenDevice
    }
  }

  package let speaking: String?
  package let waitingCount: Int
  package let isPaused: Bool
  package let policy: Policy
  package let device: DeviceState
  package let interpreter: OfInterpreter
}
