import Navigation
import UITree

/// Why the listener has come to a place, which decides what is said of it.
package enum Cause: CaseIterable, Sendable {
  /// A move by line or by paragraph.
  case line
  /// A move by word or by character.
  case detail
  /// The line at one end of a container.
  case edge
  case readAll
  /// A quick key.
  case jump
  /// A table key.
  case cell
  /// The app's focus has come, and the reader is in browse mode.
  case tab
  /// The app's focus has come, and the reader is in focus mode.
  case focus
  /// The listener asks what is at the cursor.
  case query
  /// The listener asks what has the app's focus.
  case focusQuery
  /// The listener asks for the line, in focus mode on something that has none.
  case lineQuery

  var isQuery: Bool { self == .query || self == .focusQuery || self == .lineQuery }
}

/// How much is read of a node that the listener has come to.
enum Scope {
  /// The node is described, after the containers that were entered.
  case object
  /// Its text is read, with all the nodes in and around it.
  case text
  case firstLine
  case firstCell
}

/// What is said of one role for one cause.
struct Rule {
  /// On the way in.
  var enter: [Field] = []
  /// Whenever some of the node is read, or the node is described. Without `text`, nothing inside it is read.
  var content: [Field] = [.text]
  /// On the way in too, but after the element that is described.
  var follow: [Field] = []
  var leave: [Field] = []
  /// After a pause.
  var hint: [Field] = []
}

/// A desktop screen reader's grammar, as a table by role and cause. `Narrator` is the one procedure that follows it.
protocol DesktopStyle: Grammar, TextLayout {
  func rule(for role: SpokenRole, cause: Cause) -> Rule

  func scope(of role: SpokenRole, cause: Cause) -> Scope

  /// Whether text is left out where the control that it names is read with it.
  var mergesLabels: Bool { get }

  /// Whether a space or a mark is written by its name, and not left to the voice.
  var namesCharacters: Bool { get }
}

extension DesktopStyle {
  var mergesLabels: Bool { false }
  var namesCharacters: Bool { true }
}

/// What the desktop readers' layouts have in common.
extension NodeView {
  var isNamelessImage: Bool { node.role == .image && node.label == nil && node.hint == nil && childIDs.isEmpty }

  /// Whether browse mode shows only the widget's chosen item.
  var isReducedToChoice: Bool { node.roles.containsAny(of: [.listbox, .tree]) && parent?.node.role != .combobox }
}
