import Scheduler
import SpokenText
import TreeFormats
import UITree

/// Something that happened in the app, or that the listener did. docs/events.md describes each.
package enum Event: Sendable {
  case tree(Dump)
  case screenChanged(Dump?, title: RichText?, target: Target?)
  case layoutChanged(Dump?, text: RichText?, target: Target?)
  case focus(Target)
  /// An element that is on no screen.
  case focusNode(Dump)
  case move(Movement, by: Rotor)
  case readAll
  case `repeat`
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

  package struct Announcement: Sendable {
    package var text: RichText
    package var priority: Priority = .default
    package var queues: Bool
    package var key: String?
    package var expires: Duration?
    package var language: String?

    package init(text: RichText, queues: Bool = false, language: String? = nil) {
      self.text = text
      self.queues = queues
      self.language = language
    }
  }

  package struct Adjustment: Sendable {
    package var voice: String?
    package var rate: Int?
    package var volume: Int?
    package var language: String?
    package var hints: Bool?

    package init(rate: Int? = nil) { self.rate = rate }
  }

  /// The screen that the event brings.
  package var dump: Dump? {
    switch self {
    case .tree(let dump): dump
    case .screenChanged(let dump, _, _), .layoutChanged(let dump, _, _): dump
    default: nil
    }
  }

  package var target: Target? {
    switch self {
    case .focus(let target), .valueChanged(let target, _): target
    case .screenChanged(_, _, let target), .layoutChanged(_, _, let target): target
    default: nil
    }
  }

  /// Whether it is answered without a look at the screen or the focus, and leaves the settings as they are.
  package var standsAlone: Bool {
    switch self {
    case .announcement, .pageScrolled, .stop, .pause, .resume, .wait, .subscribe: true
    case .tree, .screenChanged, .layoutChanged, .focus, .focusNode, .move, .readAll, .repeat, .valueChanged, .typed,
      .status, .set:
      false
    }
  }

  package func changingTree(_ change: (Tree) -> Tree) -> Event {
    switch self {
    case .tree(let dump): .tree(Dump(change(dump.tree)))
    case .screenChanged(let dump?, let title, let target):
      .screenChanged(Dump(change(dump.tree)), title: title, target: target)
    case .layoutChanged(let dump?, let text, let target):
      .layoutChanged(Dump(change(dump.tree)), text: text, target: target)
    case .focusNode(let dump): .focusNode(Dump(change(dump.tree)))
    default: self
    }
  }

  func aimed(at target: Target) -> Event {
    switch self {
    case .screenChanged(let dump, let title, _): .screenChanged(dump, title: title, target: target)
    case .layoutChanged(let dump, let text, _): .layoutChanged(dump, text: text, target: target)
    case .focus: .focus(target)
    case .valueChanged(_, let change): .valueChanged(target, change)
    default: self
    }
  }
}
