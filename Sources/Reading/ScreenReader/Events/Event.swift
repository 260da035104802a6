import Navigation
import Phrasing
import Scheduler
import SpokenText
import Support
import UITree
import Voicing

/// Something that happened in the app, or that the listener did. docs/events.md describes each.
package enum Event: Sendable {
  case tree(Screen)
  case screenChanged(Screen?, title: RichText?, target: Target?)
  case layoutChanged(Screen?, text: RichText?, target: Target?)
  case update(Update)
  /// A live region before and after a change, each as a screen of its own. It may be gone by the next update.
  case liveRegionChanged(before: Screen, after: Screen, key: String?, state: RegionState = .shown)
  case focus(Target)
  /// An element that is on no screen.
  case focusNode(Screen)
  case move(Movement, by: Rotor)
  /// The listener presses a key. If it `isLive`, it was recorded with an app attached, and what the app did follows it.
  case key(Keystroke, isLive: Bool = false)
  case readAll
  case `repeat`
  /// The last title or announcement.
  case repeatMessage
  /// Without a target, it is for the focus.
  case activate(Target?)
  /// Steps the slider, the spin button or the choice at the cursor.
  case adjust(by: Int)
  /// From an attached source alone.
  case keypad(KeyPhase)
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

  /// The start and the end of a kiosk's key. Unless something is said between the two, there is a tone.
  package enum KeyPhase: Sendable {
    case pressed, answered
  }

  /// How a live region stood to the listener when it changed.
  package enum RegionState: String, Keyword {
    case shown
    /// It was added or shown in the same moment.
    case inserted
    /// It is behind a modal, inert or `aria-hidden`. The change is silent, and is only for the audit.
    case hidden
  }

  /// A change to the screen's tree, which is silent but for what it tells of the app's focus.
  package struct Update: Sendable {
    package enum Focus: Equatable, Sendable {
      case moved(to: Target)
      /// What is new about it is said, if the listener is there. Its value is not, after keys that were echoed.
      case stayed(on: Target, wasTypedIn: Bool)
      /// No element has it now.
      case lost
    }

    package var tree: TreeUpdate
    package var focus: Focus?
    /// The selection in the focused field, if it has changed or a key has tried to move the caret.
    package var selection: Selection?
    /// The key that moved the caret, or tried to.
    package var caretKey: Keystroke?
    /// From a source that remembers secrets, and has concealed their copies itself. It replaces the screen reader's.
    package var secretsSeen: SecretsSeen?

    package init(_ tree: TreeUpdate, focus: Focus? = nil) { (self.tree, self.focus) = (tree, focus) }
  }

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

  /// Whether the event brings a screen, or updates the present one.
  package var changesScreen: Bool { if case .update = self { true } else { screen != nil } }

  package var target: Target? {
    switch self {
    case .focus(let target), .valueChanged(let target, _): target
    case .screenChanged(_, _, let target), .layoutChanged(_, _, let target), .activate(let target): target
    default: nil
    }
  }

  /// Where an update has moved the app's focus.
  package var focusAfterUpdate: Target? {
    if case .update(let update) = self, case .moved(let target) = update.focus { target } else { nil }
  }

  package var isDirect: Bool { if case .direct = self { true } else { false } }
  package var isWait: Bool { if case .wait = self { true } else { false } }

  /// Whether a kiosk must take note of it, as the answer to a key.
  package var mayAnswerKey: Bool {
    switch self {
    case .announcement, .liveRegionChanged, .pageScrolled, .tone: true
    default: false
    }
  }

  /// Whether the event can be handled without the screen or the focus, and changes no setting and brings no secret.
  package var standsAlone: Bool {
    switch self {
    case .announcement, .pageScrolled, .stop, .pause, .resume, .wait, .subscribe, .tone, .omission, .direct: true
    case .liveRegionChanged(_, let region, _, _): region.heldSecrets.isEmpty
    case .tree, .screenChanged, .layoutChanged, .focus, .focusNode, .move, .readAll, .repeat, .activate, .valueChanged,
      .typed, .status, .set, .reset, .repeatMessage, .update, .key, .adjust, .keypad:
      false
    }
  }

  /// The same event without the ignored elements of its screen, which later updates leave out too.
  package func ignoring(_ ignored: Ignored) -> Event {
    let kept = { (screen: Screen) in Screen(screen.tree, ignoring: ignored) }
    return switch self {
    case .tree(let screen): .tree(kept(screen))
    case .screenChanged(let screen?, let title, let target): .screenChanged(kept(screen), title: title, target: target)
    case .layoutChanged(let screen?, let text, let target): .layoutChanged(kept(screen), text: text, target: target)
    case .focusNode(let screen): .focusNode(kept(screen))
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
