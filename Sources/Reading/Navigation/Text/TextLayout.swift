import UITree

/// How one screen reader lays a page out as text.
package protocol TextLayout: Sendable {
  var lineRules: LineRules { get }

  func presentation(of view: NodeView) -> Presentation
}

/// What a node becomes in a reader's text.
package enum Presentation: Sendable {
  case absent
  /// Its text flows with its neighbours', or is a block, as its page has it.
  case flowing
  /// As `flowing`, after a line with the node's name.
  case titled
  /// One object, whose text can be read a character at a time.
  case object
  /// One object, which counts as one character.
  case whole
  /// A container with a line at each end.
  case framed
}

package struct LineRules: Sendable {
  package enum Limit: Sendable {
    /// A longer line is cut at the last start of a word or of a node that fits, or else at the limit.
    case atMost(Int)
    /// A line is cut after its first space from this many characters on.
    case firstSpaceAfter(Int)
  }

  package var limit: Limit?
  /// Whether each object is a line of its own.
  package var separatesObjects: Bool
  /// Whether blocks that are drawn side by side share a line, and a line ends where the browser has wrapped it.
  package var followsDrawing: Bool
  /// Whether the page's title is a line above its first.
  package var startsWithTitle: Bool
  /// Whether punctuation is a word of its own.
  package var separatesPunctuation: Bool
  /// The roles that say their own labels, so that the text of those is left out.
  package var speakOwnLabels: Roles

  package init(
    limit: Limit? = nil, separatesObjects: Bool = false, followsDrawing: Bool = false, startsWithTitle: Bool = false,
    separatesPunctuation: Bool = false, speakOwnLabels: Roles = []
  ) {
    (self.limit, self.separatesObjects, self.followsDrawing) = (limit, separatesObjects, followsDrawing)
    (self.startsWithTitle, self.separatesPunctuation) = (startsWithTitle, separatesPunctuation)
    self.speakOwnLabels = speakOwnLabels
  }
}

/// The text of a reader that has no lines of its own, and goes by objects.
package struct ObjectLayout: TextLayout {
  package let lineRules: LineRules = LineRules(separatesObjects: true)

  package init() {}

  package func presentation(of view: NodeView) -> Presentation { view.isObject ? .object : .flowing }
}

/// The text in which a browser moves its caret.
struct EditorLayout: TextLayout {
  let lineRules = LineRules(followsDrawing: true)

  func presentation(of view: NodeView) -> Presentation {
    view.node.roles.containsAny(of: [.image, .separator]) ? .whole : view.node.roles[.link] ? .object : .flowing
  }
}

extension NodeView {
  /// Whether most readers rest on the node by itself: a control, a picture or a formula.
  package var isObject: Bool {
    let holdsBlocks = node.isField && !childIDs.isEmpty
    return (node.isControl && !holdsBlocks) || node.roles.containsAny(of: [.image, .progressbar, .separator, .math])
  }

  /// The nodes whose text is this one's name, and can be read where it stands.
  package var drawnLabels: [NodeView] {
    related(by: .labelledBy).filter { label in
      label.identity != identity && !label.lineage.contains(where: \.node.isHidden) && !omitsLabel(label)
        && label.includesNode { ($0.isText || $0.nameSource == .contents) && $0.label?.isBlank == false }
    }
  }

  /// Chromium leaves out the plain label of a check box or a radio button, unless it met the label before the box was
  /// there. On a live page that depends on the machine's load, so such a label is always left out.
  func omitsLabel(_ label: NodeView) -> Bool {
    node.roles.containsAny(of: [.checkbox, .radio]) && node.origin.selector != nil && label.node.role == .label
      && node.relations[.labelledBy].count == 1 && label.children.map(\.node.isText) == [true]
      && label.children.first?.node.label?.bareKey == node.label?.bareKey
  }
}
