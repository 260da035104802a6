import Navigation
import SpokenText
import UITree

extension Tree {
  /// A dump names no language, so an element's script decides. Where it has no letters, the rest of the screen does: a
  /// bare number on a Chinese screen is Mandarin.
  init(translated root: Branch, title: RichText?, platform: Platform) {
    var (root, nodes) = (root, [Node]())
    root.forEachNode { nodes.append($0.node) }
    let han = nodes.count { $0.ownText.ideographicWriting == .han }
    if han > nodes.count(where: \.hasLetters) - han, !ScriptHints(among: nodes).isJapanese {
      root.changeEachNode { branch in
        if branch.children.isEmpty, !branch.node.hasLetters {
          branch.node.language = branch.language ?? WritingSystem.han.usualLanguage
        }
      }
    }
    // A dump can give a field its secret for a label, and then no value.
    let secrets = nodes.filter(\.isField).compactMap(\.label).filter(\.isPrivate)
    self.init(root, title: title, platform: platform, secrets: SourceSecrets(secrets))
  }
}

extension Node {
  fileprivate var ownText: String { [label, value, placeholder].compactMap { $0?.shown }.joined() }
}
