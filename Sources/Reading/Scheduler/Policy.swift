import Support

/// Whose rules decide which speech wins. docs/priorities.md gives the same table in words.
package enum Policy: String, Keyword {
  /// Loses what iOS is reported to lose, so that a test can catch it.
  case voiceover
  /// Default announcements queue, and short ones survive a change of focus.
  case talkback
  /// A default announcement waits for the speech in progress, and then goes ahead of the queue.
  case nvda
  /// Default announcements queue.
  case jaws
  /// A queued announcement cuts an earlier queued one.
  case voiceoverMac = "voiceover-mac"
  /// For real listeners: default announcements queue, and outlive a change of focus.
  case patient
}

extension Policy {
  /// TalkBack's bound on an announcement that new speech cannot interrupt.
  private static let shortAnnouncement = 30

  func cuts(_ current: Item, on arrival: Arrival) -> Bool {
    let isHighOrTitle = current.isHigh || current.kind == .title
    return switch arrival {
    case .stop(let key): key == nil || current.key == key
    case .announcement(.high, _): !current.isHigh
    case .screenChange, .move: !current.isHigh && !shields(current)
    case .focus: !isHighOrTitle && !shields(current)
    case .announcement(.default, queues: false): announcementsInterrupt && !isHighOrTitle
    case .announcement(.default, queues: true): self == .voiceoverMac && current.isPolite
    case .value(updatesFrequently: false), .scroll: current.isHint || [.focus, .value, .scroll].contains(current.kind)
    case .announcement(.low, _), .value(updatesFrequently: true), .tone, .continuation: false
    }
  }

  func drops(_ waiting: Item, on arrival: Arrival) -> Bool {
    switch arrival {
    case .stop(let key): key == nil || waiting.key == key
    case .screenChange, .move: !waiting.isHigh && !shields(waiting) && !postpones(waiting)
    case .focus: !waiting.isHigh && waiting.kind != .title && !shields(waiting) && !postpones(waiting)
    case .announcement(.default, _), .announcement(.low, _): waiting.kind == .announcement(.low)
    case .value: waiting.kind == .value
    case .scroll: waiting.kind == .scroll
    case .tone: waiting.kind == .tone
    case .announcement(.high, _), .continuation: false
    }
  }

  /// Whether a change of focus puts the item behind itself, where it would otherwise lose it.
  func postpones(_ item: Item) -> Bool { self == .patient && item.kind == .announcement(.default) }

  /// Whether what arrives is said before the ordinary speech that already waits.
  func hurries(_ arrival: Arrival) -> Bool { self == .nvda && arrival.isUnqueuedAnnouncement }

  private var announcementsInterrupt: Bool { self == .voiceover || self == .voiceoverMac }

  private func shields(_ item: Item) -> Bool {
    guard self == .talkback, item.kind == .announcement(.default), let details = item.announcement else { return false }
    return details.characterCount <= Self.shortAnnouncement
  }
}
