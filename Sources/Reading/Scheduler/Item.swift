import Support

package enum Priority: String, Keyword {
  case low, `default`, high
}

/// Stands for a text of any length, so that comparing two takes no time and gives neither away.
package struct Fingerprint: Equatable, Sendable {
  private let hash: Int

  package init(of text: some Hashable) { hash = text.hashValue }
}

/// One utterance, as much of it as scheduling needs.
package struct Item: Equatable, Sendable {
  /// A serial number.
  package typealias ID = Int

  package enum Kind: Equatable, Sendable {
    case title, focus, value, scroll, echo
    case hint(after: ID)
    case announcement(Priority)
  }

  package internal(set) var id: ID
  package let kind: Kind
  /// A newer item with the same key takes this one's place in the queue.
  package var key: Fingerprint?
  /// For an announcement: tells duplicates.
  package var text: Fingerprint?
  /// For an announcement: in characters.
  package var length: Int = 0
  /// When it is no longer worth starting.
  package var expiry: Duration?

  var arrival: Duration = .zero
  /// For a hint: when it may start, once its description has finished.
  var due: Duration?
  var isRepeat = false

  var isHigh: Bool { kind == .announcement(.high) }
  var isHint: Bool { if case .hint = kind { true } else { false } }

  /// Waiting speech keeps its order of arrival within a band, and lower bands go first.
  var band: Int {
    switch kind {
    case .announcement(.high): 0
    case .title, .focus, .value, .scroll, .echo, .announcement(.default): 1
    case .announcement(.low): 2
    case .hint: 3
    }
  }
}

/// Why an utterance was cut, or never started: the type of the event that won, or a fault.
package enum Reason: String, Keyword {
  case stop, announcement, screenChanged, layoutChanged, focus, move, readAll, `repeat`, typed, valueChanged
  case pageScrolled
  case duplicate, superseded, expired, overflow, engineFailed, deviceLost, shutdown
}
