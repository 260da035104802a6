import Phrasing
import Scheduler
import SpokenText
import UITree

/// Something that happened in the app, or that the listener did. docs/events.md describes each.
package enum Event: Sendable {
  case tree(Screen)
  case screenChanged(Screen?, title: RichText?, target: Target?)
  case layoutChanged(Screen?, text: RichText?, target: Target?)
  case focus(Target)
  /// An element that is on no screen.
  case focusNode(Screen)
  case move(Movement, by: Rotor)
  case readAll
  case `repeat`
  /// The last title or announcement.
  case repeatMessage
  /// Without a target, it is for the focus.
  case activate(Target?)
  case valueChanged(Target, Node.Change)
  case typed(RichText, isDeleted: Bool)
  case announcement(Announcement)
  case pageScrolled(RichText)
  case stop(key: String?)
  case pause
  case resume
  case wait
  case subscribe
  case status
  case set(Adjustment)
  case reset
  case tone(Tone)
  /// The source has lost something, for this reason. It is silent, and voids the verdict on its script.
  case omission(String)
  /// From SSIP alone.
  case direct(DirectRequest)

  package struct Announcement: Sendable {
    package var text: RichText
    package var priority: Priority
    package var queues: Bool
    package var key: String?
    package var expires: Duration?
    package var language: String?
    package var source: LiveSource?

    /// About how many bytes it holds.
    package var size: Int { text.size + (source?.size ?? 0) }

    package init(
      text: RichText, priority: Priority = .default, queues: Bool = false, key: String? = nil, expires: Duration? = nil,
      language: String? = nil
    ) {
      self.text = text
      self.priority = priority
      self.queues = queues
      self.key = key
      self.expires = expires
      self.language = language
    }
  }

  /// The screen that the event brings.
  package var screen: Screen? {
    switch self {
    case .tree(let screen): screen
    case .screenChanged(let screen, _, _), .layoutChanged(let screen, _, _): screen
    default: nil
    }
  }

  package var replacesScreen: Bool { if case .reset = self { true } else { screen != nil } }

  package var target: Target? {
    switch self {
    case .focus(let target), .valueChanged(let target, _): target
    case .screenChanged(_, _, let target), .layoutChanged(_, _, let target), .activate(let target): target
    default: nil
    }
  }

  package var isDirect: Bool { if case .direct = self { true } else { false } }
  package var isWait: Bool { if case .wait = self { true } else { false } }

  /// Whether it is answered without a look at the screen or the focus, and leaves the settings as they are.
  package var standsAlone: Bool {
    switch self {
    case .announcement, .pageScrolled, .stop, .pause, .resume, .wait, .subscribe, .tone, .omission, .direct: true
    case .tree, .screenChanged, .layoutChanged, .focus, .focusNode, .move, .readAll, .repeat, .activate, .valueChanged,
      .typed, .status, .set, .reset, .repeatMessage:
      false
    }
  }

  package func changingTree(_ change: (Tree) -> Tree) -> Event {
    switch self {
    case .tree(let screen): .tree(Screen(change(screen.tree)))
    case .screenChanged(let screen?, let title, let target):
      .screenChanged(Screen(change(screen.tree)), title: title, target: target)
    case .layoutChanged(let screen?, let text, let target):
      .layoutChanged(Screen(change(screen.tree)), text: text, target: target)
    case .focusNode(let screen): .focusNode(Screen(change(screen.tree)))
    default: self
    }
  }

  func aimed(at target: Target) -> Event {
    switch self {
    case .screenChanged(let screen, let title, _): .screenChanged(screen, title: title, target: target)
    case .layoutChanged(let screen, let text, _): .layoutChanged(screen, text: text, target: target)
    case .focus: .focus(target)
    case .valueChanged(_, let change): .valueChanged(target, change)
    default: self
    }
  }
}
