import Navigation
import SpokenText
import UITree
import Verbalizer

/// How to read a screen.
package struct DumpOptions: Sendable {
  /// When a screen counts as ready to be judged.
  package enum Readiness: Sendable {
    case whenIdle
    /// Once a label holds this text, even if the page stays busy.
    case whenItSays(String)
    /// In whatever state it is, as a flow meets it.
    case always
  }

  /// The format to insist on. Otherwise the content decides.
  package var format: Format?
  /// Which of several captures to read, counted from 1.
  package var index: Int?
  package var includesStatusBar: Bool
  /// The id, label or role of the part to read. Otherwise all of it.
  package var within: String?
  /// The nodes of an element that a test has pointed at. They take the place of `within`.
  package var withinNodes: Set<NodeID>?
  package var ignored: Ignored = Ignored()
  package var readiness: Readiness = .whenIdle
  /// The file that is read, whose path may tell a catalogue's format and language.
  package var path: String?
  /// The one to read of a catalogue's languages. Otherwise all of them.
  package var language: String?
  /// For the values of a catalogue's placeholders.
  package var numbers: NumberConventions.Source = { _ in .english }

  package init(format: Format? = nil, index: Int? = nil, includesStatusBar: Bool = false, within: String? = nil) {
    self.format = format
    self.index = index
    self.includesStatusBar = includesStatusBar
    self.within = within
  }

  package func reading(_ file: String) -> DumpOptions {
    var options = self
    options.path = file == "-" ? nil : file
    return options
  }

  func part(of whole: Tree) throws -> Tree {
    try withinNodes.map { try Screen(whole).narrowed(to: $0) } ?? within.map { try Screen(whole).narrowed(to: $0) }
      ?? whole
  }

  /// The nodes of a screen that keep it from being judged.
  package func unreadNodes(of screen: Screen) -> [Node] {
    guard !screen.unreadNodes.isEmpty else { return [] }
    let nodes = (ignored.isEmpty ? screen : Screen(screen.tree, ignoring: ignored)).unreadNodes
    switch readiness {
    case .always: return nodes.filter { $0.unread?.isTransient == false }
    case .whenItSays(let text) where screen.says(text): return nodes.filter { $0.unread?.isUnready == false }
    case .whenItSays, .whenIdle: return nodes
    }
  }
}

extension Screen {
  /// Whether some label holds the text, in any case.
  package func says(_ text: String) -> Bool {
    let wanted = text.lowercased()
    let holdsText = { (node: Node) in node.label?.shown.lowercased().contains(wanted) == true }
    return stops.contains { holdsText($0.node) } || tree.root.includesNode(where: holdsText)
  }
}

extension DumpOptions {
  /// The part of a page that a verdict rests on: the whole page, until what `within` names has appeared.
  package func judgedPart(of page: Tree) -> Screen {
    let part = (try? part(of: page)) ?? page
    return Screen(part, ignoring: ignored)
  }

  /// Whether waiting could still bring more of the judged part.
  package func lacksContent(of page: Tree) -> Bool {
    guard !page.nodes(where: { $0.unread != nil }).isEmpty else { return false }
    return unreadNodes(of: judgedPart(of: page)).contains { $0.unread?.isWorthWaitingFor == true }
  }
}
