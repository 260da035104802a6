import Support

/// SSIP's priorities, for speech that a program asks for directly. docs/priorities.md gives the same table in words.
package enum Urgency: String, Keyword {
  case important, message, text, notification, progress

  /// The priority of an announcement that waits in the same place.
  package var priority: Priority {
    switch self {
    case .important: .high
    case .message, .text: .default
    case .notification, .progress: .low
    }
  }

  func cuts(_ speaking: Urgency) -> Bool {
    switch self {
    case .important: speaking != .important
    case .message, .text: [.text, .notification, .progress].contains(speaking)
    case .notification, .progress: speaking == .notification
    }
  }

  func drops(_ waiting: Urgency) -> Bool {
    switch self {
    case .important, .notification: waiting == .notification
    case .message, .text: [.text, .notification].contains(waiting)
    case .progress: [.progress, .notification].contains(waiting)
    }
  }

  /// Whether it is dropped on arrival, because the other speaks or waits.
  func givesWay(to other: Urgency) -> Bool { self == .notification && other != .notification }

  /// Whether it is still worth saying when its client's pause is over.
  var outlastsPause: Bool { self != .notification && self != .progress }
}

extension Item {
  /// The urgency that any item counts as when direct speech arrives.
  var urgency: Urgency {
    switch kind {
    case .direct(let direct): direct.urgency
    case .announcement(.high), .tone: .important
    case .announcement(.default), .title: .message
    case .focus, .value, .scroll, .echo: .text
    case .announcement(.low), .hint: .notification
    }
  }
}
