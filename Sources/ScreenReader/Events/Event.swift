import Documents
import Scheduler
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
  case valueChanged(Target, Change)
  case typed(String, isDeleted: Bool)
  case announcement(Announcement)
  case pageScrolled(RichText)
  case stop(key: String?)
  case pause
  case resume
  case wait
  case subscribe
  case status
  case set(Adjustment)

  package enum Name: String, Keyword {
    case tree, screenChanged, layoutChanged, focus, move, readAll, `repeat`, valueChanged, typed, announcement
    case pageScrolled, stop, pause, resume, wait, subscribe, status, set
  }

  package struct Change: Sendable {
    /// `.some(nil)` empties the value.
    package var value: RichText??
    /// All of the node's traits, in place of those it had.
    package var traits: Traits?
  }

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

  /// The same event with its tree and its target changed.
  package func replacing(tree change: (Tree) -> Tree, target aim: (Target) -> Target = { $0 }) -> Event {
    let changed = { (dump: Dump, change: (Tree) -> Tree) in Dump(change(dump.tree)) }
    return switch self {
    case .tree(let dump): .tree(changed(dump, change))
    case .screenChanged(let dump, let title, let target):
      .screenChanged(dump.map { changed($0, change) }, title: title, target: target.map(aim))
    case .layoutChanged(let dump, let text, let target):
      .layoutChanged(dump.map { changed($0, change) }, text: text, target: target.map(aim))
    case .focus(let target): .focus(aim(target))
    case .focusNode(let dump): .focusNode(changed(dump, change))
    case .valueChanged(let target, let value): .valueChanged(aim(target), value)
    default: self
    }
  }
}

extension Duration {
  package var milliseconds: Int { Int(components.seconds) * 1000 + Int(components.attoseconds / 1_000_000_000_000_000) }

  /// "1.25", for people.
  package var secondsText: String {
    let hundredths = (milliseconds + 5) / 10
    return "\(hundredths / 100).\(hundredths % 100 < 10 ? "0" : "")\(hundredths % 100)"
  }
}
