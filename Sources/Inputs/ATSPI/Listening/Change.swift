import ScreenReader
import SpokenText
import Support

/// What a signal tells. The text that one carries can be a password, and is never looked at: the widget is asked.
enum Change {
  case focusCame(Reference)
  case focusLeft(Reference)
  /// GTK 3 selects a menu's items, and does not give them the focus.
  case selected(Reference, Bool)
  case windowActivated(Reference)
  /// A window has come, gone or lost the keyboard.
  case windows
  case widget(Reference)
  /// A widget was shown, hidden or loaded, so its descendants may have changed too.
  case visibility(Reference)
  case announcement(Event.Announcement)
  /// The program with this connection has ended.
  case exit(String)

  /// The signals to register for. An idle window sends hundreds of others a second.
  static let events = [
    "object:state-changed", "object:children-changed", "object:property-change", "object:text-changed",
    "object:text-caret-moved", "object:text-selection-changed", "object:active-descendant-changed",
    "object:selection-changed", "object:announcement", "window:activate", "window:deactivate", "window:create",
    "window:destroy", "document:load-complete",
  ]
  /// `AtspiLive`'s number for an announcement that interrupts.
  private static let assertive = 2

  /// The arguments are a detail, two numbers and a value. GTK 4 spells its members in lower case.
  init?(_ signal: Signal) {
    let (source, detail, number) = (signal.source, signal.arguments[0]?.text ?? "", signal.arguments[1]?.integer ?? 0)
    switch (signal.member.lowercased(), detail) {
    case ("nameownerchanged", _) where source == .bus: self = .exit(detail)
    case ("statechanged", "focused"): self = number == 1 ? .focusCame(source) : .focusLeft(source)
    case ("statechanged", "selected"): self = .selected(source, number == 1)
    case ("statechanged", "showing"), ("statechanged", "visible"), ("loadcomplete", _): self = .visibility(source)
    case ("activedescendantchanged", _): self = Reference(signal.arguments[3]).map(Change.focusCame) ?? .widget(source)
    case ("activate", _): self = .windowActivated(source)
    case ("deactivate", _), ("create", _), ("destroy", _): self = .windows
    case ("childrenchanged", _) where source.isRoot: self = .windows
    case ("statechanged", _), ("childrenchanged", _), ("propertychange", _), ("textchanged", _), ("textcaretmoved", _),
      ("textselectionchanged", _), ("selectionchanged", _):
      self = .widget(source)
    case ("announcement", _):
      guard let text = RichText(nonBlank: signal.arguments[3]?.text?.clipped(toBytes: Limits.textBytes)) else {
        return nil
      }
      self = .announcement(Event.Announcement(text: text, queues: number != Self.assertive))
    default: return nil
    }
  }
}

/// The changes to one program since it was last looked at. However many there are, each widget is noted once.
struct Changes {
  var widgets: Set<Reference> = []
  var subtrees: Set<Reference> = []
  /// In the order in which they came.
  var focusing: [Change] = []
  var haveWindowsChanged = false
  /// False while a program that has hung sends nothing new.
  var isDue = true

  private static let mostFocusing = 32

  var isEmpty: Bool { !isDue || (widgets.isEmpty && subtrees.isEmpty && !isUrgent) }
  var isUrgent: Bool { !focusing.isEmpty || haveWindowsChanged }

  /// Only what is `known` can be out of date.
  mutating func add(_ change: Change, known: (Reference) -> Bool) {
    isDue = true
    switch change {
    case .widget(let object): if known(object) { widgets.insert(object) }
    case .visibility(let object): if known(object) { subtrees.insert(object) }
    case .windows: haveWindowsChanged = true
    case .selected(let object, _):
      add(.widget(object), known: known)
      fallthrough
    case .focusCame, .focusLeft, .windowActivated: focusing = focusing.suffix(Self.mostFocusing) + [change]
    case .announcement, .exit: break
    }
  }
}
