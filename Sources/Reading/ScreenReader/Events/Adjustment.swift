import Navigation
import Support

/// New settings. Whatever is absent stays as it is.
package struct Adjustment: Sendable {
  /// A rate or a volume.
  package enum Level: Equatable, Sendable {
    case exactly(Int)
    case step(Int)
    /// As it is configured.
    case auto

    func applied(to present: Int, usual: Int, within range: ClosedRange<Int>) -> Int {
      switch self {
      case .exactly(let level): level
      case .step(let step): range.clamp(present + step)
      case .auto: usual
      }
    }
  }

  /// The word that puts a level or the device back as it is configured.
  package static let autoName: String = "auto"
  /// What is still applied of a faulty `set` that turns `speakPrivate` off.
  package static let secrecyAlone: Adjustment = Adjustment(speaksPrivate: false)

  package var voice: String?
  package var rate: Level?
  package var volume: Level?
  package var language: String?
  package var hints: Bool?
  package var device: String?
  package var speaksPrivate: Bool?
  package var mode: Mode?

  package init(
    rate: Level? = nil, volume: Level? = nil, device: String? = nil, speaksPrivate: Bool? = nil, mode: Mode? = nil
  ) {
    self.mode = mode
    self.rate = rate
    self.volume = volume
    self.device = device
    self.speaksPrivate = speaksPrivate
  }
}

extension Diagnostic {
  package static let onlySecrecyWasSet: Diagnostic = Diagnostic(
    "only \"speakPrivate\" has been set", remedy: "correct the rest, and send it again")
}
